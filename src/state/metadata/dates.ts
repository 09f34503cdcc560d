// Weighs every date that a page declares or shows, and keeps its publication apart from its last update.

import type { Selection } from '../../model/page.ts';
import { elect, type Vote } from './ballot.ts';
import type { Clues } from './clues.ts';
import type { DateRole, DateVote } from './date-evidence.ts';
import { declaredDates } from './declared-dates.ts';
import { isCatalogue } from './layout.ts';
import { shownDates } from './shown-dates.ts';

export interface PageDates {
  publishedAt?: string;
  updatedAt?: string;
  /** Where `publishedAt` was found, or else `updatedAt`. */
  source?: string;
}

const QUORUM = 2;
const UNRIVALLED_QUORUM = 1;
/** On a shop's or an index's page, a lone date is an item's, or the day on which its record was made. */
const CATALOGUE_QUORUM = 4.5;
/** The weight of a date that stands by the headline and is marked as one. */
const CLEAR_BYLINE = 3.4;
/** With this much weight, markup ends the search for dates further from the headline. */
const FIRM_MARKUP = 4;
const DAY_MS = 86_400_000;

const isShown = ({ source }: DateVote): boolean => source === 'byline' || source === 'time';

/** A byline overrules markup that is a time zone away from it, or later than it, as after a site's move. */
function overrulingByline(votes: DateVote[], declared: Vote): DateVote | undefined {
  const shown = votes.filter(isShown);
  if (shown.some(({ value }) => value === declared.value)) return undefined;
  const byline = shown.find(({ weight }) => weight >= CLEAR_BYLINE);
  const leeway = votes.some(({ value, inUtc }) => inUtc && value === declared.value) ? DAY_MS : 0;
  return byline && Date.parse(byline.value) - Date.parse(declared.value) <= leeway ? byline : undefined;
}

function findPublication(votes: DateVote[], selection: Selection) {
  const updates = new Set(votes.filter(({ role }) => role === 'updated').map(({ value }) => value));
  const stated = votes.filter(({ role }) => role === 'published');
  // An unlabelled date is the update's, if the page says so elsewhere and names an earlier day for publication.
  const isUpdate = ({ value }: DateVote) =>
    updates.has(value) && stated.length > 0 && stated.every((vote) => vote.value < value);
  const unlabelled = votes.filter((vote) => !vote.role && !isUpdate(vote));
  const candidates = [...stated, ...unlabelled];
  // A run of dates under the headline is a list of entries, each with its own.
  const days = new Set(
    candidates.filter((vote) => isShown(vote) && vote.weight >= CLEAR_BYLINE).map(({ value }) => value),
  );
  if (days.size > 3 && selection.pageType !== 'forum')
    return elect(
      stated.filter((vote) => !isShown(vote)),
      QUORUM,
    );
  if (isCatalogue(selection)) return elect(candidates, CATALOGUE_QUORUM);
  const isOnlyDay = candidates.every(({ value }) => value === candidates[0].value);
  const elected = elect(candidates, isOnlyDay ? UNRIVALLED_QUORUM : QUORUM);
  return (
    elected &&
    (overrulingByline(
      votes.filter(({ role }) => role !== 'updated'),
      elected,
    ) ??
      elected)
  );
}

export function findPageDates(clues: Clues): PageDates {
  const declared = declaredDates(clues);
  const isDeclared = (wanted: DateRole) =>
    declared.some(({ role, weight }) => role === wanted && weight >= FIRM_MARKUP);
  const reach = isDeclared('published') ? (isDeclared('updated') ? 'head' : 'foot') : 'far';
  const votes = [...declared, ...shownDates(clues, reach)];
  const published = findPublication(votes, clues.selection);
  const updates = votes.filter(({ role, value }) => role === 'updated' && (!published || value >= published.value));
  const updated = elect(updates, updates.every(({ value }) => value === updates[0].value) ? UNRIVALLED_QUORUM : QUORUM);
  const source = (published ?? updated)?.source;
  return {
    ...(published && { publishedAt: published.value }),
    ...(updated && { updatedAt: updated.value }),
    ...(source && { source }),
  };
}
