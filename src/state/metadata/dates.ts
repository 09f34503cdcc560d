// Weighs every date that a page declares or shows, and keeps its publication apart from its last update.

import { isCatalogue } from './byline-layout.ts';
import { type DateRole, type DateVote, daysBetween, daysOf } from './date-evidence.ts';
import { declaredDates } from './declared-dates.ts';
import { inlineDate } from './inline-date.ts';
import { type PageContext, statesItsOwn } from './page-context.ts';
import { onlyRepeatsDeclared } from './repeated-dates.ts';
import { shownDates } from './shown-dates.ts';
import { elect, type Vote } from './votes.ts';
import { yearlessDate } from './yearless-date.ts';

export interface PageDates {
  publishedAt?: string;
  updatedAt?: string;
  /** Where `publishedAt` was found, or else `updatedAt`. */
  source?: string;
}

const QUORUM = 2;
const UNRIVALLED_QUORUM = 1;
const CATALOGUE_QUORUM = 3;
/** The weight of a date that stands by the headline and is marked as one. */
const CLEAR_BYLINE = 3.4;
/** The weight of a date that stands there unmarked. */
const PLAIN_BYLINE = 2.6;
const MAX_BYLINE_DAYS = 3;
/** With this much weight, markup ends the search for dates further from the headline. */
const FIRM_MARKUP = 4;

const isShown = ({ source }: DateVote): boolean => source === 'byline' || source === 'time';

/**
 * Markup is often stamped in UTC, or reset by a site's move or a re-save. So a byline overrules it if it is a time zone
 * away, or earlier, or calls its date the publication. A later date with no label may be an update, and doesn't.
 */
function overrulingByline(votes: DateVote[], elected: Vote): DateVote | undefined {
  const shown = votes.filter((vote) => isShown(vote) && vote.role !== 'updated');
  const days = daysOf(shown);
  if (days.has(elected.value)) return undefined;
  const isInUtc = votes.some(({ value, inUtc }) => inUtc && value === elected.value);
  return shown.find(({ value, weight, isLabelled }) => {
    const later = daysBetween(elected.value, value);
    if (later === -1 && days.size === 1 && weight >= QUORUM) return true;
    if (weight < (days.size === 1 ? PLAIN_BYLINE : CLEAR_BYLINE)) return false;
    return later < 0 || (later === 1 && isInUtc) || (isLabelled && weight >= CLEAR_BYLINE);
  });
}

/** The votes that may be for the publication: all but those for a day that the page calls its update. */
function publicationVotes(votes: DateVote[]): DateVote[] {
  const updates = votes.filter(({ role }) => role === 'updated');
  const stated = votes.filter(({ role }) => role === 'published');
  const isUpdate = (vote: DateVote): boolean => {
    const sameDay = updates.filter(({ value }) => value === vote.value);
    const earlier = stated.filter(({ value }) => value < vote.value).length;
    // A post may be edited on its first day, so a date that is shown beside the update's is still the publication's.
    if (sameDay.some(({ isLabelled }) => isLabelled)) return earlier > 0 || !isShown(vote);
    return sameDay.length > 0 && earlier > 0 && earlier === stated.length;
  };
  return [...stated, ...votes.filter((vote) => !vote.role && !isUpdate(vote))];
}

function findPublication(votes: DateVote[], { document, selection }: PageContext): Vote | undefined {
  const candidates = publicationVotes(votes);
  // A run of dates under the headline is a list of entries, each with its own.
  const bylineDays = daysOf(candidates.filter((vote) => isShown(vote) && vote.weight >= CLEAR_BYLINE)).size;
  const declared = candidates.filter((vote) => !isShown(vote));
  if (bylineDays > MAX_BYLINE_DAYS && selection.pageType !== 'forum') return elect(declared, QUORUM);
  if (isCatalogue(selection)) return elect(candidates, CATALOGUE_QUORUM);
  const elected = elect(candidates, daysOf(candidates).size === 1 ? UNRIVALLED_QUORUM : QUORUM);
  if (statesItsOwn(document.format)) return elected;
  return elected && (overrulingByline(votes, elected) ?? elected);
}

function findUpdate(votes: DateVote[], published: Vote | undefined): Vote | undefined {
  const updates = votes.filter(({ role, value }) => role === 'updated' && (!published || value >= published.value));
  return elect(updates, daysOf(updates).size === 1 ? UNRIVALLED_QUORUM : QUORUM);
}

/** The more weight the declared dates have, the less of the text is searched. */
function gatherVotes(context: PageContext): DateVote[] {
  const declared = declaredDates(context);
  const isFirm = (wanted: DateRole) => declared.some(({ role, weight }) => role === wanted && weight >= FIRM_MARKUP);
  const reach = isFirm('published') ? (isFirm('updated') ? 'head' : 'foot') : 'far';
  if (reach === 'head' && onlyRepeatsDeclared(declared, context.layout)) return declared;
  if (!isCatalogue(context.selection)) return [...declared, ...shownDates(context, reach)];
  // On a shop's or an index's page, a date is an item's unless it is the only one, and clearly labelled.
  const near = shownDates(context, reach === 'far' ? 'foot' : reach);
  const labelled = near.filter(({ isLabelled, weight }) => isLabelled && weight >= CLEAR_BYLINE);
  return labelled.length > 0 && daysOf(shownDates(context, reach)).size === 1 ? [...declared, ...labelled] : declared;
}

/** Scripts hold the dates of products, teasers and sample data as well, so catalogues and manuals aren't searched. */
function dateInScripts({ document, selection }: PageContext, votes: DateVote[]): Vote | undefined {
  if (document.format !== 'html' || isCatalogue(selection) || selection.pageType === 'documentation') return undefined;
  const vote = inlineDate(document);
  return vote && votes.every(({ role, value }) => role === 'updated' && value > vote.value) ? vote : undefined;
}

export function findPageDates(context: PageContext): PageDates {
  const votes = gatherVotes(context);
  const published = findPublication(votes, context) ?? dateInScripts(context, votes) ?? yearlessDate(context);
  const updated = findUpdate(votes, published);
  const source = (published ?? updated)?.source;
  return {
    ...(published && { publishedAt: published.value }),
    ...(updated && { updatedAt: updated.value }),
    ...(source && { source }),
  };
}
