// Turns the quantities of a passage into facts, each with the words that say what it is and what it is of.

import { foldWidth } from '../../lang/width.ts';
import { blockId } from '../../model/blocks.ts';
import type { Block, Range } from '../../model/document.ts';
import { headingOver } from '../../model/heading-over.ts';
import type { AnalysedPage } from '../../model/page.ts';
import type { Fact } from '../../model/result.ts';
import { cardName, isBareLabel } from './card.ts';
import { standsAlone, substanceOf, topicAt } from './clause.ts';
import { compoundAround } from './compound-measures.ts';
import {
  contextIn,
  contextUnder,
  labelOfHeaders,
  labelOfPart,
  labelOfUnit,
  MAX_LABEL,
  subjectNamed,
  withoutRank,
} from './labels.ts';
import { isMoney } from './locale.ts';
import { isLength, namesAmong } from './naming.ts';
import { qualifierOf } from './qualifiers.ts';
import type { Quantity } from './series.ts';
import { isOldPrice, isUnderOwnHeading, itemAt, ownProductAt, type Subject, topicOf } from './subjects.ts';
import { taxOf } from './tax.ts';
import { captionOf, HEADER_LENGTH, pairedHeaders, sequelOf, type ValueHeaders } from './value-headers.ts';

/** A label with no more words than this leaves open what it is said of. */
const FEW_WORDS = 3;
/** The old price and the reduction beside a price are not its name. */
const OTHER_SUMS = /^[^A-Za-z\u00c0-\uffff]+% off$/i;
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
    const isProperty = block.cells.length === 2 && !isPrice && !block.group?.header;
    return product ?? (names?.row && !isProperty ? { name: names.row } : undefined);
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

interface Description {
  label: string;
  subject: string | undefined;
}

/** For a number of no item or row. Unless its words are a statement of their own, its topic is its subject. */
function describeInSection(
  passage: Passage,
  { start, unit }: Quantity,
  words: string,
  page: AnalysedPage,
): Description {
  const { block, names, written, bounds } = passage;
  if (!names && standsAlone(words, written, start, bounds.start)) return { label: words, subject: undefined };
  const subject = topicOf(page, block, isMoney(unit ?? ''));
  if (substanceOf(words) <= FEW_WORDS) {
    const heading = headingOver(page, block);
    const name = heading && (heading.level > 1 || !subject) ? withoutRank(heading.text) : '';
    return { label: labelOfHeaders([name === subject ? '' : name, words]), subject };
  }
  const term = names ? '' : topicAt(written, start, bounds.start);
  const fits = term.length + words.length + 3 <= MAX_LABEL && !words.includes(term.slice(-12));
  return { label: labelOfHeaders([fits ? term : '', words]), subject };
}

function describe(
  passage: Passage,
  quantity: Quantity,
  own: string[],
  owner: Subject | undefined,
  page: AnalysedPage,
): Description {
  const { block, names } = passage;
  const { blocks } = page.document;
  const subject = owner?.name;
  const isPrice = isMoney(quantity.unit ?? '');
  const isReduction = (isPrice || quantity.unit === 'percent') && REDUCTION.test(passage.text.slice(quantity.end));
  if (isReduction && owner?.record) return { label: 'discount', subject };
  const headers = names ? pairedHeaders(names.headers, passage.text, quantity) : [];
  const said = labelOfHeaders([...headers, ...own]);
  const saysNothing =
    isPrice && headers.length === 0 && (subject?.includes(said) || (subject && OTHER_SUMS.test(said)));
  const words = saysNothing ? '' : said;
  if (isPrice && isBareLabel(words)) {
    // In a grid, the heading over a bare price may be another plan's.
    const name = subject ?? (isUnderOwnHeading(page, block) ? topicOf(page, block, true) : undefined);
    const caption = name && !subject && !names && !words ? captionOf(blocks, block) : '';
    return {
      label: labelOfHeaders([caption || (name ?? ''), words || kindOf(passage, quantity, owner)]),
      subject: name,
    };
  }
  if (words && headers.length === 0 && isLength(quantity) && subject?.startsWith(words))
    return { label: labelOfHeaders([words, 'size']), subject };
  const sequel = names ? '' : sequelOf(blocks, block, words !== '');
  const label = labelOfHeaders([
    sequel ? `${words} ${sequel}` : words || (block.cells ? '' : captionOf(blocks, block)),
  ]);
  if (!owner) return describeInSection(passage, quantity, label, page);
  return { label: label && (words || label !== subject) ? label : kindOf(passage, quantity, owner), subject };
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
    const owner = subjectOf(passage, isPrice, page, hasPrice);
    const { label: words, subject } = describe(passage, quantity, names[index], owner, page);
    const qualifier = qualifierOf(text, quantity, previous?.end ?? 0, page.metadata.language);
    const tax = isPrice ? taxOf(text, quantities, index, headers?.map(foldWidth) ?? []) : undefined;
    const label = labelOfPart(words, compoundAround(written, quantities, index)) || labelOfUnit(unit);
    // Built key by key, since spreads would take as long as reading the number.
    const fact = (max === undefined ? { value, unit, label } : { value, max, unit, label }) as Fact;
    if (subject) fact.subject = subjectNamed(subject);
    if (qualifier) fact.qualifier = qualifier;
    if (tax) fact.tax = tax;
    fact.context = headers ? contextUnder(headers, written, quantity) : contextIn(written, quantity, bounds);
    fact.from = blockId(block);
    facts.push(fact);
  }
  return facts;
}
