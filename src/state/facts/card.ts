// The name of the card or row that a price stands in, where the markup leaves no doubt.
import { PRICE_LABEL } from '../../lang/shopping.ts';
import type { Block } from '../../model/document.ts';
import { withoutRank } from './labels.ts';
import { neighbour } from './value-headers.ts';

const NAME_DISTANCE = 6;
const NAME_LENGTH = 60;
const CARD_BLOCKS = 30;
const BARE_LABEL =
  /^(?:|(?:\/ ?|per )\S+|pric(?:e|ing)|cost|start(?:s|ing)|preis|prix|pre[cç]i?o|prezzo|цена|価格|料金|价格|가격)$/i;

/** Whether a price's label leaves open what it is the price of. */
export const isBareLabel = (label: string): boolean => BARE_LABEL.test(label);

/** Whether the words say that a sum is a price, or what kind of price. */
export const namesPrice = (words: string): boolean =>
  words !== '' && (PRICE_LABEL.test(words) || /[価費額賃]|料金|予算/.test(words));

const isSetAsName = ({ kind, spans, text }: Block): boolean =>
  kind === 'heading' ||
  spans.some(({ kind, start, end }) => (kind === 'link' || kind === 'strong') && 2 * (end - start) > text.length);

/** A card is an element that opens with its only name and holds only this price. A grid has several of either. */
export function cardName(blocks: Block[], price: Block, hasPrice: (block: Block) => boolean): string | undefined {
  for (let card = price.container; card.parent && card.tag !== 'body'; card = card.parent) {
    const { first, end } = card;
    if (price.index - first > NAME_DISTANCE || end - first > CARD_BLOCKS) return undefined;
    const name = first < price.index ? neighbour(blocks, price, first - price.index) : undefined;
    if (!name || !isSetAsName(name)) continue;
    const isRival = (other: Block): boolean =>
      other !== price &&
      (hasPrice(other) ||
        (other !== name &&
          (other.index < price.index ? isSetAsName(other) : other.level === name.level && other.level > 0)));
    const isCertain = name.text.length <= NAME_LENGTH && !blocks.slice(first, end).some(isRival);
    return isCertain ? withoutRank(name.text) : undefined;
  }
  return undefined;
}
