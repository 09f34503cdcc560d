// Gives the blocks of a run of cards their roles, and says what kind of records they are.
import { availabilityIn, PERIOD, PRICE_LABEL } from '../../lang/shopping.ts';
import { keyOf } from '../../lang/titles.ts';
import { sliceText, wholeSlice } from '../../model/blocks.ts';
import type { Slice } from '../../model/document.ts';
import { CONTROLS } from '../../model/landmarks.ts';
import {
  endOf,
  isProseAt,
  isWithin,
  linkShare,
  type PageRecord,
  type RecordKind,
  type Records,
  ROLE,
  type Run,
  startOf,
} from '../../model/structure.ts';
import type { Card } from './cards.ts';
import { dateAt, hasRival } from './dates.ts';
import { HINT } from './hints.ts';
import { cardLinks, MAX_NAME_WORDS } from './names.ts';
import { withoutCredit } from './post-headers.ts';
import { isPayable, isPieceOf, isReduced, type Sum, setPrices, standsOut, sumsAt, sumsIn } from './prices.ts';
import { createRecord, giveRole, type RecordPage, shareOf } from './record-page.ts';

const MAX_PLANS = 8;
const MAX_LABEL_WORDS = 8;

const placesOf = ({ start, end }: PageRecord): number[] =>
  Array.from({ length: end - start }, (_, step) => start + step);

/** The one thing of its kind that a record shows. With two, as in a topic's first and last post, neither is sure. */
const onlyOne = <Field extends Slice>(fields: Field[]): Field | undefined =>
  fields.every((field) => sliceText(field) === sliceText(fields[0])) ? fields[0] : undefined;

/** The part of a block that is named so. */
export function partNamed(page: RecordPage, at: number, hint: number): Slice | undefined {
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
  return !header || !cell || PRICE_LABEL.test(header.text.slice(cell.start, cell.end));
}

/** The words in a price's block that are for screen readers, unless they alone tell the old price from the new. */
export function spokenLabels(page: RecordPage, { price, oldPrice }: PageRecord): Slice[] | undefined {
  if (!price || (oldPrice && !oldPrice.block.spans.some(({ kind }) => kind === 'strike'))) return undefined;
  const { block } = price;
  return block.marks
    .filter(
      ({ element, start, end }) =>
        page.hints.of(element) & HINT.spoken && /^\D*price\W*$/i.test(block.text.slice(start, end)),
    )
    .map(({ start, end }) => ({ block, start, end }));
}

/** Of equally likely sums, the first. */
function likeliestPrice(page: RecordPage, sums: Sum[]): Sum | undefined {
  const merits = sums.map(({ at, isNamed, standing, size }, place) => {
    if (!isPayable(sums, place)) return 0;
    const isBeside = size === 0 && sums[place + 1]?.at === at;
    const doubts = [standing !== 'now', page.hints.around(at) & HINT.spoken, isBeside].filter(Boolean).length;
    return 8 + (isNamed ? 2 : 0) + (isReduced(sums, place) ? 1 : 0) - 2.5 * doubts;
  });
  const best = Math.max(1, ...merits);
  return sums[merits.indexOf(best)];
}

function fillFields(page: RecordPage, record: PageRecord, name: Slice): void {
  const inName = ({ block, start }: Slice): boolean => block === name.block && start >= name.start && start < name.end;
  const sums = sumsIn(page, record).filter(
    (sum) => standsOut(page, sum) && isUnderPrice(sum) && (sum.isNamed || !inName(sum)),
  );
  setPrices(page, record, sums, likeliestPrice(page, sums));
  record.unsaid = spokenLabels(page, record);
  const places = placesOf(record);
  record.rating = places.map((at) => (page.blocks[at] === name.block ? undefined : ratingAt(page, at))).find(Boolean);
  const dates = places.flatMap((at) => dateAt(page, at) ?? []).filter((date) => date.merit >= 1 && !inName(date));
  const date = dates.some((each) => hasRival(page, each)) ? undefined : onlyOne(dates);
  record.date = date;
  record.datetime = date?.datetime;
  const authors = places.flatMap((at) => partNamed(page, at, HINT.author) ?? []).map(withoutCredit);
  record.author = onlyOne(
    authors.filter((author) => !inName(author) && /^\D{2,60}$|^(?=.*\D)\S{2,30}$/.test(sliceText(author))),
  );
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
  if (shareOf(records, ({ price }) => price) < 0.5) return 'entry';
  // An event has a fee, and is no product.
  if (shareOf(records, ({ datetime }) => datetime) > 0.8) return 'entry';
  if (records.length > MAX_PLANS || areNamesLinks) return 'product';
  const isPlan = (record: PageRecord): boolean =>
    (page.hints.of(record.element) & HINT.plan) !== 0 ||
    placesOf(record).some((at) => page.words[at] < 12 && PERIOD.test(page.blocks[at].text)) ||
    (record.element.images === 0 && placesOf(record).filter((at) => page.blocks[at].kind === 'item').length > 2);
  return shareOf(records, isPlan) >= 0.5 ? 'plan' : 'product';
}

