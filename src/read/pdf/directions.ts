// Puts a line with right-to-left text from the order in which it stands into the order in which it is read.
import type { Run } from './geometry.ts';
import { isApart } from './join-text.ts';
import { commonest } from './tallies.ts';

const OPENING = '([{';
const CLOSING = ')]}';

/** The line reads in its main direction, and each stretch of the other script against it. */
export function putInReadingOrder(runs: Run[], mirrored: boolean): void {
  const lettered = runs.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const isRtl =
    lettered.some(({ rtl }) => rtl) &&
    (mirrored ||
      commonest(
        lettered,
        ({ rtl }) => rtl,
        ({ text }) => text.length,
      ) === true);
  if (isRtl !== mirrored) runs.reverse();
  const strong = new Set(lettered);
  for (const run of runs) run.spaced = false;
  for (let first = 0; first < runs.length; first++) {
    if (!strong.has(runs[first]) || runs[first].rtl === isRtl) continue;
    // A number that follows right-to-left words is a stretch by itself.
    const isNumber = isRtl && !/\p{L}/u.test(runs[first].text);
    let last = first;
    for (let next = first + 1; next < runs.length && (!strong.has(runs[next]) || runs[next].rtl !== isRtl); next++) {
      if (isNumber && isApart(runs[next - 1], runs[next]) && !/\p{L}/u.test(runs[next].text)) break;
      if (strong.has(runs[next])) last = next;
    }
    // Each takes the place of its opposite, so that the gaps between neighbours still tell of spaces.
    const stretch = runs.slice(first, last + 1);
    const sum = Math.min(stretch[0].left, runs[last].left) + Math.max(stretch[0].right, runs[last].right);
    for (const [offset, run] of stretch.entries())
      runs[last - offset] = { ...run, left: sum - run.right, right: sum - run.left };
    first = last;
  }
  if (isRtl) faceBrackets(runs);
}

/** Files disagree on whether a mirrored bracket is named by its shape or its meaning. It faces the word that it touches. */
function faceBrackets(runs: Run[]): void {
  for (const [index, run] of runs.entries()) {
    const kind = Math.max(OPENING.indexOf(run.text), CLOSING.indexOf(run.text));
    if (kind < 0 || run.text.length > 1) continue;
    const [before, after] = [runs[index - 1], runs[index + 1]].map(
      (other) => other !== undefined && !isApart(other, run) && /[\p{L}\p{N}]/u.test(other.text),
    );
    if (before !== after) run.text = (after ? OPENING : CLOSING)[kind];
  }
}
