// What a product page says of its product beside the name and the price: its number, its stock and its rating.
import { availabilityIn, BUY } from '../../lang/shopping.ts';
import type { DeclaredProduct } from '../../model/declared-product.ts';
import type { Block } from '../../model/document.ts';
import type { Item } from '../../model/result.ts';
import type { PageRecord, Structure } from '../../model/structure.ts';
import { shownSku } from './sku.ts';

/** How many blocks around the name and the price are the product's box. */
const BOX_BEFORE = 10;
const BOX_AFTER = 40;
const MAX_LINE_CHARS = 200;
const BUY_NAME =
  /add[-_]?(?:to[-_]?)?(?:cart|basket|bag)|add2(?:cart|basket)|(?:button|btn)[-_]*(?:cart|buy)|buy[-_]?(?:now|btn|button)/i;
const AVAILABLE = /in[ _]?stock|InStoreOnly|OnlineOnly|LimitedAvailability/i;
const UNAVAILABLE = /out[ _]?of[ _]?stock|SoldOut|Discontinued|^oos$/i;

/** The short blocks of a stretch that belong to no other product. */
function ownLines(structure: Structure, start: number, end: number): Block[] {
  const { recordAt } = structure.records();
  const from = Math.max(0, start);
  return structure.blocks
    .slice(from, end)
    .filter(({ text }, step) => text.length <= MAX_LINE_CHARS && !recordAt[from + step]?.href);
}

/** Shops ship a "Sold out" badge for a style sheet to hide, so it counts only where nothing offers to sell. */
function availability(box: Block[], declared: string[], hasButton: () => boolean): boolean | undefined {
  const said = box.map(({ text }) => availabilityIn(text));
  const isOffered = said.includes(true) || box.some(({ text }) => BUY.test(text));
  if (said.includes(false) && !isOffered) return false;
  if (declared.some((state) => AVAILABLE.test(state))) return true;
  if (declared.some((state) => UNAVAILABLE.test(state))) return false;
  return !said.includes(false) && (isOffered || hasButton()) ? true : undefined;
}

export function productDetails(
  structure: Structure,
  record: PageRecord | undefined,
  declared: DeclaredProduct | undefined,
): Pick<Item, 'sku' | 'available' | 'rating'> {
  const start = (record?.start ?? structure.headline) - BOX_BEFORE;
  const box = ownLines(structure, start, (record?.end ?? structure.headline) + BOX_AFTER);
  const lines = [...ownLines(structure, start, structure.blocks.length), ...ownLines(structure, 0, Math.max(0, start))];
  // A button may be a picture, or in a language that we lack.
  const hasButton = (): boolean =>
    record !== undefined &&
    structure.document.containers.some(
      ({ className, id, label }) => BUY_NAME.test(className) || BUY_NAME.test(id) || BUY_NAME.test(label),
    );
  const { value = 0, best, count } = declared?.rating ?? {};
  return {
    sku: declared?.sku || shownSku(box, lines, structure.document.url),
    available: availability(box, declared?.availability ?? [], hasButton),
    rating:
      value > 0 && value <= (best || Infinity)
        ? { value: Math.round(100 * value) / 100, ...(best && { best }), ...(count && { count }) }
        : undefined,
  };
}
