import { render } from 'preact';
import { Server } from '../widget/server';
import type { WidgetControls, WidgetSettings } from '../widget/types';
import { type Stock, Storefront } from './storefront';

const server = new Server(new URL('.', location.href), new URLSearchParams(location.search).get('shop') ?? undefined);

/** The same script tag that a shop's own site has. */
function loadWidget(): Promise<WidgetControls> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: 'widget.js' });
    if (server.shop) script.dataset.shop = server.shop;
    script.onload = () => resolve(window.Xiaoer as WidgetControls);
    script.onerror = () => reject(new Error('widget.js did not load'));
    document.head.append(script);
  });
}

const page = document.body.appendChild(document.createElement('div'));
try {
  const [settings, stock] = await Promise.all([
    server.json<WidgetSettings>('widget'),
    server.json<Stock>('storefront'),
  ]);
  const widget = await loadWidget();
  render(<Storefront {...{ server, settings, widget, ...stock }} />, page);
} catch (error) {
  page.textContent = String(error);
}
