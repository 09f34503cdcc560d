// The label and the context of a fact, both in the page's own words.

import { matchAt, skip } from '../../lang/match-at.ts';
import type { Range } from '../../model/document.ts';
import { isMoney } from './locale.ts';

const MAX_LABEL = 80;
const MAX_CONTEXT = 200;
const WORDS_BEFORE = 5;
const WORDS_AFTER = 3;
const UNSPACED_LENGTH = 14;

const CLAUSE_ENDS = /[.,;!?](?:\s|$)|[|•·()[\]\n\t。、，；！？（）「」]| [-–—] |—/g;
const SENTENCE_ENDS =
  /(?<!\b[A-Za-z]|\b(?:ca|vs|Mr|Ms|Dr|St|No|Nr|Mio|Mrd|approx))[.!?]["”)]? (?=["“(]?[A-ZÀ-ÞА-Я])|[。！？\n]/g;
const LETTER = /[A-Za-zÀ-ÖØ-\u1fff\u3040-\ud7ff]/;
const KEY = /([^:：]{2,60})[:：] ?(?:[^\s:：]{1,8} ){0,2}\S{0,3}$/;
const FUNCTION_WORDS = new Set(
  (
    'a an the of to in on at by for from with and or but is are was were be as that which it its about around over under up than just only ' +
    'approximately nearly almost between x der die das den dem des ein eine einer einem und oder von mit bei auf um im zu bis für rund etwa ca ' +
    'le la les un une de du à et ou en el los las del al y o por con e da do em com il di i w z na и в на с до от по за около'
  ).split(' '),
);

/** Cuts to `length` without parting a surrogate pair. */
function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

const tidy = (text: string): string => (/[\n\t]/.test(text) ? text.replace(/\s+/g, ' ') : text).trim();

function lastClause(text: string): string {
  let start = 0;
  for (let next = skip(CLAUSE_ENDS, text, 0); next > start; next = skip(CLAUSE_ENDS, text, start)) start = next;
  return text.slice(start);
}

const firstClause = (text: string): string => text.slice(0, matchAt(CLAUSE_ENDS, text, 0)?.index);

function trimWords(words: string[]): string {
  const says = (word: string): boolean => LETTER.test(word) && !FUNCTION_WORDS.has(word.toLowerCase());
  return words.slice(Math.max(0, words.findIndex(says)), words.findLastIndex(says) + 1).join(' ');
}

/** A label never opens in the middle of a count: "more hours" of "gives you 4 more hours". */
function lastWords(words: string[]): string {
  let first = Math.max(0, words.length - WORDS_BEFORE);
  const count = [first, first - 1].find((at) => /^\d+$/.test(words[at] ?? ''));
  if (count !== undefined) first = Math.max(0, count - WORDS_AFTER);
  return trimWords(words.slice(first));
}

const unspaced = (text: string): boolean => /[\u3040-\u9fff]/.test(text);
/** Drops the half of a surrogate pair that a cut left at either end. */
const wellFormed = (text: string): string => text.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');

/** The key before a colon, else the words of the clause on both sides of the quantity. Empty if it stands alone. */
export function labelIn(text: string, { start, end }: Range, bounds: Range): string {
  const from = Math.max(bounds.start, start - 70);
  const lead = text.slice(from, Math.max(from, start));
  const clause = lastClause(lead);
  const key = /[:：]/.test(clause) ? KEY.exec(clause)?.[1].trim() : undefined;
  if (key && LETTER.test(key)) return wellFormed(key);

  const trail = firstClause(text.slice(end, Math.min(bounds.end, end + 60)));
  const after = unspaced(trail)
    ? trail.trim().slice(0, UNSPACED_LENGTH / 2)
    : trimWords(trail.trim().split(' ', clause.length > 20 ? WORDS_AFTER : WORDS_BEFORE));
  // A quantity in brackets or after a comma belongs to the words before them.
  const subject =
    clause.trim() || after ? clause : lead.slice(lead.lastIndexOf('. ') + 1).replace(/[\s([（,|–—-]+$/, '');
  const before = unspaced(subject) ? subject.trim().slice(-UNSPACED_LENGTH) : lastWords(subject.trim().split(' '));
  return clip(
    tidy([wellFormed(before).replace(/[:：]$/, ''), wellFormed(after)].filter(Boolean).join(' … ')),
    MAX_LABEL,
  );
}

/** `Weight (part of 46 lb 8 oz)` */
export function labelOfPart(label: string, measure: string | undefined): string {
  if (!measure) return label;
  const part = clip(`part of ${tidy(measure)}`, MAX_LABEL - 20);
  return label ? `${clip(label, MAX_LABEL - 3 - part.length)} (${part})` : part;
}

/** For a quantity that no words describe. */
export const labelOfUnit = (unit: string): string => (isMoney(unit) ? 'price' : unit.replaceAll('_', ' '));

/** Row and column header, each with its share of the room. */
export function labelOfHeaders(headers: string[], length = MAX_LABEL): string {
  const names = headers.map(tidy).filter(Boolean);
  const last = clip(
    names.pop() ?? '',
    names.length ? Math.max(length / 2, length - 3 - names.join(' | ').length) : length,
  );
  return (names.length ? `${clip(names.join(' | '), length - 3 - last.length)} | ${last}` : last).replace(
    / ?[:：]$/,
    '',
  );
}

/** The sentence that holds the quantity, or as much of it as fits around the quantity. */
export function contextIn(text: string, { start, end }: Range, bounds: Range, room = MAX_CONTEXT): string {
  if (bounds.end - bounds.start <= room / 2) return tidy(text.slice(bounds.start, bounds.end));
  const offset = Math.max(bounds.start, start - room);
  let from = offset;
  let to = Math.min(bounds.end, end + room);
  for (const match of text.slice(from, to).matchAll(SENTENCE_ENDS)) {
    const stop = offset + match.index + match[0].length;
    if (stop <= start) from = stop;
    else if (stop >= end) {
      to = stop;
      break;
    }
  }
  if (to - from <= room) return wellFormed(tidy(text.slice(from, to)));
  const first = Math.max(from, Math.min(start - Math.floor(Math.max(0, room - (end - start)) * 0.6), to - room + 2));
  const last = Math.min(to, first + room - 2);
  const head =
    first > from ? `…${text.slice(first, start).replace(/^\S{0,15} |^[\udc00-\udfff]/, '')}` : text.slice(first, start);
  const tail =
    last < to ? `${text.slice(start, last).replace(/ \S{0,15}$|[\ud800-\udbff]$/, '')}…` : text.slice(start, last);
  return tidy(head + tail);
}

/** `row | column: cell` */
export function contextUnder(headers: string[], cell: string, quantity: Range): string {
  const names = labelOfHeaders(headers, Math.max(MAX_CONTEXT / 2, MAX_CONTEXT - 2 - cell.length));
  const value = contextIn(cell, quantity, { start: 0, end: cell.length }, MAX_CONTEXT - 2 - names.length);
  return names ? `${names}: ${value}` : value;
}

export const offerLabel = (name: string): string => labelOfHeaders([name, 'price']);
