// What tells a plan's card from that of a product.
import { FREE, TIER } from '../../lang/plans.ts';
import { countWords } from '../../lang/script.ts';
import { PERIOD } from '../../lang/shopping.ts';
import { sliceText } from '../../model/blocks.ts';
import type { Container } from '../../model/document.ts';
import { HINT } from './hints.ts';
import type { Card } from './names.ts';
import { saysAt } from './plan-prices.ts';
import { sumsAt } from './prices.ts';
import { type Extent, elementsIn, placesOf, type RecordPage, shareOf } from './record-page.ts';

export const billsByPeriod = (page: RecordPage, card: Extent): boolean =>
  placesOf(card).some((at) => page.words[at] < 12 && PERIOD.test(page.blocks[at].text));

/** "$399 or $33.25 a month" is a price and its instalment. */
const offersInstalments = (page: RecordPage, card: Extent): boolean =>
  placesOf(card).some((at) => {
    const [price, instalment] = sumsAt(page, at);
    const { text } = page.blocks[at];
    return (
      instalment && /\p{L}/u.test(text.slice(price.end, instalment.start)) && text.search(PERIOD) >= instalment.end
    );
  });

/** The ticks in a list are no pictures. */
function hasPicture(page: RecordPage, card: Extent): boolean {
  const { element } = card;
  if (element.images === 0) return false;
  const isFeatureLine = (each: Container): boolean =>
    each.tag === 'li' &&
    each !== element &&
    each.end - each.first === 1 &&
    page.document.blocks[each.first].text !== '';
  const ticks = elementsIn(page, card)
    .filter(isFeatureLine)
    .reduce((sum, { images }) => sum + images, 0);
  return element.images > ticks;
}

const listsFeatures = (page: RecordPage, card: Extent): boolean =>
  !hasPicture(page, card) && placesOf(card).filter((at) => page.blocks[at].kind === 'item').length > 2;

/** Whether a card bills by the period, is named as a plan, or lists what it includes. */
export const looksLikePlan = (page: RecordPage, card: Extent): boolean =>
  (page.hints.of(card.element) & HINT.plan) !== 0 ||
  ((billsByPeriod(page, card) || listsFeatures(page, card)) && !offersInstalments(page, card));

export const hasLinkedPicture = (page: RecordPage, card: Extent): boolean =>
  card.element.images > 0 && elementsIn(page, card).some(({ tag, images }) => tag === 'a' && images > 0);

/** Whether most of the cards show a sign of being plans. Linked names are those of goods, unless one subscribes. */
export function arePlans(page: RecordPage, cards: Card[]): boolean {
  const isPricing = page.isPricingPage();
  const isTier = ({ name }: Card): boolean => TIER.test(sliceText(name));
  const isPlan = (card: Card): boolean =>
    looksLikePlan(page, card) ||
    isPricing ||
    placesOf(card).some((at) => saysAt(page, at, FREE)) ||
    (isTier(card) && (!hasPicture(page, card) || countWords(sliceText(card.name)) === 1));
  const isSubscription = (card: Card): boolean =>
    billsByPeriod(page, card) && (isPricing || isTier(card) || listsFeatures(page, card));
  const areGoods = shareOf(cards, (card) => card.name.href && !isSubscription(card)) > 0.5;
  return !areGoods && shareOf(cards, isPlan) > 0.5;
}
