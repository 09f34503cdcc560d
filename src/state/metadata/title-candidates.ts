// Every wording that could be a web page's title.

import { keyOf, likeness, splitWords, termsOf } from '../../lang/titles.ts';
import { oneLine } from '../../model/declared-text.ts';
import type { DeclaredTitle, RankedHeading, SiteName, Structure } from '../../model/structure.ts';
import { type Cut, cutsOf, withoutCounter } from './heading-cuts.ts';

export interface TitleCandidate {
  text: string;
  /** The heading that the title stands for, and that is not printed again. */
  heading?: RankedHeading;
  /** The text is the heading's own, whole or cut. */
  isShown?: boolean;
  cut?: Cut;
  /** The declared title with this wording, or else the one that it is a part of. */
  declaredTitle?: DeclaredTitle;
  partOf?: DeclaredTitle;
}

/** Two titles that are more alike than this would read as one printed twice. */
const NEAR_EQUAL = 0.65;
/** On this page alone, the site's name is the page's too. */
const HOME_PAGE = /^https?:\/\/[^/?#]+\/?$/;

const BRACKETED_END = /^[【[]([^】\]]{2,30})[】\]] ?| ?[(（【[]([^()（）【】[\]]{2,30})[)）】\]]$/g;
/** Chinese sites go on from a title to the sections that it is filed under: `…_要闻`, `…--时政`. */
const SECTIONS = /(?<=.{5}[\u3001-\u9fff\uff01-\uff1f]) ?(?:_|--)[\u3001-\u9fff][^ ]{1,24}$/;
const DAY_OF_POSTING = /^\d{4}年\d\d?月\d\d?日 ?(?:掲載|配信|更新|公開)$/;

/** Japanese sites set their name, or the day of posting, in brackets at either end of a title. */
const withoutStamp = (title: string, site: SiteName): string =>
  title.replace(BRACKETED_END, (whole, opening, closing) =>
    site.is(opening ?? closing) || DAY_OF_POSTING.test(closing ?? '') ? '' : whole,
  ) || title;

function holdsAllWords(text: string, other: string): boolean {
  const words = splitWords(text);
  return keyOf(text).includes(keyOf(other)) || splitWords(other).every((word) => words.includes(word));
}

export function titleCandidates({ document, site, titles, topHeadings: headings }: Structure): TitleCandidate[] {
  const [best] = headings;
  if (HOME_PAGE.test(document.url ?? '') && titles.length > 0 && titles.every(({ text }) => site.is(text))) {
    const heading = headings.find(({ block }) => keyOf(block.text) === titles[0].key);
    if (heading) return [{ text: oneLine(heading.block.text), heading, isShown: true }];
  }
  const cuts = best ? cutsOf(best.block, site) : [];
  const isSettled =
    best?.block.level === 1 &&
    titles.some(({ key, isCore }) => isCore && key === keyOf(best.block.text)) &&
    !cuts.some(({ isCertain }) => isCertain);
  if (isSettled && !site.is(best.block.text)) return [{ text: oneLine(best.block.text), heading: best, isShown: true }];

  const declared = new Map<string, TitleCandidate>();
  for (const declaredTitle of titles) {
    const text = withoutCounter(withoutStamp(declaredTitle.text, site).replace(SECTIONS, ''));
    if (!declared.has(keyOf(text))) declared.set(keyOf(text), { text, declaredTitle });
  }
  for (const partOf of titles) {
    for (const text of partOf.parts) if (!declared.has(keyOf(text))) declared.set(keyOf(text), { text, partOf });
  }

  const shown = new Map<string, TitleCandidate>();
  const addShown = (text: string, heading: RankedHeading, cut?: Cut): void => {
    const key = keyOf(text);
    if (!shown.has(key)) shown.set(key, { ...declared.get(key), text, heading, cut, isShown: true });
  };
  const isSigned = cuts.some(({ isCertain, atElement }) => isCertain && !atElement);
  for (const heading of headings.slice(isSigned ? 1 : 0)) addShown(oneLine(heading.block.text), heading);
  for (const cut of cuts.toSorted((a, b) => Number(b.isCertain) - Number(a.isCertain))) {
    const match = declared.get(keyOf(cut.title));
    if (cut.isCertain || match?.declaredTitle || (match && cut.atElement)) addShown(cut.title, best, cut);
  }

  // A declared title that rewords a heading is no candidate, unless it can replace it with no word lost.
  const candidates = [...shown.values()];
  const headingTerms = headings.map(({ block }) => termsOf(block.text));
  for (const [key, candidate] of declared) {
    if (shown.has(key)) continue;
    const terms = termsOf(candidate.text);
    const heading = headings.find((_, at) => likeness(terms, headingTerms[at]) >= NEAR_EQUAL);
    if (!heading || holdsAllWords(candidate.text, heading.block.text)) candidates.push({ ...candidate, heading });
  }
  const worded = candidates.filter(({ text }) => keyOf(text));
  const named = worded.filter(({ text }) => !site.is(text));
  return named.length > 0 ? named : worded;
}
