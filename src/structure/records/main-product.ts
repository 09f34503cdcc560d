// The product that a page is about: its headline, and the price that stands nearest to it.

import { BUY } from '../../lang/shopping.ts';
import { linkedShare, wholeSlice } from '../../model/blocks.ts';
import { declaredProduct } from '../../model/declared-product.ts';
import type { Block } from '../../model/document.ts';
import { CHROME } from '../../model/landmarks.ts';
import { isWithin, linkShare, type Records, ROLE } from '../../model/structure.ts';
import { agreementWith } from '../declared-titles.ts';
import { ratingAt } from './card-fields.ts';
import { isPayable, isPieceOf, isReduced, type Sum, setPrices, standsOut, sumsIn } from './prices.ts';
import { createRecord, giveRole, type RecordPage } from './record-page.ts';

/** How many blocks may stand between the name and the price. */
const REACH_BEFORE = 25;
const REACH_AFTER = 150;
const SURE_REACH = 15;
const BUTTON_REACH = 40;
const RATING_REACH = 10;

/** A page with no heading for its product still shows the name that its title gives. */
function namePlace(page: RecordPage): number {
  const isName = (block: Block, at: number): boolean =>
    page.words[at] < 25 &&
    linkedShare(block) === 0 &&
    /title|name/i.test(block.container.className) &&
    agreementWith(page.titles, block.text) >= 0.5;
  return page.headline >= 0 ? page.headline : page.blocks.findIndex(isName);
}

function meritOf(page: RecordPage, found: Records, sum: Sum, name: number, declared: number[]): number {
  const { at, size, isNamed, block } = sum;
  const distance = at >= name ? at - name : 3 * (name - at);
  const record = found.recordAt[at];
  let merit = 6 - Math.log2(2 + distance);
  if (declared.includes(size)) merit += 5;
  if (isNamed) merit += 1.5;
  if (record) merit -= record.href && record.kind === 'product' ? 7 : 2;
  // The visitor wins over a declaration only with a price that is plainly the product's.
  if (declared.length > 0 && !declared.includes(size) && distance > SURE_REACH) return 0;
  if (record && !declared.includes(size) && (record.kind === 'plan' || (record.href && record.kind === 'product')))
    return 0;
  if (size === 0) merit -= 5;
  if (linkShare(page, at) > 0) merit -= 1 + 2 * linkShare(page, at);
  if (isWithin(page, block, CHROME)) merit -= 2;
  return merit - Math.min(page.words[at], 16) / 8;
}

export function addMainProduct(page: RecordPage, found: Records): void {
  const { blocks } = page;
  const headline = namePlace(page);
  const declared = declaredProduct(page.document);
  const around = {
    start: Math.max(0, headline - REACH_BEFORE),
    end: headline < 0 ? blocks.length : Math.min(blocks.length, headline + REACH_AFTER),
  };
  if (!declared && headline < 0) return;
  const sums = sumsIn(page, around).filter((sum) => standsOut(page, sum));
  let best: Sum | undefined;
  let bestMerit = 0;
  for (const [place, sum] of sums.entries()) {
    const own = isPayable(sums, place) ? meritOf(page, found, sum, headline, declared?.prices ?? []) : 0;
    const merit = own && own + (isReduced(sums, place) ? 1.5 : 0);
    if (merit > bestMerit) [best, bestMerit] = [sum, merit];
  }
  const isOnSale = (at: number): boolean =>
    blocks
      .slice(at, at + BUTTON_REACH)
      .some(({ text }, step) => text.length < 80 && !found.recordAt[at + step]?.href && BUY.test(text));
  if (
    !best ||
    !(declared || isOnSale(best.at) || (page.words[best.at] < 6 && Math.abs(best.at - headline) <= SURE_REACH))
  )
    return;

  const name = headline < 0 ? best.at : headline;
  const record = createRecord('product', {
    element: blocks[name].container,
    start: Math.min(name, best.at),
    end: Math.max(name, best.at) + 1,
  });
  if (headline >= 0) record.name = wholeSlice(blocks[headline]);
  setPrices(page, record, sums, best);
  for (let at = Math.max(0, best.at - 1); at < Math.min(blocks.length, best.at + 3); at++)
    if (isPieceOf(page, at, record.price)) found.roles[at] = ROLE.price;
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
