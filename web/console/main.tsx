import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './styles.css';
import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { createQueryClient } from './api/query-client.js';
import { LanguageProvider } from './language/language.js';
import { App } from './shell/app.js';
import { theme, variables } from './theme.js';

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <MantineProvider theme={theme} cssVariablesResolver={variables} forceColorScheme="light">
    <QueryClientProvider client={createQueryClient()}>
      <LanguageProvider>
        <Router base={new URL(document.baseURI).pathname.slice(0, -1)}>
          <App />
        </Router>
      </LanguageProvider>
    </QueryClientProvider>
  </MantineProvider>,
);
