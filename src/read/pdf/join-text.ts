// Joins runs into text: spaces between words, the spacing of code, and words that a line break cut in two.
import { createSpan } from '../../model/create.ts';
import type { Block, Span, SpanKind } from '../../model/document.ts';
import { joinLines } from '../join-lines.ts';
import type { Run } from './geometry.ts';

/** Word's are private-use characters, and TeX's may have no Unicode value. */
const BULLET = '[•◦▪▫■□●○◆◇►▶➢➤❖✓✔‣⁃∙・\uf020-\uf0ff]';
const LONE_BULLET = new RegExp(`^${BULLET}$`);
/** A bullet or a number that opens a list item. */
export const MARKER = new RegExp(
  String.raw`^(?:${BULLET} ?|[-–*∗·\ufffd] |− (?=[A-Z][A-Za-z])|(\d{1,3})(?:[.)] |\.(?=[A-Z][A-Za-z]))|(?=[一二三四五六七八九十]{1,3} |[①-⑳]|\[\d{1,3}\] (?![a-z]{3})|\(?[a-z]\) |\(\d{1,2}\) |[a-z]\. ))`,
);
export const CAPTION =
  /^(?:(?:fig(?:ure|ura)?|tab(?:le|leau|elle|ella|la)?|exhibit|chart|diagram|graph|abb(?:ildung)?)\.? ?(?:[A-Z]{0,3}[.-]?\d|[IVX]+\b)|[図表图] ?\d|(?:source|note)s?:)/i;
/** In the order in which TeX's fonts keep them. */
export const LIGATURES = ['ff', 'fi', 'fl', 'ffi', 'ffl'];
const LEADER = /(?: ?[.·…]){5,} ?/;
/** In the scripts that hyphenate: lower-case Latin, Greek and Cyrillic. */
const WORD = /[a-zß-ӿ]+(?:-[a-zß-ӿ]+)*/g;

export const isBullet = (text: string): boolean => LONE_BULLET.test(text);

/** What stands before an item, a note or a heading: `•`, `(a)`, `iv.`, `2.1`, `[12]`, `*`. */
export const isLabel = (text: string): boolean =>
  isBullet(text) ||
  /^(?:[([（]?(?:\p{N}{1,3}(?:\.\d{1,2})*|[a-z]|[ivx]{1,4}|[一二三四五六七八九十]{1,3})[.)\]）]?|[^\p{L}\p{N}]{1,3})$/iu.test(
    text,
  );

export const isCapitals = (text: string): boolean => /\p{Lu}{4}/u.test(text) && text === text.toUpperCase();

export const isDots = (text: string): boolean => '.·…'.includes(text[0]) && /^[.·… ]+$/.test(text);

/** An entry in a table of contents or an index. */
export const hasLeader = (text: string): boolean => LEADER.test(text.slice(-40));

export const withoutLeader = (text: string): string => text.replace(LEADER, ' … ');

export function isApart(before: Run, run: Run): boolean {
  const gap = Math.max(run.left - before.right, before.left - run.right) / run.size;
  // Typesetters put a little air around Latin words in Japanese, and stretch the lines.
  const needed = joinLines(before.text, run.text) === '' ? 0.6 : 0.15;
  return gap > needed || (run.spaced && needed < 0.5);
}

