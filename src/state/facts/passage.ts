// Turns the quantities of a passage into facts, each with the words that say what it is and what it is of.

import { foldWidth } from '../../lang/width.ts';
import { blockId } from '../../model/blocks.ts';
import type { Block, Range } from '../../model/document.ts';
import type { AnalysedPage } from '../../model/page.ts';
import type { Fact } from '../../model/result.ts';
import { cardName, isBareLabel } from './card.ts';
import { substanceOf, topicAt } from './clause.ts';
import { compoundAround } from './compound-measures.ts';
import {
  contextIn,
  contextUnder,
  labelOfHeaders,
  labelOfPart,
  labelOfUnit,
  MAX_LABEL,
  subjectNamed,
} from './labels.ts';
import { isMoney } from './locale.ts';
import { isLength, namesAmong } from './naming.ts';
import { qualifierOf } from './qualifiers.ts';
import type { Quantity } from './series.ts';
import { followsProse, headingsOver, isOldPrice, itemAt, ownProductAt, type Subject } from './subjects.ts';
import { taxOf } from './tax.ts';
import { captionOf, HEADER_LENGTH, pairedHeaders, type ValueHeaders } from './value-headers.ts';

/** A label with no more words than this leaves open what it is said of. */
const FEW_WORDS = 3;
const REDUCTION = /^ ?(?:off|オフ|割?引き?)\)?$/i;

/** A stretch of a block that is read as one: running text, or a value under its headers. */
export interface Passage {
  block: Block;
  /** As the page has it, and as it was scanned. The quantities' places are in these. */
  written: string;
  text: string;
  /** Where those start in the block. */
  offset: number;
  bounds: Range;
  quantities: Quantity[];
  names: ValueHeaders | undefined;
  column: number | undefined;
}

/** Shops print a price twice, for the eye and for screen readers. */
const repeats = (text: string, quantity: Quantity, previous: Quantity | undefined): boolean =>
  previous?.value === quantity.value &&
  previous.unit === quantity.unit &&
  isMoney(quantity.unit ?? '') &&
  text.slice(previous.end, quantity.start).trim() === '';

type PriceTest = (block: Block) => boolean;

/** A row of a table that compares things is one of them; in a product's own table, it is a property. */
function subjectOf(passage: Passage, isPrice: boolean, page: AnalysedPage, hasPrice: PriceTest): Subject | undefined {
  const { block, column, names, quantities } = passage;
  const item = itemAt(page, block, column);
  if (item) return item;
  if (block.cells) {
    const product = block.cells.length === 2 ? ownProductAt(page, block, isPrice) : undefined;
    return product ?? (names?.row ? { name: names.row } : undefined);
  }
  if (block.text.length > HEADER_LENGTH) return undefined;
  const isLonePrice = isPrice && quantities.length === 1 && substanceOf(block.text) <= FEW_WORDS;
  const product = ownProductAt(page, block, isPrice);
  const card = isLonePrice && !product ? cardName(page.document.blocks, block, hasPrice) : undefined;
  return card ? { name: card } : product;
}

/** For a number that has no words of its own. */
function kindOf({ block, offset }: Passage, quantity: Quantity, subject: Subject | undefined): string {
  const { start, end, value, unit, rate } = quantity;
  if (subject && isOldPrice(subject, block, { start: offset + start, end: offset + end })) return 'list price';
  if (subject && isLength(quantity)) return 'size';
  return subject?.record?.price && unit === 'percent' && value < 0 ? 'discount' : labelOfUnit(unit + rate);
}

function labelOf(
  passage: Passage,
  quantity: Quantity,
  own: string[],
  subject: Subject | undefined,
  page: AnalysedPage,
): string {
  const { block, names } = passage;
  const isReduction = quantity.unit === 'percent' && REDUCTION.test(passage.text.slice(quantity.end));
  if (isReduction && subject?.record?.price) return 'discount';
  const headers = names ? pairedHeaders(names.headers, passage.text, quantity) : [];
  const isPrice = isMoney(quantity.unit ?? '');
  const said = labelOfHeaders([...headers, ...own]);
  const words = isPrice && headers.length === 0 && subject?.name.includes(said) ? '' : said;
  if (isPrice && isBareLabel(words)) {
    // In a grid, the heading over a bare price may be another plan's.
    const over = subject ? [subject.name] : followsProse(page, block) ? headingsOver(page, block) : [];
    return labelOfHeaders([...over, words || kindOf(passage, quantity, subject)]);
  }
  if (words && headers.length === 0 && isLength(quantity) && subject?.name.startsWith(words))
    return labelOfHeaders([words, 'size']);
  const label = words || (block.cells ? '' : captionOf(page.document.blocks, block));
  if (subject) return labelOfHeaders([label || kindOf(passage, quantity, subject)]);
  if (substanceOf(label) <= FEW_WORDS) return labelOfHeaders([...headingsOver(page, block), label]);
  const heading = (): string => headingsOver(page, block).join(' ').trim();
  const name = names ? '' : topicAt(passage.written, quantity.start, passage.bounds.start, heading);
  const fits = name.length + label.length + 3 <= MAX_LABEL && !label.includes(name.slice(-12));
  return labelOfHeaders([fits ? name : '', label]);
}

export function factsIn(passage: Passage, page: AnalysedPage, hasPrice: PriceTest): Fact[] {
  const { block, written, text, bounds, quantities } = passage;
  const headers = passage.names?.headers;
  const names = namesAmong(written, quantities, bounds);
  const facts: Fact[] = [];
  for (const [index, quantity] of quantities.entries()) {
    const previous = index > 0 ? quantities[index - 1] : undefined;
    if (repeats(text, quantity, previous)) continue;
    const { value, max } = quantity;
    const unit = quantity.unit + quantity.rate;
    const isPrice = isMoney(unit);
    const subject = subjectOf(passage, isPrice, page, hasPrice);
    const words = labelOf(passage, quantity, names[index], subject, page);
    const qualifier = qualifierOf(text, quantity, previous?.end ?? 0, page.metadata.language);
    const tax = isPrice ? taxOf(text, quantities, index, headers?.map(foldWidth) ?? []) : undefined;
    const label = labelOfPart(words, compoundAround(written, quantities, index)) || labelOfUnit(unit);
    // Built key by key, since spreads would take as long as reading the number.
    const fact = (max === undefined ? { value, unit, label } : { value, max, unit, label }) as Fact;
    if (subject) fact.subject = subjectNamed(subject.name);
    if (qualifier) fact.qualifier = qualifier;
    if (tax) fact.tax = tax;
    fact.context = headers ? contextUnder(headers, written, quantity) : contextIn(written, quantity, bounds);
    fact.from = blockId(block);
    facts.push(fact);
  }
  return facts;
}
