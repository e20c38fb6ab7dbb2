import type { VNode } from 'preact';
import { moneyOptions } from '../money';
import type { Language } from '../widget/types';
import { WORDING } from './wording';

export interface Product {
  sku: string;
  name: string;
  category?: string;
  description?: string;
  price?: string;
}

interface ProductsProps {
  products: Product[];
  currency?: string;
  language: Language;
  onAsk(product: Product): void;
}

export function Products({ products, currency, language, onAsk }: ProductsProps): VNode {
  const words = WORDING[language];
  const money = new Intl.NumberFormat(language, moneyOptions(currency));
  return (
    <section>
      <h2>{words.products}</h2>
      <ul class="products">
        {products.map((product, index) => (
          <li key={product.sku}>
            {/* A catalogue has no pictures, so each product gets a label in a colour of its own. */}
            <div class="tile" style={{ '--hue': (25 + index * 67) % 360 }}>
              <span>{product.category}</span>
              <h3>{product.name}</h3>
            </div>
            <p>{product.description}</p>
            <div class="buy">
              <strong>{product.price && money.format(Number(product.price))}</strong>
              <button type="button" aria-label={`${words.ask}: ${product.name}`} onClick={() => onAsk(product)}>
                {words.ask}
              </button>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
