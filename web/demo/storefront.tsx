import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Server } from '../widget/server';
import type { WidgetControls, WidgetSettings } from '../widget/types';
import { type Product, Products } from './products';
import { WORDING } from './wording';

export interface Stock {
  currency?: string;
  demo_customers: string[];
  products: Product[];
}

interface StorefrontProps extends Stock {
  server: Server;
  settings: WidgetSettings;
  widget: WidgetControls;
}

export function Storefront({ server, settings, widget, currency, demo_customers, products }: StorefrontProps): VNode {
  const isDemo = demo_customers.length > 0;
  const customerKey = `xiaoer-demo:${settings.shop}`;
  const [language, setLanguage] = useState(settings.language);
  const [customer, setCustomer] = useState(isDemo ? (localStorage.getItem(customerKey) ?? demo_customers[0]) : '');
  const words = WORDING[language];
  const name = settings.name ?? words.shop;

  useLayoutEffect(() => {
    document.title = name;
    document.documentElement.lang = language;
    widget.setLanguage(language);
  }, [name, language, widget]);

  useLayoutEffect(() => {
    if (!isDemo) return;
    localStorage.setItem(customerKey, customer ?? '');
    const signIn = async (): Promise<string> =>
      (await server.json<{ token: string }>('demo/customers', { body: { user_id: customer } })).token;
    widget.identify(customer ? signIn : null);
  }, [customer, customerKey, isDemo, server, widget]);

  function say(text: string, sku?: string): void {
    widget.setContext({ sku });
    widget.send(text);
    widget.setContext({});
  }

  const suggested = settings.suggestions.map((text) => [words.suggested, text] as const);
  const tries = isDemo ? words.demoTries : suggested.length > 0 ? suggested : words.generalTries;
  const shopAttribute = server.shop ? ` data-shop="${server.shop}"` : '';
  return (
    <div class="page" style={{ '--color': settings.color }}>
      <p class="notice">{isDemo ? words.demoLabel : words.previewLabel}</p>
      <header>
        <h1>{name}</h1>
        <nav>
          <button type="button" onClick={() => setLanguage(language === 'zh' ? 'en' : 'zh')}>
            {words.otherLanguage}
          </button>
          <a href="docs">{words.api}</a>
          <a href="console" target="_blank" class="outlined" rel="noopener">
            {words.console}
          </a>
        </nav>
      </header>
      <main>
        <section class="hero">
          <div>
            <h2>{words.headline}</h2>
            <p>{words.lead}</p>
            <button type="button" class="primary" onClick={widget.open}>
              {words.chat}
            </button>
            {isDemo && (
              <fieldset>
                <legend>{words.signInAs}</legend>
                {[...demo_customers, ''].map((id) => (
                  <label key={id}>
                    <input type="radio" name="customer" checked={id === customer} onChange={() => setCustomer(id)} />
                    <strong>{id || words.anonymous}</strong>
                    <small>{words.customerNotes[id]}</small>
                  </label>
                ))}
              </fieldset>
            )}
          </div>
          <div class="tries">
            <h3>{words.tryTitle}</h3>
            {tries.map(([shows, says]) => (
              <button key={says} type="button" onClick={() => say(says)}>
                {says}
                <small>{shows}</small>
              </button>
            ))}
            <p>{words.staffHint}</p>
          </div>
        </section>
        {products.length > 0 && (
          <Products {...{ products, currency, language }} onAsk={({ name, sku }) => say(words.about(name), sku)} />
        )}
        <section class="embed">
          <h2>{words.embed}</h2>
          <p>{words.embedHint}</p>
          <code>{`<script src="${server.base}widget.js"${shopAttribute} defer></script>`}</code>
        </section>
      </main>
    </div>
  );
}
