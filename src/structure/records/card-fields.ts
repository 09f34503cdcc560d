// The fields of each card in a run, and what kind of records they make.
import { FREE, ON_REQUEST, TIER } from '../../lang/plans.ts';
import { leadsToOtherSum } from '../../lang/price-labels.ts';
import { availabilityIn, PERIOD, PRICE_LABEL } from '../../lang/shopping.ts';
import { sliceText, wholeSlice } from '../../model/blocks.ts';
import type { Slice } from '../../model/document.ts';
import type { PageRecord, RecordKind, Run } from '../../model/structure.ts';
import type { Card } from './cards.ts';
import { dateAt, hasRival, type ShownDate, stampAt } from './dates.ts';
import { HINT } from './hints.ts';
import { cardLinks } from './names.ts';
import { looksLikePlan, MAX_PLANS } from './plan-cards.ts';
import { withoutCredit } from './post-headers.ts';
import { isPayable, isRecurring, isReduced, type Sum, setPrices, standsOut, sumsIn } from './prices.ts';
import { createRecord, placesOf, type RecordPage, shareOf } from './record-page.ts';

const AUTHOR_NAME = /^\D{2,60}$|^(?=.*\D)\S{2,30}$/;

/** The one thing of its kind that a record shows. With two, as in a topic's first and last post, neither is sure. */
const onlyOne = <Field extends Slice>(fields: Field[]): Field | undefined =>
  fields.every((field) => sliceText(field) === sliceText(fields[0])) ? fields[0] : undefined;

/** The part of a block that is named so. */
function partNamed(page: RecordPage, at: number, hint: number): Slice | undefined {
  const block = page.blocks[at];
  const mark = block.marks.findLast(({ element }) => page.hints.of(element) & hint);
  if (mark) return { block, start: mark.start, end: mark.end };
  return page.hints.around(at) & hint ? wholeSlice(block) : undefined;
}

export const ratingAt = (page: RecordPage, at: number): Slice | undefined =>
  page.characters.digits[at] > 0 &&
  page.words[at] < 16 &&
  (page.hints.aroundPart(at) & HINT.rating || partNamed(page, at, HINT.rating))
    ? wholeSlice(page.blocks[at])
    : undefined;

/** In a table with a header, only the column of prices holds any: another may be a budget or a salary. */
function isUnderPrice({ block, start }: Slice): boolean {
  const header = block.cells && block.group?.header;
  const cell = header?.cells?.[block.cells?.findIndex(({ end }) => start < end) ?? -1];
  const label = header && cell ? header.text.slice(cell.start, cell.end) : '';
  return PRICE_LABEL.test(label) && !leadsToOtherSum(label);
}

/** The words in a price's block that are for screen readers: labels, unless they alone tell the old price from the new, and the price again. */
function spokenLabels(page: RecordPage, { price, oldPrice }: PageRecord): Slice[] | undefined {
  if (!price || (oldPrice && !oldPrice.block.spans.some(({ kind }) => kind === 'strike'))) return undefined;
  const { block } = price;
  const isIdle = (words: Slice): boolean =>
    /^\D*price\W*$/i.test(sliceText(words)) ||
    (words.start >= price.end && sliceText(words).replace(/^\D*|\D*$/g, '') === sliceText(price));
  const idle: Slice[] = [];
  for (const { element, start, end } of block.marks)
    if (page.hints.of(element) & HINT.spoken && isIdle({ block, start, end })) idle.push({ block, start, end });
  return idle;
}

/** A plan's price recurs and stands alone. Its list of features may name other sums. */
const meritInPlan = (page: RecordPage, sum: Sum): number =>
  (isRecurring(page, sum) ? 1 : 0) -
  (sum.block.kind === 'item' ? 1.5 : 0) -
  (page.words[sum.at] > 4 && sum.start > 8 ? 1.5 : 0);

/** A product's price stands alone, is paid once, and is not word for word that of every other card. */
function meritInGrid(page: RecordPage, { at, block }: Sum, { href }: PageRecord, cards: number): number {
  // A card whose name is no link may yet prove a plan.
  const isInstalment = href !== undefined && PERIOD.test(block.text);
  const isCommon = cards > 2 && page.copies[page.originals[at]] >= cards;
  return -(Number(isCommon) + Number(page.words[at] > 4) + Number(isInstalment)) / 2;
}

/** Of equally likely sums, the first. */
function likeliestPrice(page: RecordPage, sums: Sum[], meritOf: (sum: Sum) => number): Sum | undefined {
  let best: Sum | undefined;
  let bestMerit = 0.5;
  sums.forEach((sum, place) => {
    if (!isPayable(sums, place)) return;
    const { at, isNamed, standing, size } = sum;
    const isBeside = size === 0 && sums.at(place + 1)?.at === at;
    const doubts = Number(standing !== 'now') + Number((page.hints.around(at) & HINT.spoken) !== 0) + Number(isBeside);
    const merit = 8 + (isNamed ? 2 : 0) + (isReduced(sums, place) ? 1 : 0) - 2.5 * doubts + meritOf(sum);
    if (merit > bestMerit) [best, bestMerit] = [sum, merit];
  });
  return best;
}

const isInName = ({ name }: PageRecord, { block, start }: Slice): boolean =>
  block === name?.block && start >= name.start && start < name.end;

