// Plans that are cards side by side. Each is often built in its own way, so they are found from their prices.
import { FREE, ON_REQUEST, TIER } from '../../lang/plans.ts';
import { PERIOD } from '../../lang/shopping.ts';
import { sliceText } from '../../model/blocks.ts';
import type { Container } from '../../model/document.ts';
import { bitOf } from '../../model/landmarks.ts';
import { endOf, isWithin, startOf } from '../../model/structure.ts';
import type { Card } from './cards.ts';
import { childrenOf, MAX_RECORD_BLOCKS } from './extents.ts';
import { HINT } from './hints.ts';
import { planNames } from './plan-names.ts';
import { sumsAt } from './prices.ts';
import { type Extent, elementsIn, median, placesOf, type RecordPage, shareOf } from './record-page.ts';

export const MAX_PLANS = 8;
const MAX_PRICE_WORDS = 10;
/** A card with more words to a block is a section of text. */
const MAX_MEAN_WORDS = 14;
const MAX_RATES = 4;
const NAV = bitOf('nav');

/** Whether a card bills by the period, is named as a plan, or lists what it includes. */
export const looksLikePlan = (page: RecordPage, card: Extent): boolean =>
  (page.hints.of(card.element) & HINT.plan) !== 0 ||
  placesOf(card).some((at) => page.words[at] < 12 && PERIOD.test(page.blocks[at].text)) ||
  (card.element.images === 0 && placesOf(card).filter((at) => page.blocks[at].kind === 'item').length > 2);

const hasLinkedPicture = (page: RecordPage, { element }: Extent): boolean =>
  element.images > 0 && elementsIn(page, element).some(({ tag, images }) => tag === 'a' && images > 0);

/** The place of the price, or of the words for one, if the child could be a plan. */
function pricePlace(page: RecordPage, child: Extent, prices: Set<number>): number | undefined {
  const { start, end } = child;
  const isBrief = page.wordsBefore[end] - page.wordsBefore[start] <= MAX_MEAN_WORDS * (end - start);
  if (!isBrief || end - start > MAX_RECORD_BLOCKS || (start <= page.headline && page.headline < end)) return undefined;
  const places = placesOf(child);
  // A heading over a list of priced things is no plan.
  if (places.filter((at) => prices.has(at)).length > Math.max(MAX_RATES, places.length / 3)) return undefined;
  const says = (words: RegExp) => (at: number) => page.words[at] < 6 && words.test(page.blocks[at].text);
  return places.find((at) => prices.has(at)) ?? places.findLast(says(FREE)) ?? places.find(says(ON_REQUEST));
}

/** The children of an element as plans, if they are. `prices` holds the places of the page's prices. */
function plansIn(page: RecordPage, parent: Container, prices: Set<number>): Card[] {
  const children = childrenOf(page, parent).filter(({ start, end }) => end - start > 1);
  if (children.length < 2 || children.length > 2 * MAX_PLANS) return [];
  const offers: (Extent & { price: number })[] = [];
  for (const child of children) {
    const price = pricePlace(page, child, prices);
    if (price !== undefined) offers.push({ element: child.element, start: child.start, end: child.end, price });
  }
  if (offers.length < 2 || offers.length > MAX_PLANS) return [];
  const priced = offers.filter(({ price }) => prices.has(price));
  if (priced.length === 0 || shareOf(offers, (offer) => hasLinkedPicture(page, offer)) > 0.5) return [];

  // One card may have a wrapper of its own, but unlike elements that happen to hold sums are no set.
  if (new Set(offers.map(({ element }) => element.tag)).size > Math.ceil(offers.length / 2)) return [];

  const size = median(priced.map(({ start, end }) => end - start));
  const alike = offers.filter(({ start, end }) => end - start >= size / 3 && end - start <= 3 * size);
  const names = planNames(page, alike);
  const cards = alike.flatMap(({ element, start, end }, place) =>
    names[place] ? { element, start, end, name: names[place] } : [],
  );
  const isPlan = (card: Card): boolean =>
    looksLikePlan(page, card) || (TIER.test(sliceText(card.name)) && card.element.images === 0);
  const areGoods = shareOf(cards, ({ name }) => name.href) > 0.5;
  return cards.length >= Math.max(2, 0.6 * children.length, 0.75 * alike.length) &&
    !areGoods &&
    shareOf(cards, isPlan) >= 0.5
    ? cards
    : [];
}

const nameCount = (cards: Card[]): number => new Set(cards.map(({ name }) => sliceText(name))).size;

/** The places of the short lines that state what one pays now. */
function pricePlaces(page: RecordPage, pricesBefore: Int32Array): Set<number> {
  const prices = new Set<number>();
  for (let at = 0; at < page.blocks.length; at++) {
    if (pricesBefore[at + 1] === pricesBefore[at] || page.words[at] > MAX_PRICE_WORDS) continue;
    if (!isWithin(page, page.blocks[at], NAV) && sumsAt(page, at).some(({ standing }) => standing === 'now'))
      prices.add(at);
  }
  return prices;
}

/** `pricesBefore` counts the candidates that may state a price. */
export function findPlanCards(page: RecordPage, pricesBefore: Int32Array): Card[][] {
  const prices = pricePlaces(page, pricesBefore);
  const parents = new Set<Container>();
  for (const at of prices) {
    let element = page.blocks[at].container;
    for (; element.parent && !parents.has(element.parent); element = element.parent) {
      if (endOf(page, element) - startOf(page, element) > MAX_RECORD_BLOCKS) break;
      parents.add(element.parent);
    }
  }
  const runAt = new Array<Card[] | undefined>(page.blocks.length);
  for (const parent of [...parents].sort((a, b) => b.depth - a.depth)) {
    const cards = plansIn(page, parent, prices);
    if (cards.length === 0) continue;
    const [{ start }, { end }] = [cards[0], cards[cards.length - 1]];
    // Each plan may list the same few ways to pay, and each tab its own plans.
    if (nameCount(cards) <= nameCount(runAt.slice(start, end).flatMap((inner) => inner ?? []))) continue;
    runAt.fill(undefined, start, end)[start] = cards;
  }
  return runAt.filter((run) => run !== undefined);
}
