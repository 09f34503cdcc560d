// Tells from its numbers that a byline only repeats the declared dates, so that the date scanner need not be compiled.
import type { BylineLayout } from './byline-layout.ts';
import { type DateVote, daysBetween, daysOf } from './date-evidence.ts';
import { labelsOf } from './date-labels.ts';
import { bylineOf, mayHoldDate } from './shown-dates.ts';

/** Whether the year at this place has the day before it, alone or with the month, or the month and day after it. */
function spells(numbers: number[], at: number, date: string): boolean {
  const [year, month, day] = date.split('-').map(Number);
  const isPair = (first: number, second: number, from: number) =>
    numbers[from] === first && numbers[from + 1] === second;
  return numbers[at] === year && (numbers[at - 1] === day || isPair(day, month, at - 2) || isPair(month, day, at + 1));
}

/** Whether every year in the line belongs to a declared day, and has no label that the markup wouldn't give it. */
function repeats(text: string, declared: DateVote[]): boolean {
  const found = [...text.matchAll(/\d+/g)];
  const numbers = found.map(([digits]) => Number(digits));
  const years = found.flatMap(({ index }, at) =>
    numbers[at] > 1900 && numbers[at] < 2100 ? { at, start: index, end: index + 4 } : [],
  );
  return (
    years.length > 0 &&
    labelsOf(text, years, '').every((label, place) =>
      declared.some(({ value, role }) => (label ?? role) === role && spells(numbers, years[place].at, value)),
    )
  );
}

/** Whether the declared dates agree with one another, and the lines by the headline show no other date. */
export function onlyRepeatsDeclared(declared: DateVote[], { head }: BylineLayout): boolean {
  const [published, rival] = daysOf(declared.filter(({ role }) => role !== 'updated'));
  if (rival || daysOf(declared.filter(({ role }) => role === 'updated')).size > 1) return false;
  // The next day in a byline may be the publication's, in another time zone.
  const certain = declared.filter(({ value }) => daysBetween(published, value) !== 1);
  return head.map(bylineOf).every((text) => !mayHoldDate(text) || repeats(text, certain));
}
