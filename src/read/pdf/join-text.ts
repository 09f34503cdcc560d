// Joins runs into text: spaces between words, the spacing of code, and words that a line break cut in two.
import { createSpan } from '../../model/create.ts';
import type { Block } from '../../model/document.ts';
import { joinLines } from '../join-lines.ts';
import type { Line, Run } from './geometry.ts';

/** A bullet (Word's are private-use characters), or a number. */
export const MARKER =
  /^(?:[•◦▪▫■□●○‣⁃∙・\uf0a7\uf0b7\uf0d8\uf0fc\uf076] ?|[-–*∗·] |(\d{1,3})[.)] |(?=\(?[a-z]\) |\(\d{1,2}\) |[a-z]\. ))/;
const LEADER = /(?: ?[.·…]){5,} ?/;
/** In the scripts that hyphenate: lower-case Latin, Greek and Cyrillic. */
const WORD = /[a-zß-ӿ]+(?:-[a-zß-ӿ]+)*/g;

/** An entry in a table of contents. */
export const isLeader = ({ segments }: Line): boolean =>
  segments.some(({ runs }) => runs.some(({ text }) => text.length > 8 && LEADER.test(text.slice(-24))));

export const withoutLeader = (text: string): string => text.replace(LEADER, ' … ');

function isApart(before: Run, run: Run): boolean {
  const gap = Math.max(run.left - before.right, before.left - run.right) / run.size;
  // Typesetters put a little air around Latin words in Japanese, and stretch the lines.
  const needed = joinLines(before.text, run.text) === '' ? 0.6 : 0.15;
  return gap > needed || (run.spaced && needed < 0.5);
}

export function plainText(runs: Run[]): string {
  return runs.map((run, index) => (index > 0 && isApart(runs[index - 1], run) ? ` ${run.text}` : run.text)).join('');
}

/** Keeps indentation and alignment, counted in characters from `margin`. */
export function codeText(runs: Run[], margin: number): string {
  const sample = runs.find(({ mono }) => mono) ?? runs[0];
  const pitch = Math.max((sample.right - sample.left) / sample.text.length, 0.3 * sample.size);
  let text = '';
  let right = margin;
  for (const run of runs) {
    text += ' '.repeat(Math.min(200, Math.max(0, Math.round((run.left - right) / pitch)))) + run.text;
    right = run.right;
  }
  return text;
}

/** Joins wrapped lines, asking the rest of the document whether a hyphen at the break belongs to the word. */
export class Joiner {
  private readonly runs: Run[];
  private words: Set<string> | undefined;
  private hyphenates = false;

  constructor(runs: Run[]) {
    this.runs = runs;
  }

  /** Adds the lines to the block's text; monospaced runs become code spans. */
  append(block: Block, lines: Run[][]): void {
    const parts: string[] = [];
    let length = block.text.length;
    for (const [number, runs] of lines.entries()) {
      for (const [index, run] of runs.entries()) {
        let glue = index > 0 && isApart(runs[index - 1], run) ? ' ' : '';
        if (index === 0 && number > 0) {
          const before = parts[parts.length - 1];
          if (this.isBrokenWord(before, run.text)) {
            parts[parts.length - 1] = before.slice(0, -1);
            length--;
            const span = block.spans.at(-1);
            if (span && span.end > length) span.end = length;
          } else if (!/\S[-‐]$|:\/\/\S*[/_]$/.test(before.slice(-200))) glue = joinLines(before, run.text);
        }
        parts.push(glue + run.text);
        const start = length + glue.length;
        const span = block.spans.at(-1);
        if (run.mono && span?.end === length) span.end = start + run.text.length;
        else if (run.mono) block.spans.push(createSpan('code', start, start + run.text.length));
        length = start + run.text.length;
      }
    }
    block.text += parts.join('');
  }

  private isBrokenWord(before: string, after: string): boolean {
    if (before.endsWith('\u00ad')) return true;
    const halves = splitWord(before, after);
    if (!halves) return false;
    const words = this.words ?? this.learn();
    if (words.has(halves.join('-'))) return false;
    if (words.has(halves.join(''))) return true;
    return this.hyphenates && !halves.every((half) => half.length > 3 && words.has(half));
  }

  private learn(): Set<string> {
    const words = new Set<string>();
    const breaks: string[][] = [];
    let halves: string[] | undefined;
    for (const [index, { text }] of this.runs.entries()) {
      // The halves themselves are not words.
      const found = (text.toLowerCase().match(WORD) ?? []).slice(halves ? 1 : 0);
      halves = splitWord(text, this.runs[index + 1]?.text ?? '');
      if (halves) breaks.push(halves);
      for (const word of halves ? found.slice(0, -1) : found) words.add(word);
    }
    // Where the typesetter breaks no words, a hyphen at the end of a line is the author's.
    const count = (glue: string): number => breaks.filter((each) => words.has(each.join(glue))).length;
    this.hyphenates = count('') >= count('-') && (count('') > 0 || breaks.length < 10);
    this.words = words;
    return words;
  }
}

function splitWord(before: string, after: string): string[] | undefined {
  if (!before.endsWith('-') && !before.endsWith('‐')) return undefined;
  const head = /\p{L}{2,}(?=.$)/u.exec(before.slice(-40))?.[0];
  const tail = /^\p{Ll}{2,}/u.exec(after)?.[0];
  return head && tail ? [head.toLowerCase(), tail] : undefined;
}
