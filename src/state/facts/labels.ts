// The label and the context of a fact, both in the page's own words.

import { clip } from '../../lang/split.ts';
import type { Range } from '../../model/document.ts';
import { isMoney } from './locale.ts';
import { endsInColon } from './value-headers.ts';

export const MAX_LABEL = 80;
const MAX_CONTEXT = 200;

export const SENTENCE_ENDS =
  /(?<!\b[A-Za-z]|\b(?:ca|vs|Mr|Ms|Dr|St|No|Nr|Mio|Mrd|approx))[.!?]["”)]? (?=["“(]?[A-ZÀ-ÞА-Я])|[。！？\n]/g;

const tidy = (text: string): string => (/[\n\t]/.test(text) ? text.replace(/\s+/g, ' ') : text).trim();

/** Drops the half of a surrogate pair that a cut left at either end. */
const wellFormed = (text: string): string => text.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');

/** `Weight (part of 46 lb 8 oz)` */
export function labelOfPart(label: string, measure: string | undefined): string {
  if (!measure) return label;
  const part = clip(`part of ${tidy(measure)}`, MAX_LABEL - 20);
  return label ? `${clip(label, MAX_LABEL - 3 - part.length)} (${part})` : part;
}

/** For a quantity that no words describe. */
export function labelOfUnit(unit: string): string {
  if (isMoney(unit)) return 'price';
  if (/^(?:s|min|h|day|week|month|year)$/.test(unit)) return 'duration';
  return /^(?:k?g|oz|lb)$/.test(unit) ? 'weight' : unit.replaceAll('_', ' ');
}

export const withoutRank = (name: string): string => name.replace(/^#?\d+[.):]+ ?(?=[^\d.])/, '');

const withoutColon = (text: string): string => (endsInColon(text) ? text.slice(0, -1).trimEnd() : text);

/** Row and column header, each with its share of the room. */
export function labelOfHeaders(headers: string[], length = MAX_LABEL): string {
  const names: string[] = [];
  for (const header of headers) {
    const name = header && tidy(header);
    if (name) names.push(name);
  }
  const joined = names.join(' | ');
  if (joined.length <= length) return withoutColon(joined);
  const last = clip(
    names.pop() ?? '',
    names.length ? Math.max(Math.floor(length / 2), length - 3 - names.join(' | ').length) : length,
  );
  return withoutColon(names.length ? `${clip(names.join(' | '), length - 3 - last.length)} | ${last}` : last);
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

export const subjectNamed = (name: string): string => labelOfHeaders([name], MAX_CONTEXT / 2);

export const offerLabel = (name: string): string => labelOfHeaders([name, 'price']);
