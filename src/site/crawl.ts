// Reads a site best first. It goes in rounds, and judges only whole rounds, so the order of replies changes nothing.
import type { Query } from '../focus/search.ts';
import { Failure } from '../model/warnings.ts';
import type { Call } from './call.ts';
import type { Clues } from './clues.ts';
import { type Lead, Leads } from './leads.ts';
import { isByProduct, opensFolder } from './link-kinds.ts';
import { type Reading, readingOf } from './passages.ts';
import { contentOf, type Site, type Visit } from './site.ts';

export interface Crawl {
  readings: Reading[];
  /** The best of the pages that match and were not read. */
  rest: Lead[];
}

const PAGES_PER_ROUND = 3;
const REST_NAMED = 5;
/** Indexes may take this share of the pages. */
const INDEX_SHARE = 0.3;
/** Plainly found: a passage holds this share of the query, on a page that looks this much better than any left. */
const [PLAIN_SHARE, PLAIN_LEAD] = [0.7, 1.7];

export async function crawl(site: Site, lists: Clues[], query: Query, { maxPages, onRead }: Call): Promise<Crawl> {
  const { gaps, start } = site;
  const leads = new Leads(site, query);
  const readings: Reading[] = [];
  const take = async (visit: Visit, lead?: Lead): Promise<void> => {
    const page = contentOf(visit);
    if (!leads.arrive(visit.url, page?.metadata.title, lead)) return;
    await leads.add(visit.links, visit.url);
    if (page) readings.push(readingOf(page, query, lead));
    else gaps.fail(visit.url, visit.content as Failure);
  };
  const allowed = (candidates: Lead[], count: number): Lead[] => {
    const { open, barred } = leads.allowed(candidates, count);
    for (const lead of barred) lead.isTaken = true;
    if (barred.length > 0) gaps.add('robots.txt disallows some pages.');
    return open;
  };
  for (const list of lists) await leads.add(list);
  if (start) await take(start);

  let left = maxPages - (start ? 1 : 0);
  let indexesLeft = lists.some(({ isFullText }) => isFullText) ? 0 : Math.floor(maxPages * INDEX_SHARE);
  for (;;) {
    const unread = leads.ranked().filter(isWorthReading);
    const best = allowed(
      unread.toSorted((a, b) => promiseOf(b) - promiseOf(a)),
      REST_NAMED,
    );
    const isFound = readings.some(
      ({ share, lead }) => share >= PLAIN_SHARE && !lead?.isAside && (lead?.score ?? 0) >= PLAIN_LEAD * best[0]?.score,
    );
    const isDone = isFound || best.length === 0;
    if (!isDone && left === 0 && gaps.mayGoOn())
      gaps.halt(`It stopped at maxPages (${maxPages}), with ${unread.length} known pages unread.`);
    if (isDone || !gaps.mayGoOn()) return { readings, rest: best.filter(({ score }) => score > 0) };

    const room = Math.min(PAGES_PER_ROUND, left);
    // Until the indexes are read, any other page is a guess.
    const indexes =
      indexesLeft > 0
        ? allowed(
            unread.filter(({ isIndex }) => isIndex),
            Math.min(indexesLeft, room),
          )
        : [];
    const round = indexes.length > 0 ? indexes : best.slice(0, room);
    indexesLeft -= indexes.length;
    left -= round.length;
    for (const lead of round) lead.isTaken = true;
    const visits = await Promise.all(round.map(({ url }) => site.visit(url.href).catch(failureOnly)));
    for (const [at, visit] of visits.entries()) {
      if (visit instanceof Failure) {
        gaps.fail(round[at].url.href, visit);
        round[at].isTaken = !gaps.endsWith(visit);
        continue;
      }
      onRead(visit);
      await take(visit, round[at]);
    }
  }
}

/** A page whose whole text is known not to match is not even a guess. */
const isWorthReading = ({ isTaken, score, needsMatch, evidence }: Lead): boolean =>
  !isTaken && (score > 0 || !(needsMatch || evidence.hasText));

/** Where nothing matches, a folder's own page is likeliest to lead on. */
const promiseOf = ({ url, score }: Lead): number => (score > 0 ? 3 : isByProduct(url) ? 0 : opensFolder(url) ? 2 : 1);

function failureOnly(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}
