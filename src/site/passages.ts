// Ranks the passages of many pages together. A term's rarity is taken over all of them, so their scores compare.
import { setImmediate as giveWay } from 'node:timers/promises';
import { missingWords } from '../focus/absence.ts';
import { mainTreeOf } from '../focus/focus.ts';
import { heldWeights, passagesIn, type Query, search } from '../focus/search.ts';
import { isAsked, OWN_STRENGTH } from '../focus/terms/terms.ts';
import { foldText } from '../lang/fold.ts';
import { isMostlyLink, linkedShare, sliceText } from '../model/blocks.ts';
import type { Passage } from '../model/excerpt.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { Section } from '../model/section-tree.ts';
import type { Lead } from './leads.ts';
import { sectionFits, sectionReferrals } from './sections.ts';

/** A page, and how the query's terms stand in it. */
export interface Reading {
  page: AnalysedPage;
  /** What led to it, unless it is the start page. */
  lead: Lead | undefined;
  passageCount: number;
  /** For each term, how many passages have it. */
  counts: number[];
  /** The largest share of the query that one passage holds. */
  share: number;
}

export interface Find {
  page: AnalysedPage;
  passages: Passage[];
  at: number;
  score: number;
}

/** A passage that scores less than this share of the best is not worth its tokens. */
const RELEVANT = 0.3;
/** A shorter text, such as a default value, may well mean something else on another page. */
const SHORTEST_REPEAT = 20;
const MOST_FINDS = 5_000;
const LINK_DISCOUNT = 0.8;
/** A long sample repeats the query's words without saying more. A short one is often the command that was asked for. */
const [CODE, COMMAND_CHARS] = [0.85, 200];
/** What a passage gains by its section's fit, by the links to that section, and by what was said of its page. */
const [BY_FIT, BY_REFERRAL, BY_LEAD] = [0.6, 0.5, 0.4];
/** A manual says what a thing does first, and then the details. This counts for a section, and again for a block. */
const [OPENING, SHORTEST_OPENING] = [1.17, 25];
/** Factors: for a changelog, an index or the like, and for a row, which one page's ranking favours. */
const [ASIDE, ROW] = [0.7, 0.8];
/** The share of its lead-in's score that a sample gets at least: "run this command" is no use without the command. */
const ANNOUNCED = 0.95;
/** A page's passages are worth half once it has given this much, which makes room for a second opinion. */
const HALVING_CHARS = 10_000;

/** An entry of an index has the query's words, and no answer. */
const proseShare = ({ block }: Passage): number => 1 - LINK_DISCOUNT * linkedShare(block);

export function readingOf(page: AnalysedPage, { terms, matcher }: Query, lead: Lead | undefined): Reading {
  const { passages, texts } = passagesIn(mainTreeOf(page), page);
  const hits = matcher.find(texts);
  const counts = terms.map(() => 0);
  const last = terms.map(() => -1);
  for (const { text, term, form } of hits) {
    if (last[term] === text || terms[term].forms[form].strength < OWN_STRENGTH) continue;
    counts[term]++;
    last[term] = text;
  }
  const whole = terms.reduce((sum, term) => sum + (isAsked(term) ? term.weight : 0), 0);
  const askedHits = hits.filter(({ term }) => isAsked(terms[term]));
  let share = 0;
  for (const [at, weight] of heldWeights(terms, askedHits)) {
    share = Math.max(share, (weight / whole) * proseShare(passages[at]));
  }
  return { page, lead, passageCount: passages.length, counts, share };
}

const countOver = (readings: Reading[], term: number): number =>
  readings.reduce((sum, { counts }) => sum + counts[term], 0);

/** The query's telling words that none of the pages has. */
export const wordsNotIn = (readings: Reading[], { terms }: Query): string[] =>
  missingWords(terms, new Set([...terms.keys()].filter((term) => countOver(readings, term) > 0)));

/** The first prose of each section. */
function openingsOf(passages: Passage[]): Set<Passage> {
  const openings = new Map<Section, Passage>();
  for (const passage of passages) {
    const { block, section, size, isLabel } = passage;
    const isProse = !isLabel && block.kind !== 'code' && block !== section.opener && !isMostlyLink(block);
    if (isProse && size >= SHORTEST_OPENING && !openings.has(section)) openings.set(section, passage);
  }
  return new Set(openings.values());
}

function factorOf(passage: Passage): number {
  const { block, start } = passage;
  const isLongSample = block.kind === 'code' && block.text.length > COMMAND_CHARS;
  return proseShare(passage) * (start === 0 ? OPENING : 1) * (isLongSample ? CODE : block.kind === 'row' ? ROW : 1);
}

/** A page's passages that match, best first. `standing` is the page's own worth among the others. */
function findsIn({ page, lead }: Reading, query: Query, worths: number[], standing: number): Find[] {
  const tree = mainTreeOf(page);
  const scores = search(page, tree, query, false)?.scores;
  if (!scores) return [];
  const { passages, texts } = passagesIn(tree, page);
  const fits = sectionFits(passages, query.matcher.find(texts), worths);
  const referrals = sectionReferrals(tree, lead?.evidence, worths);
  const openings = openingsOf(passages);
  const finds: Find[] = [];
  for (const [at, passage] of passages.entries()) {
    const { block, section } = passage;
    if (block.kind === 'heading' || passage.isLabel || !scores[at]) continue;
    const support = 1 + BY_FIT * (fits.get(section) ?? 0) + BY_REFERRAL * (referrals.get(section) ?? 0);
    const own = scores[at] * standing * support * factorOf(passage) * (openings.has(passage) ? OPENING : 1);
    const before = finds.at(-1);
    const isAnnounced = block.kind === 'code' && before?.at === passage.lead;
    finds.push({ page, passages, at, score: isAnnounced ? Math.max(own, before.score * ANNOUNCED) : own });
  }
  let given = 0;
  for (const find of finds.sort((a, b) => b.score - a.score)) {
    find.score /= 1 + given / HALVING_CHARS;
    given += passages[find.at].size;
  }
  return finds.slice(0, MOST_FINDS);
}

/** The relevant passages, best first, each text once. */
export async function bestAcross(readings: Reading[], query: Query): Promise<Find[]> {
  const total = readings.reduce((sum, { passageCount }) => sum + passageCount, 0);
  const terms = query.terms.map((term, at) => ({
    ...term,
    rarity: Math.log(1 + (total + 1) / (Math.max(1, countOver(readings, at)) + 0.5)),
  }));
  const whole = terms.reduce((sum, { weight, rarity }) => sum + weight * rarity, 0);
  const worths = terms.map(({ weight, rarity }) => (weight * rarity) / whole);
  const bestLead = Math.max(...readings.map(({ lead }) => lead?.score ?? 0)) || 1;
  let finds: Find[] = [];
  for (const reading of readings) {
    await giveWay();
    const { score = 0, isAside, isIndex } = reading.lead ?? {};
    const standing = (1 + (BY_LEAD * score) / bestLead) * (isAside || isIndex ? ASIDE : 1);
    finds = finds.concat(findsIn(reading, { ...query, terms }, worths, standing));
  }
  finds.sort((a, b) => b.score - a.score);
  const given = new Set<string>();
  return finds.slice(0, MOST_FINDS).filter(({ passages, at, score }) => {
    if (score < finds[0].score * RELEVANT) return false;
    const text = foldText(sliceText(passages[at])).replace(/\s+/g, '');
    return text.length < SHORTEST_REPEAT || (!given.has(text) && given.add(text));
  });
}
