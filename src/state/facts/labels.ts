// The label and the context of a fact, both in the page's own words.

import { skip } from '../../lang/match-at.ts';
import { endsInColon } from '../../lang/prose.ts';
import { clip } from '../../lang/split.ts';
import type { Range } from '../../model/document.ts';
import { TIME_UNITS } from './durations.ts';
import { isMoney } from './locale.ts';

export const MAX_LABEL = 80;
export const JOINT = ' | ';
const MAX_CONTEXT = 200;

export const SENTENCE_REACH = 300;

/** The stop of an abbreviation ends no sentence, nor does that of a unit before its noun: "a 12 oz. Travel Mug". */
const SENTENCE_ENDS =
  /[.!?](?<!(?<!°)\b(?:[A-Za-z]|ca|vs|Mr|Ms|Dr|St|No|Nr|Mio|Mrd|approx).|\b(?:an?|[Tt]he|[Tt]his|A) [\d.]+[ -]?(?:fl\.? )?(?:oz|lb|ft|in).)["”)]? (?=["“(]?[A-ZÀ-ÞА-Я]|(?<=[a-z]{5}\. )\d)|[。！？\n]/g;

const tidy = (text: string): string =>
  (text.includes('\n') || text.includes('\t') ? text.replace(/\s+/g, ' ') : text).trim();

/** Drops the half of a surrogate pair that a cut left at either end. */
const wellFormed = (text: string): string => text.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');

/** `Weight (part of 46 lb 8 oz)` */
export function labelOfPart(label: string, measure: string | undefined): string {
  if (!measure) return label;
  const part = clip(`part of ${tidy(measure)}`, MAX_LABEL - 20);
  return label ? `${clip(label, MAX_LABEL - 3 - part.length)} (${part})` : part;
}

/** How much of a label that takes. */
export const lengthOfPart = (measure: string | undefined): number =>
  measure ? labelOfPart('', measure).length + 3 : 0;

/** For a quantity that no words describe. */
export function labelOfUnit(unit: string): string {
  if (isMoney(unit)) return 'price';
  if (TIME_UNITS.has(unit)) return 'duration';
  return /^(?:k?g|oz|lb)$/.test(unit) ? 'weight' : unit.replaceAll('_', ' ');
}

export const withoutRank = (name: string): string => (name < 'A' ? name.replace(/^#?\d+[.):]+ ?(?=[^\d.])/, '') : name);

export const withoutColon = (text: string): string => (endsInColon(text) ? text.slice(0, -1).trimEnd() : text);

/** Row and column header, each with its share of the room. */
export function labelOfHeaders(headers: string[], length = MAX_LABEL): string {
  let first = '';
  let last = '';
  for (const header of headers) {
    const name = header && withoutColon(tidy(header));
    if (!name) continue;
    if (last) first = first ? first + JOINT + last : last;
    last = name;
  }
  if (!first) return last.length > length ? clip(last, length) : last;
  const room = length - JOINT.length;
  if (first.length + last.length <= room) return first + JOINT + last;
  const end = clip(last, Math.max(Math.floor(length / 2), room - first.length));
  return clip(first, room - end.length) + JOINT + end;
}

/** The sentence or line that holds the quantity, as far as it is within reach. */
export function sentenceAround(text: string, { start, end }: Range, bounds: Range): Range {
  if (start <= bounds.start && end >= bounds.end) return bounds;
  const offset = Math.max(bounds.start, start - SENTENCE_REACH);
  const around = text.slice(offset, Math.min(bounds.end, end + SENTENCE_REACH));
  let from = offset;
  for (
    let at = 0, next = skip(SENTENCE_ENDS, around, 0);
    next > at;
    at = next, next = skip(SENTENCE_ENDS, around, at)
  ) {
    if (offset + next <= start) from = offset + next;
    else if (offset + next >= end) return { start: from, end: offset + next };
  }
  return { start: from, end: offset + around.length };
}

/** All of a short text, else the quantity's sentence, or as much of it as fits around the quantity. */
export function contextIn(
  text: string,
  { start, end }: Range,
  sentence: Range,
  bounds: Range,
  room = MAX_CONTEXT,
): string {
  if (bounds.end - bounds.start <= room / 2) return tidy(text.slice(bounds.start, bounds.end));
  const { start: from, end: to } = sentence;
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
export function contextUnder(headers: string[], cell: string, quantity: Range, sentence = quantity): string {
  const names = labelOfHeaders(headers, Math.max(MAX_CONTEXT / 2, MAX_CONTEXT - 2 - cell.length));
  const value = contextIn(cell, quantity, sentence, { start: 0, end: cell.length }, MAX_CONTEXT - 2 - names.length);
  return names ? `${names}: ${value}` : value;
}

export const subjectNamed = (...names: string[]): string => labelOfHeaders(names, MAX_CONTEXT / 2);

export const offerLabel = (name: string): string => labelOfHeaders([name, 'price']);
