// The sums that a record shows, and which of them one pays now. Reading their values is the job of facts.
import { textAfter, textBefore } from '../../lang/characters.ts';
import { holdsPrice } from '../../lang/money.ts';
import type { Range, Slice } from '../../model/document.ts';
import type { PageRecord } from '../../model/structure.ts';
import { HINT } from './hints.ts';
import type { RecordPage } from './record-page.ts';

/** The digits of a sum of money. */
export interface Sum extends Slice {
  at: number;
  standing: 'now' | 'old' | 'other';
  /** Its element is named as a price. */
  isNamed: boolean;
  /** Good enough to compare sums that are written alike. */
  size: number;
}

/** A longer block tells of money, and states no price. */
const MAX_WORDS = 40;
const MAX_LINE_WORDS = 12;
const LABEL_CHARS = 24;
const FIGURE = /[\d０-９]+(?:[.,'’，．][\d０-９]+|[ \u00a0\u202f]\d{3}(?!\d))*/g;
const OLD_BEFORE =
  /(?:\b(?:was|rrp|msrp|uvp|pvpr?|list(?: price)?|retail(?: price)?|orig(?:inal(?:ly)?)?(?: price)?|reg|compare at|previous(?:ly| price)?|statt|vorher|avant|antes|prima)\b|定価|通常価格|参考価格|希望小売価格|原[价價]|市[价價]|建議售價|정가|старая цена)[^\d\p{L}]{0,4}[a-z]{0,3}[^\d\p{L}]{0,3}$/iu;
const OTHER_BEFORE =
  /\b(?:sav(?:e|ings?)|shipping|delivery|postage|orders?|over|spend|payments? of|as low as|approx\w*|spar(?:en?|st)|versand\w*|[eé]conomi\w+|livraison|ahorr\w+|env[ií]o|poupa\w*|risparmi\w*)\b[^\d]{0,12}$|(?:送料|割引|値引き?|节省|省|运费|運費|배송비|скидка|экономия|доставка)[^\d]{0,6}$|(?:^|[ (])[+−-]\D?$|\p{L}\+\D?$/iu;
const OTHER_AFTER =
  /^[^\d\p{L}]{0,3}(?:[a-z]{3} |円|元)?(?:off\b|shipping|delivery|postage|coupon|rebate|discount|savings?|cash ?back|versand|rabatt|de r[eé]duction|引き?|以上|オフ|相当|(?:\/|per |pro )\s?(?:\d+ ?)?(?:k?g|m?l|oz|fl|lb|count)\b)/iu;
const BARE_SUM = /^\D{0,12}\d[\d.,\s]*\D{0,12}$/;

function sizeOf(figure: string): number {
  const [, whole, fraction = ''] = /^(.*?)(?:[.,](\d\d?))?$/.exec(figure.normalize('NFKC')) as RegExpExecArray;
  return Number(`${whole.replace(/\D/g, '')}.${fraction}`);
}

const figuresIn = (text: string): Range[] =>
  Array.from(text.matchAll(FIGURE), ({ index, 0: figure }) => ({ start: index, end: index + figure.length }));

function pricesIn(text: string): Range[] {
  return figuresIn(text).filter((_, at, all) => {
    const around = text.slice(all[at - 1]?.end ?? 0, all[at + 1]?.start);
    return holdsPrice(all[at + 1] ? around.replace(/ \S{1,3}$/, '') : around);
  });
}

function standingOf(page: RecordPage, at: number, { start, end }: Range, hints: number): Sum['standing'] {
  const { text, spans } = page.blocks[at];
  if (spans.some((span) => span.kind === 'strike' && span.start <= start && start < span.end)) return 'old';
  const before = textBefore(text, start, LABEL_CHARS);
  if (hints & HINT.oldPrice || OLD_BEFORE.test(before)) return 'old';
  const isOther = hints & HINT.otherSum || OTHER_BEFORE.test(before) || OTHER_AFTER.test(textAfter(text, end, 20));
  return isOther ? 'other' : 'now';
}

/** A number with no known currency counts if its element is named as a price: a style sheet may draw the sign. */
export function sumsAt(page: RecordPage, at: number): Sum[] {
  const block = page.blocks[at];
  if (page.characters.digits[at] === 0 || (page.words[at] > MAX_WORDS && !block.cells)) return [];
  const around = page.hints.around(at);
  let figures = pricesIn(block.text);
  if (figures.length === 0 && BARE_SUM.test(block.text) && !block.text.includes('%'))
    figures = figuresIn(block.text).filter(({ start }) => (around | page.hints.over(at, start)) & HINT.price);
  return figures.map(({ start, end }) => {
    const over = page.hints.over(at, start);
    // An element around several sums may be named for any one of them.
    const hints = over | (figures.length === 1 ? around : around & HINT.price);
    const standing = standingOf(page, at, { start, end }, hints);
    const isNamed = ((hints | page.hints.aroundPart(at)) & HINT.price) !== 0;
    return { block, start, end, at, standing, isNamed, size: sizeOf(block.text.slice(start, end)) };
  });
}

export function sumsIn(page: RecordPage, { start, end }: Range): Sum[] {
  const sums: Sum[] = [];
  for (let at = start; at < end; at++) sums.push(...sumsAt(page, at));
  return sums;
}

/** Whether the sum stands by itself, rather than in a sentence. */
export const standsOut = (page: RecordPage, { at, isNamed, block }: Sum): boolean =>
  isNamed || page.words[at] < MAX_LINE_WORDS || block.cells !== undefined;

/** Two sums with only signs or a short label between them, and no dash or "to", are a price and its reduction. */
function isPair(first: Sum, second: Sum): boolean {
  const between =
    first.at === second.at
      ? first.block.text.slice(first.end, second.start)
      : first.block.text.slice(first.end) + second.block.text.slice(0, second.start);
  const sizes = [first.size, second.size];
  return (
    second.at - first.at < 2 &&
    Math.max(...sizes) < 10 * Math.min(...sizes) &&
    /^(?:[^\p{L}\d\t/~〜～–—(（-]|[A-Z]{1,3}\b|\p{L}{1,3}\.?(?= |$)(?<!to|bis|or|à|до)|(?:[Ss]ale|[Rr]egular|[Nn]ow|[Cc]urrent)(?: [Pp]rice)?)*$/u.test(
      between.slice(0, 2 * LABEL_CHARS),
    )
  );
}

/** Gives the record `chosen` as its price, or the sum beside it if that is lower, and the old price if there is one. */
export function setPrices(record: PageRecord, sums: Sum[], chosen: Sum | undefined): void {
  if (!chosen) return;
  const place = sums.indexOf(chosen);
  const rival = sums.slice(place + 1, place + 3).find(({ size }) => size !== chosen.size);
  const pair = rival?.standing === 'now' && isPair(sums[sums.indexOf(rival) - 1], rival) ? [chosen, rival] : [chosen];
  const [price, higher] = pair.sort((a, b) => a.size - b.size);
  record.price = price;
  record.oldPrice =
    higher ??
    sums.find(({ standing, size, at }) => standing === 'old' && size > price.size && Math.abs(at - price.at) < 4);
}
