// The product that a page is about: its headline, and the price that stands nearest to it.
import { BUY } from '../../lang/shopping.ts';
import { wholeSlice } from '../../model/blocks.ts';
import { declaredProduct } from '../../model/declared-product.ts';
import { CHROME } from '../../model/landmarks.ts';
import { isWithin, linkShare, type Records, ROLE } from '../../model/structure.ts';
import { ratingAt } from './card-roles.ts';
import { type Sum, setPrices, standsOut, sumsIn } from './prices.ts';
import { createRecord, giveRole, type RecordPage } from './record-page.ts';

/** How many blocks may stand between the name and the price. */
const REACH_BEFORE = 25;
const REACH_AFTER = 150;
const BUTTON_REACH = 40;
const RATING_REACH = 10;

function meritOf(page: RecordPage, found: Records, sum: Sum, declared: number[]): number {
  const { at, size, isNamed, block } = sum;
  const distance = at >= page.headline ? at - page.headline : 3 * (page.headline - at);
  const record = found.recordAt[at];
  let merit = 6 - Math.log2(2 + distance);
  if (declared.includes(size)) merit += 5;
  if (isNamed) merit += 1.5;
  if (record) merit -= record.href ? 7 : 2;
  if (record && !declared.includes(size) && (record.href || record.kind === 'plan')) return 0;
  if (size === 0) merit -= 5;
  if (linkShare(page, at) > 0.5) merit -= 2;
  if (isWithin(page, block, CHROME)) merit -= 2;
  return merit - Math.min(page.words[at], 16) / 8;
}

export function addMainProduct(page: RecordPage, found: Records): void {
  const { blocks, headline, pricesBefore } = page;
  const declared = declaredProduct(page.document);
  const around = {
    start: Math.max(0, headline - REACH_BEFORE),
    end: headline < 0 ? blocks.length : Math.min(blocks.length, headline + REACH_AFTER),
  };
  if (!declared && (headline < 0 || pricesBefore[around.end] === pricesBefore[around.start])) return;
  const sums = sumsIn(page, around).filter((sum) => standsOut(page, sum));
  let best: Sum | undefined;
  let bestMerit = 0;
  for (const sum of sums) {
    const merit = sum.standing === 'now' ? meritOf(page, found, sum, declared?.prices ?? []) : 0;
    if (merit > bestMerit) [best, bestMerit] = [sum, merit];
  }
  const isOnSale = (at: number): boolean =>
    blocks
      .slice(at, at + BUTTON_REACH)
      .some(({ text }, step) => text.length < 80 && !found.recordAt[at + step]?.href && BUY.test(text));
  if (!best || !(declared || isOnSale(best.at) || (best.isNamed && Math.abs(best.at - headline) < 8))) return;

  const name = headline < 0 ? best.at : headline;
  const record = createRecord('product', {
    element: blocks[name].container,
    start: Math.min(name, best.at),
    end: Math.max(name, best.at) + 1,
  });
  if (headline >= 0) record.name = wholeSlice(blocks[headline]);
  setPrices(record, sums, best);
  for (let at = name + 1; at < Math.min(blocks.length, name + RATING_REACH); at++)
    if (!found.recordAt[at]) record.rating ??= ratingAt(page, at);
  record.isDeclared = declared?.prices.includes(best.size);
  found.main = record;
  for (const role of ['name', 'price', 'oldPrice'] as const) {
    const field = record[role];
    if (!field) continue;
    found.roles[page.ranks[field.block.index]] &= ~(ROLE.control | ROLE.copy);
    found.recordAt[page.ranks[field.block.index]] ??= record;
    giveRole(page, found, field, ROLE[role]);
  }
}
