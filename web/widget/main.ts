import { tokenFrom } from './identity';
import type { TokenSource, WidgetControls } from './types';
import { startWidget, type Widget } from './widget';

/** Calls made before the widget is ready wait for it, in order. */
function controlsFor(script: HTMLScriptElement): WidgetControls {
  const report = (error: unknown): void => console.error('Xiaoer:', error);
  const started = startWidget(script);
  let queue: Promise<unknown> = started.catch((error) =>
    report(`cannot start (${error}). Is ${location.origin} under widget.origins in shop.yaml?`),
  );
  function enqueue(step: (widget: Widget) => unknown): void {
    queue = queue.then(() => started.then(step, () => {})).catch(report);
  }

  let source: TokenSource = script.dataset.token || null;
  let identifying = false;
  function identify(): void {
    if (identifying) return;
    identifying = true;
    // Only the latest login counts: passing through "nobody" on each page load would drop what is saved.
    enqueue(async (widget) => {
      identifying = false;
      const current = source;
      widget.become(current, await tokenFrom(current).catch((error) => void report(error)));
    });
  }
  identify();
  // A fixed token is the earlier customer's, so only a reload brings that page's widget back.
  addEventListener('focus', () => enqueue((widget) => widget.isVacant() && typeof source !== 'string' && identify()));

  return {
    open: () => enqueue((widget) => widget.toggle(true)),
    close: () => enqueue((widget) => widget.toggle(false)),
    send: (text) =>
      enqueue((widget) => {
        widget.toggle(true);
        widget.send(text);
      }),
    identify(token) {
      source = token;
      identify();
    },
    setContext: (context) => enqueue((widget) => widget.setContext(context)),
    setLanguage: (language) => enqueue((widget) => widget.setLanguage(language)),
  };
}

window.Xiaoer ??= controlsFor(document.currentScript as HTMLScriptElement);
