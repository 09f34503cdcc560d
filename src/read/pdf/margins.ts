// Running headers and footers: lines set apart at the edge of a page that come back, or count the pages.
import { heightOf, type Line, type PageText, runsOf, type Segment, widthOf } from './geometry.ts';
import { textOfRuns } from './join-text.ts';
import { toLines } from './segments.ts';
import { LARGE } from './set-lines.ts';
import { tally } from './tallies.ts';

export interface Margin {
  pageText: PageText;
  text: string;
  reason: string;
}

interface Candidate extends Margin {
  line: Line;
  /** Its distance from the edge, and its size. */
  slot: string;
  /** What may come back: the text (`=`), the text around a page number (`#`), or the page number alone (`*`). */
  keys: string[];
  /** A gap parts it from the page's text. */
  isApart: boolean;
}

const MARGIN_SHARE = 0.16;
const MAX_LINES = 3;
const NUMBER = /\d+|\b[ivxl]+\b/g;
const BARE_NUMBER = /^[-–— ]*(?:page )?(\d+)(?: ?(?:\/|of) ?\d+)?[-–— ]*$/i;

/** Takes them out of their pages. */
export function takeMargins(pageTexts: PageText[], bodySize: number): Margin[] {
  const candidates = pageTexts.flatMap((pageText) => {
    const lines = toLines(pageText.segments);
    const { view } = pageText;
    const depth = (view.bottom - view.top) * MARGIN_SHARE;
    const top = setApart(lines, ({ y }) => y < view.top + depth);
    const bottom = setApart(lines.toReversed(), ({ y }) => y > view.bottom - depth);
    // Large type at the top is a chapter's or a slide's title, however often it comes.
    const largest = bodySize * (widthOf(view) > heightOf(view) ? LARGE : 1.25);
    const isUnder = (limit: number) => (line: Line) => line.size < limit && !line.segments[0].table;
    // A slide's number may stand right beside its text.
    const apart = new Set([...top, ...bottom].flatMap(({ segments }) => segments));
    const isFolio = (segment: Segment): boolean =>
      segment.y > view.bottom - 1.5 * depth &&
      segment.runs.length === 1 &&
      segment.runs[0].text === String(pageText.number) &&
      !apart.has(segment);
    const folios = toLines(pageText.segments.filter(isFolio)).map((line) => ({
      ...toCandidate(pageText, line, 'running footer', view.bottom - line.y),
      isApart: false,
    }));
    return [
      ...folios,
      ...top.filter(isUnder(largest)).map((line) => toCandidate(pageText, line, 'running header', line.y - view.top)),
      ...bottom
        .filter(isUnder(1.25 * bodySize))
        .map((line) => toCandidate(pageText, line, 'running footer', view.bottom - line.y)),
    ];
  });

  const repeats = tally(candidates.flatMap(({ keys }) => keys));
  const needed = (kind: string): number =>
    kind === '*' ? Math.max(3, pageTexts.length / 3) : pageTexts.length <= 6 ? 2 : 3;
  // In a long book, a label such as "Note" ends a few pages by chance, at a height where most pages have nothing.
  const uses = tally(candidates.map(({ slot }) => slot));
  const recurs = ({ keys, text, pageText, slot, isApart }: Candidate): boolean =>
    (isApart && Number(BARE_NUMBER.exec(text)?.[1]) === pageText.number) ||
    keys.some(
      (key) =>
        (repeats.get(key) ?? 0) >= needed(key[0]) && (key[0] !== '=' || (uses.get(slot) ?? 0) > pageTexts.length / 4),
    );
  const recurring = new Set(candidates.filter(recurs));
  // Where most pages have one, the header of a one-page chapter is one too.
  const slots = tally([...recurring].map(({ slot }) => slot));
  const usual = Math.max(3, pageTexts.length / 2);
  const margins = candidates.filter((each) => recurring.has(each) || (slots.get(each.slot) ?? 0) >= usual);

  for (const { pageText, line } of margins) {
    const taken = new Set(line.segments);
    pageText.segments = pageText.segments.filter((segment) => !taken.has(segment));
  }
  return margins;
}

/** The first few lines, if they lie in the margin and a gap parts them from the rest. */
function setApart(lines: Line[], inMargin: (line: Line) => boolean): Line[] {
  const gapAfter = (index: number): number =>
    index + 1 < lines.length ? Math.abs(lines[index + 1].y - lines[index].y) : Infinity;
  for (let index = 0; index < Math.min(MAX_LINES, lines.length) && inMargin(lines[index]); index++) {
    const gap = gapAfter(index);
    const { size } = lines[index];
    if (gap > 3 * size || (gap > 1.7 * size && gap > 1.2 * Math.min(gapAfter(index + 1), gapAfter(index + 2)))) {
      return lines.slice(0, index + 1);
    }
  }
  return [];
}

/** A number may differ between pages only by keeping step with them, which the figures in a table's rows do not. */
function toCandidate(pageText: PageText, line: Line, reason: string, distance: number): Candidate {
  const text = textOfRuns(runsOf(line));
  const slot = `${reason} ${Math.round(distance / 2)} ${Math.round(line.size)}`;
  const keys = [`=${slot} ${text}`];
  // On slides, it may stand in another place on each.
  if (text === String(pageText.number)) keys.push('*number');
  for (const { 0: number, index } of text.length < 200 ? text.matchAll(NUMBER) : []) {
    const step = (Number(number) || fromRoman(number)) - pageText.number;
    const end = index + number.length;
    keys.push(`#${slot} ${text.slice(0, index)}#${step}${text.slice(end)}`);
    // Beside the page number, the title of the current section may change.
    if ((index === 0 && !/^[.):]/.test(text.slice(end))) || end === text.length) keys.push(`*${slot} ${step}`);
  }
  return { pageText, line, text, reason, slot, keys: [...new Set(keys)], isApart: true };
}

function fromRoman(numeral: string): number {
  const values = [...numeral].map((letter) => ({ i: 1, v: 5, x: 10, l: 50 })[letter] ?? 0);
  return values.reduce((sum, value, index) => sum + (value < values[index + 1] ? -value : value), 0);
}