function fillPrices(page: RecordPage, record: PageRecord, cards: number): void {
  const isPlan = record.kind === 'plan';
  const meritOf = (sum: Sum): number => (isPlan ? meritInPlan(page, sum) : meritInGrid(page, sum, record, cards));
  const sums = sumsIn(page, record).filter(
    (sum) => standsOut(page, sum) && isUnderPrice(sum) && (sum.isNamed || !isInName(record, sum)),
  );
  setPrices(page, record, sums, likeliestPrice(page, sums, meritOf));
  record.unsaid = spokenLabels(page, record);
  if (record.price || !isPlan) return;
  const free = page.blocks.slice(record.start, record.end).findLast(({ text }) => FREE.test(text));
  if (free) record.price = { isJoined: false, ...wholeSlice(free) };
}

function fillDate(page: RecordPage, record: PageRecord): void {
  const dates: ShownDate[] = [];
  for (let at = record.start; at < record.end; at++) {
    const date = dateAt(page, at);
    if (date && date.merit > 1 && !isInName(record, date)) dates.push(date);
  }
  const date = dates.some((each) => hasRival(page, each)) ? undefined : onlyOne(dates);
  record.date = date;
  record.datetime = date?.datetime;
}

function fillRatingAndAuthor(page: RecordPage, record: PageRecord): void {
  const authors: Slice[] = [];
  for (let at = record.start; at < record.end; at++) {
    if (page.blocks[at] !== record.name?.block) record.rating ??= ratingAt(page, at);
    const credit = partNamed(page, at, HINT.author);
    const author = credit && withoutCredit(credit);
    if (author && !isInName(record, author) && AUTHOR_NAME.test(sliceText(author))) authors.push(author);
  }
  record.author = onlyOne(authors);
}

/** A link that several records share, such as that of a shop or a category, is none's own. */
function setLinks(page: RecordPage, records: PageRecord[]): void {
  if (records.every(({ href }) => href)) return;
  const links = records.map((record) => cardLinks(page, record));
  const owners = new Map<string, Set<string>>();
  links.forEach((hrefs, place) => {
    for (const href of hrefs)
      owners.set(href, (owners.get(href) ?? new Set()).add(sliceText(records[place].name as Slice)));
  });
  records.forEach((record, place) => {
    record.href ??= links[place].find((href) => owners.get(href)?.size === 1);
  });
}

function kindOf(page: RecordPage, records: PageRecord[], areNamesLinks: boolean): RecordKind {
  const isSoldOut = (record: PageRecord): boolean =>
    placesOf(record).some((at) => availabilityIn(page.blocks[at].text) === false);
  if (
    shareOf(records, ({ price }) => price) === 0 ||
    shareOf(records, (record) => record.price ?? isSoldOut(record)) < 0.5
  )
    return 'entry';
  // An event has a fee, and is no product.
  if (shareOf(records, (record) => placesOf(record).some((at) => stampAt(page, at))) > 0.8) return 'entry';
  if (records.length > MAX_PLANS || areNamesLinks) return 'product';
  const header = records[0].name?.block.group?.header?.text ?? '';
  if (PERIOD.test(header) || TIER.test(header.split('\t', 1)[0])) return 'plan';
  return shareOf(records, (record) => looksLikePlan(page, record)) >= 0.5 ? 'plan' : 'product';
}

/** A product's date may be that of its delivery or of a sale. A story's sums are not its price, though an event has a fee. */
function fillByKind(page: RecordPage, record: PageRecord, kind: RecordKind): void {
  record.kind = kind;
  fillRatingAndAuthor(page, record);
  if (kind !== 'entry') return;
  fillDate(page, record);
  const isNamed = record.price && page.hints.aroundPart(page.ranks[record.price.block.index]) & HINT.price;
  if (!record.datetime && !isNamed) record.price = record.oldPrice = undefined;
}

const mayBeUnpricedPlan = (page: RecordPage, record: PageRecord): boolean =>
  looksLikePlan(page, record) ||
  placesOf(record).some(
    (at) => page.words[at] < 6 && [FREE, ON_REQUEST, TIER].some((words) => words.test(page.blocks[at].text)),
  );

/** Undefined if the cards turn out to have no prices, links or dates, or one name for all. */
export function runOf(page: RecordPage, cards: Card[], pricesBefore: Int32Array, known?: 'plan'): Run | undefined {
  const hasPrices = pricesBefore[cards[cards.length - 1].end] > pricesBefore[cards[0].start];
  const all = cards.map((card) => {
    const record = createRecord(known ?? 'entry', card);
    record.name = card.name;
    record.href = card.name.href;
    if (hasPrices) fillPrices(page, record, cards.length);
    return record;
  });
  const linkedShare = (): number => shareOf(all, ({ href }) => href);
  const kind = known ?? kindOf(page, all, linkedShare() > 0.5);
  setLinks(page, all);
  const isPlan = (record: PageRecord): boolean =>
    record.price !== undefined ||
    (all.some((other) => other.price && other.element.parent === record.element.parent) &&
      mayBeUnpricedPlan(page, record));
  // A header or a sign-up box may be built like the cards beside it.
  const records =
    kind === 'product' || (kind === 'entry' && linkedShare() >= 0.75)
      ? all.filter(({ href, price }) => href ?? price)
      : all.filter((record) => kind !== 'plan' || known || isPlan(record));
  for (const record of records) fillByKind(page, record, kind);
  const names = new Set(records.map(({ name }) => sliceText(name as Slice)));
  const isEmpty =
    (names.size < 2 && (kind === 'entry' || linkedShare() === 0)) ||
    (kind === 'entry' && shareOf(records, ({ href, date }) => href ?? date) < 0.5);
  return isEmpty ? undefined : { kind, records };
}
