import styles from './styles.css?inline';

/** Black or white, whichever contrasts more with a `#rrggbb` colour. */
function inkOn(color: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (at) => (Number.parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19 ? '#000' : '#fff';
}

/** A shadow root at the end of the page, which the page's styles do not reach. */
export async function mount(color: string, position: string | undefined): Promise<ShadowRoot> {
  if (!document.body) await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const host = document.body.appendChild(document.createElement('xiaoer-chat'));
  host.dataset.position = position ?? 'right';
  host.style.setProperty('--shop-color', color);
  host.style.setProperty('--shop-ink', inkOn(color));
  const root = host.attachShadow({ mode: 'open' });
  if (root.adoptedStyleSheets) {
    // Unlike a style element, this needs nothing from the page's content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
  } else {
    root.appendChild(document.createElement('style')).textContent = styles;
  }
  return root;
}