/** Whether the block is a link by itself, rather than a line of a card that is linked as a whole. */
function isOwnLink(page: RecordPage, at: number): boolean {
  let element = page.blocks[at].container;
  while (element.parent && element.tag !== 'a') element = element.parent;
  return linkShare(page, at) > 0.5 && (element.tag !== 'a' || endOf(page, element) - startOf(page, element) < 2);
}

/** Whether the block is worked rather than read. `isCommon` says that most records have the same words. */
function isControl(page: RecordPage, at: number, kind: RecordKind, isCommon: boolean): boolean {
  const block = page.blocks[at];
  if (block.cells || block.kind === 'code' || availabilityIn(block.text) === false) return false;
  if (isWithin(page, block, CONTROLS)) return kind !== 'plan' || !block.group;
  const hints = page.hints.around(at) | page.hints.over(at, 0);
  if (kind === 'plan') return (hints & HINT.control) !== 0 && linkShare(page, at) > 0.5;
  if (page.words[at] > MAX_LABEL_WORDS) return false;
  const hasFigures = page.characters.digits[at] > 0;
  return (
    (hints & HINT.control) !== 0 ||
    (!hasFigures && (hints & HINT.spoken) !== 0) ||
    (isCommon && !hasFigures && isOwnLink(page, at))
  );
}

function giveRoles(page: RecordPage, found: Records, { kind, records }: Run): void {
  const { roles } = found;
  const counts = new Map<number, number>();
  for (const at of records.flatMap(placesOf)) counts.set(page.originals[at], (counts.get(page.originals[at]) ?? 0) + 1);
  for (const record of records) {
    found.recordAt.fill(record, record.start, record.end);
    for (const role of ['name', 'price', 'oldPrice', 'rating', 'author', 'date'] as const)
      giveRole(page, found, record[role], ROLE[role]);
    const places = placesOf(record);
    const said = new Set(places.filter((at) => roles[at]).map((at) => keyOf(page.blocks[at].text)));
    const name = keyOf(sliceText(record.name as Slice));
    const prices = [record.price, record.oldPrice].flatMap((price) => (price ? sliceText(price) : []));
    for (const at of places.filter((each) => !roles[each])) {
      const key = keyOf(page.blocks[at].text);
      const sums = page.words[at] <= MAX_LABEL_WORDS && kind !== 'plan' ? sumsAt(page, at) : [];
      const isCommon = (counts.get(page.originals[at]) as number) >= Math.max(3, 0.6 * records.length);
      const repeatsPrice = sums.length > 0 && sums.every((sum) => prices.includes(sliceText(sum)));
      const isLong = key.length > name.length + 20;
      // "Shop the Alder chair", or the whole card again for a screen reader.
      const repeatsName =
        name.length > 3 &&
        key.includes(name) &&
        page.words[at] <= MAX_NAME_WORDS &&
        (linkShare(page, at) > 0.9 || key === name) &&
        (kind === 'product' || !isLong);
      if (isPieceOf(page, at, record.price)) roles[at] = ROLE.price;
      else if (
        repeatsPrice ||
        repeatsName ||
        (said.has(key) && (kind !== 'plan' || page.originals[at] === page.originals[at - 1]))
      )
        roles[at] = ROLE.copy;
      else if (isControl(page, at, kind, isCommon)) roles[at] = ROLE.control;
      else if (isProseAt(page, at) || kind === 'plan') roles[at] = ROLE.body;
      said.add(key);
    }
  }
}

export function addCards(page: RecordPage, found: Records, cards: Card[]): void {
  const all = cards.map((card) => {
    const record = createRecord('entry', card);
    record.name = card.name;
    record.href = card.name.href;
    fillFields(page, record, card.name);
    return record;
  });
  const kind = kindOf(page, all, shareOf(all, ({ href }) => href) > 0.5);
  setLinks(page, all);
  // A header or a sign-up box may be built like the cards beside it.
  const isFilled = ({ href, price }: PageRecord): unknown => href ?? price;
  const records =
    kind === 'product' || (kind === 'entry' && shareOf(all, ({ href }) => href) >= 0.75) ? all.filter(isFilled) : all;
  for (const record of kind === 'entry' ? records : []) {
    // A story's sums are not its price, and a job's is a salary. An event has a fee.
    if (!record.datetime && !(record.price && page.hints.aroundPart(page.ranks[record.price.block.index]) & HINT.price))
      record.price = record.oldPrice = undefined;
  }
  if (kind === 'entry' && shareOf(records, ({ href, date }) => href ?? date) < 0.5) return;
  for (const record of records) {
    record.kind = kind;
    // A product's date may be that of its delivery, or of a sale.
    if (kind !== 'entry') record.date = record.datetime = undefined;
  }
  found.runs.push({ kind, records });
  giveRoles(page, found, { kind, records });
}