export function textOfRuns(runs: Run[]): string {
  let text = '';
  for (let index = 0; index < runs.length; index++) {
    text += index > 0 && isApart(runs[index - 1], runs[index]) ? ` ${runs[index].text}` : runs[index].text;
  }
  return text;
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

  /** Adds the lines to the block's text; linked and monospaced runs become spans. */
  append(block: Block, lines: Run[][]): void {
    const parts: string[] = [];
    let length = block.text.length;
    let last: Run[] | undefined;
    let link: Span | undefined;
    let code: Span | undefined;
    for (const runs of lines) {
      for (let index = 0; index < runs.length; index++) {
        const run = runs[index];
        let glue = index > 0 && isApart(runs[index - 1], run) ? ' ' : '';
        if (index === 0 && last) {
          const before = lastWordOf(last);
          if (this.isBrokenWord(before, run.text)) {
            parts[parts.length - 1] = parts[parts.length - 1].slice(0, -1);
            length--;
            if (link) link.end = length;
            if (code) code.end = length;
          } else if (!runsOn(before.slice(-200), run.text)) glue = joinLines(before, run.text);
        }
        const text = run.text.includes('\ufffd') ? this.withLigature(run.text) : run.text;
        const start = length + glue.length;
        parts.push(glue, text);
        length = start + text.length;
        if (run.href !== link?.href) {
          code = undefined;
          link = run.href ? open(block, 'link', start, run.href) : undefined;
        }
        code = run.mono ? (code ?? open(block, 'code', start)) : undefined;
        if (link) link.end = length;
        if (code) code.end = length;
      }
      last = runs;
    }
    block.text += parts.join('');
  }

  /** A glyph with no Unicode value inside a word is a ligature, if that makes a word that the document has. */
  private withLigature(text: string): string {
    const words = this.words ?? this.learn();
    return text.replace(
      /(?<![a-z])[a-z]*\ufffd[a-z]+/gi,
      (word) =>
        LIGATURES.map((letters) => word.replace('\ufffd', letters)).find((whole) => words.has(whole.toLowerCase())) ??
        word,
    );
  }

  private isBrokenWord(before: string, after: string): boolean {
    if (before.endsWith('\u00ad')) return true;
    const halves = splitWord(before, after);
    if (!halves || before.includes('://')) return false;
    const words = this.words ?? this.learn();
    if (words.has(halves.join('-'))) return false;
    if (words.has(halves.join(''))) return true;
    // Typesetters break a compound at its own hyphens.
    if (/\p{L}-\p{L}/u.test(before) || /^\p{L}+-\p{L}/u.test(after)) return false;
    return this.hyphenates && !halves.every((half) => half.length > 3 && words.has(half));
  }

  private learn(): Set<string> {
    const breaks: string[][] = [];
    const texts = this.runs.map(({ text }) => text);
    for (let index = 1; index < texts.length; index++) {
      const halves = this.runs[index].y !== this.runs[index - 1].y && splitWord(texts[index - 1], texts[index]);
      if (!halves) continue;
      breaks.push(halves);
      // The halves themselves are not words.
      texts[index - 1] = texts[index - 1].slice(0, texts[index - 1].lastIndexOf(' ') + 1);
      texts[index] = '';
    }
    const words = new Set(texts.join(' ').toLowerCase().match(WORD));
    // Where the typesetter breaks no words, a hyphen at the end of a line is the author's.
    const count = (glue: string): number => breaks.filter((each) => words.has(each.join(glue))).length;
    this.hyphenates = count('') >= count('-') && (count('') > 0 || breaks.length < 10);
    this.words = words;
    return words;
  }
}

function open(block: Block, kind: SpanKind, start: number, href?: string): Span {
  const span = createSpan(kind, start, start, href);
  block.spans.push(span);
  return span;
}

/** A word may change its font, or enter a link, on the way. */
function lastWordOf(runs: Run[]): string {
  let first = runs.length - 1;
  while (first > 0 && !isApart(runs[first - 1], runs[first])) first--;
  const text = textOfRuns(runs.slice(first));
  return text.slice(text.lastIndexOf(' ') + 1);
}

/** The line was broken after a dash, or inside an address. */
const runsOn = (before: string, after: string): boolean =>
  /\S[-‐–—@]$|:\/\/(?:\S*[/_])?$/.test(before) ||
  (/^https?:|^www\./.test(before) && /[.:]$/.test(before) && /^[a-z/].*[./]/.test(after));

function splitWord(before: string, after: string): string[] | undefined {
  if (!before.endsWith('-') && !before.endsWith('‐')) return undefined;
  const head = /\p{L}{2,}(?=.$)/u.exec(before.slice(-40))?.[0];
  const tail = /^\p{Ll}{2,}/u.exec(after)?.[0];
  return head && tail ? [head.toLowerCase(), tail] : undefined;
}
