// A round-up gives each entry a heading and the same short fields: a price, pros and cons, an address. To the model
// they look like a teaser's.
import { holdsPrice } from '../../lang/money.ts';
import { CHROME } from '../../model/landmarks.ts';
import { addTo } from '../../model/multimap.ts';
import { isPriceAt, isWithin, linkShare } from '../../model/structure.ts';
import type { Survey } from '../learned/survey.ts';
import { themeBit } from '../learned/themes.ts';
import type { Verdict } from '../verdict.ts';
import { isCaption, mayBeInsert } from './notes.ts';

const REVIEW = themeBit('review');
const MIN_ENTRIES = 3;
const MIN_SCORES = { offer: 0.05, field: 0.12, meanOfField: 0.2 };
/** A line that is repeated more often is a label or a button. */
const MAX_COPIES = 2;
const MAX_OFFER_WORDS = 12;
/** More prices under one heading are those of other things, and would mislead without their names. */
const MAX_OFFERS_OF_ENTRY = 3;

/** A price, or a shop's link that opens with one. The title of another story may mention one further on. */
function isOffer(survey: Survey, at: number): boolean {
  if (isPriceAt(survey, at)) return true;
  const isShort = survey.characters.digits[at] > 0 && survey.words[at] <= MAX_OFFER_WORDS;
  return isShort && holdsPrice(survey.blocks[at].text.split(' ', 1)[0]);
}

/** For each kept heading of the text, the blocks under it that may be fields. */
function entriesOf({ survey, kept, scores }: Verdict): number[][] {
  const { blocks, headline, themes } = survey;
  const last = kept.lastIndexOf(1);
  const entries: number[][] = [];
  for (const at of survey.judged) {
    if (at <= headline || at > last || scores[at] < MIN_SCORES.offer) continue;
    const block = blocks[at];
    if (kept[at] && block.level > 0) entries.push([]);
    else if (
      mayBeInsert(survey, block) &&
      !isWithin(survey, block, CHROME) &&
      !isCaption(survey, block) &&
      !(themes[block.container.index] & REVIEW)
    )
      entries.at(-1)?.push(at);
  }
  return entries;
}

function keepOffers({ survey, kept }: Verdict, entries: number[][]): void {
  const priced = entries
    .map((entry) => entry.filter((at) => isOffer(survey, at)))
    .filter(({ length }) => length > 0 && length <= MAX_OFFERS_OF_ENTRY);
  if (priced.length >= MIN_ENTRIES) for (const at of priced.flat()) kept[at] = 1;
}

function keepSharedFields({ survey, kept, scores }: Verdict, entries: number[][]): void {
  const { blocks, tree, copies, originals } = survey;
  const byBuild = new Map<string, { at: number; entry: number[] }[]>();
  for (const entry of entries) {
    for (const at of entry) {
      const { kind, container } = blocks[at];
      if (linkShare(survey, at) <= 0.5 && (copies[originals[at]] <= MAX_COPIES || kind === 'item'))
        addTo(byBuild, `${tree.paths[at]} ${container.className}`, { at, entry });
    }
  }
  for (const field of byBuild.values()) {
    const isShared = new Set(field.map(({ entry }) => entry)).size >= MIN_ENTRIES;
    if (isShared && field.reduce((sum, { at }) => sum + scores[at], 0) > MIN_SCORES.meanOfField * field.length)
      for (const { at } of field) if (scores[at] > MIN_SCORES.field) kept[at] = 1;
  }
}

export function keepEntryFields(verdict: Verdict): void {
  const entries = entriesOf(verdict);
  if (entries.length < MIN_ENTRIES || entries.every((entry) => entry.every((at) => verdict.kept[at]))) return;
  keepOffers(verdict, entries);
  keepSharedFields(verdict, entries);
}
