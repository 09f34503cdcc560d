// Reads a site best first. It goes in rounds, and judges only whole rounds, so the order of replies changes nothing.
import type { Query } from '../focus/search.ts';
import { Failure } from '../model/warnings.ts';
import type { Call } from './call.ts';
import type { Clues } from './clues.ts';
import { type Lead, Leads } from './leads.ts';
import { isByProduct, isIndex, opensFolder } from './link-kinds.ts';
import { type Reading, readingOf } from './passages.ts';
import { contentOf, type Site, type Visit } from './site.ts';

export interface Crawl {
  readings: Reading[];
  pagesRead: number;
  /** The pages that match and were not read, best first. */
  rest: Lead[];
}

const PAGES_PER_ROUND = 3;
const MOST_INDEXES = 3;
/** The answer is plainly found when a passage holds this share of the query, on a page that looked this much better than any left. */
const [PLAIN_SHARE, PLAIN_LEAD] = [0.8, 2];

export async function crawl(site: Site, lists: Clues[], query: Query, call: Call): Promise<Crawl> {
  const { gaps, start } = site;
  const leads = new Leads(site, query);
  const readings: Reading[] = [];
  let pagesRead = 0;
  const take = (visit: Visit, lead?: Lead): void => {
    pagesRead++;
    if (lead) call.onRead(visit);
    const page = contentOf(visit);
    if (!leads.arrive(visit.url, page?.metadata.title, lead)) return;
    leads.add(visit.links, visit.url);
    if (page) readings.push(readingOf(page, query, lead));
    else if (visit.links.pages.length === 0) gaps.fail(visit.url, visit.content as Failure);
  };
  for (const list of lists) leads.add(list);
  if (start) take(start);

  let asked = start ? 1 : 0;
  let indexesLeft = lists.some(({ isFullText }) => isFullText) ? 0 : MOST_INDEXES;
  for (;;) {
    const unread = leads.ranked().filter(({ isTaken, needsMatch, score }) => !isTaken && (score > 0 || !needsMatch));
    const open = unread.filter(({ isAllowed }) => isAllowed);
    const isFound = readings.some(
      ({ share, lead }) => share >= PLAIN_SHARE && (lead?.score ?? 0) >= PLAIN_LEAD * (open[0]?.score ?? 0),
    );
    if (!isFound && open.length > 0 && asked >= call.maxPages)
      gaps.halt(`It stopped at maxPages (${call.maxPages}), with ${open.length} known pages unread.`);
    if (isFound || open.length === 0 || !gaps.mayGoOn()) {
      const barred = unread.find(({ isAllowed, score }) => !isAllowed && (open.length === 0 || score > open[0].score));
      if (barred) gaps.add(`robots.txt disallows ${barred.url.href}.`);
      return { readings, pagesRead, rest: open.filter(({ score }) => score > 0) };
    }

    const room = Math.min(PAGES_PER_ROUND, call.maxPages - asked);
    const indexes = open.filter(({ url, title }) => isIndex(url, title)).slice(0, Math.min(indexesLeft, room - 1));
    const round = [...new Set([...indexes, ...bestOf(open, room)])].slice(0, room);
    indexesLeft -= indexes.length;
    asked += round.length;
    for (const lead of round) lead.isTaken = true;
    const visits = await Promise.all(round.map(({ url }) => site.visit(url.href).catch(failureOnly)));
    for (const [at, visit] of visits.entries()) {
      if (visit instanceof Failure) gaps.fail(round[at].url.href, visit);
      else take(visit, round[at]);
    }
  }
}

/** Where nothing matches, a folder's own page is likeliest to lead on. */
function bestOf(ranked: Lead[], count: number): Lead[] {
  const promise = ({ url, score }: Lead) => (score > 0 ? 3 : isByProduct(url) ? 0 : opensFolder(url) ? 2 : 1);
  return ranked.toSorted((a, b) => promise(b) - promise(a)).slice(0, count);
}

function failureOnly(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}
