import { wholeSlice } from '../../model/blocks.ts';
import type { Slice } from '../../model/document.ts';
import { MAX_FACTS } from '../../model/limits.ts';
import type { AnalysedPage } from '../../model/page.ts';
import type { Fact } from '../../model/result.ts';
import type { Warning } from '../../model/warnings.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { FactReader } from './block.ts';
import { localeOf } from './locale.ts';
import { declaredOffers, type Offer } from './offers.ts';
import { contextUnder, offerLabel } from './wording.ts';

/** Reads until one fact past the cap. Slices that continue one another are read as one, so that no cut parts a fact. */
function readSlices(reader: FactReader, slices: Slice[]): Fact[] {
  for (let index = 0; index < slices.length && reader.room > 0; index++) {
    const { block, start } = slices[index];
    while (slices[index + 1]?.block === block && slices[index + 1].start === slices[index].end) index++;
    reader.read({ block, start, end: slices[index].end });
  }
  return reader.facts;
}

/** The offers that none of the page's content shows, whether or not that content is among the slices. */
function unshownOffers(
  page: AnalysedPage,
  slices: Slice[],
  offers: Offer[],
  facts: Fact[],
  reader: FactReader,
): Fact[] {
  const read = new Set(
    slices.filter(({ block, start, end }) => end - start === block.text.length).map(({ block }) => block),
  );
  const unread = page.document.blocks.filter((block) => page.selection.kept[block.index] && !read.has(block));
  const shown = new Set<string>();
  for (const { value, max, unit } of [...facts, ...readSlices(reader, unread.map(wholeSlice))]) {
    for (const each of [value, max ?? value]) shown.add(`${each} ${unit.slice(0, 3)}`);
  }
  return offers.flatMap(({ name, value, max, currency, rate }) => {
    const keys = [value, max ?? value].map((each) => `${each} ${currency}`);
    if (keys.every((key) => shown.has(key))) return [];
    for (const key of keys) shown.add(key);
    const price = `${value}${max === undefined ? '' : `–${max}`} ${currency}`;
    const context = contextUnder([name, 'declared offer'], price, { start: 0, end: price.length });
    return [
      {
        value,
        ...(max !== undefined && { max }),
        unit: currency + rate,
        label: offerLabel(name),
        context,
        from: 'metadata',
      },
    ];
  });
}

/** The numbers with units that the slices hold, in their order, and then the offers that the page only declares. */
export function findFacts(
  page: AnalysedPage,
  slices: Slice[],
  deadline?: Deadline,
): { facts: Fact[]; warnings: Warning[] } {
  const { document, metadata } = page;
  const offers = slices.length > 0 ? declaredOffers(document) : [];
  const priced = offers.every(({ currency }) => currency === offers[0].currency) ? offers[0]?.currency : undefined;
  const locale = localeOf([metadata.language, document.declared.language], priced);
  const newReader = () => new FactReader(document.blocks, locale, MAX_FACTS + 1, deadline);

  let facts = readSlices(newReader(), slices);
  if (offers.length > 0 && facts.length <= MAX_FACTS)
    facts = facts.concat(unshownOffers(page, slices, offers, facts, newReader()));
  if (facts.length <= MAX_FACTS) return { facts, warnings: [] };
  const detail = `Only the first ${MAX_FACTS} facts are listed. Ask for a section or a query to get those of the rest.`;
  return { facts: facts.slice(0, MAX_FACTS), warnings: [{ code: 'facts-capped', detail }] };
}
