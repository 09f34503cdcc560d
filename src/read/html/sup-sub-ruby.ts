// Superscripts, subscripts and ruby readings, written so that plain text keeps their meaning.
import { CURRENCY_SYMBOLS } from '../../lang/money.ts';

const PLAIN = '0123456789+-−=()';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎';
const NUMERIC = /^[-+−–]?\d+[+-]?$|^[-+−]$/;
const ENDS_IN_PRICE = new RegExp(String.raw`[${CURRENCY_SYMBOLS}]\s?\d[\d,]*$`);
/** Longer than this, raised or lowered text is small print rather than notation. */
const MAX_NOTATION = 12;

const shifted = (text: string, alphabet: string): string =>
  Array.from(text.replace('–', '-'), (character) => alphabet[PLAIN.indexOf(character)]).join('');

export const raisedFigure = (text: string): string => shifted(text, RAISED);

const marked = (sign: string, text: string): string => (/^\w+$/.test(text) ? sign + text : `${sign}(${text})`);

/** The cents of a price that sets them apart by size alone. */
export function withCents(text: string, before: string): string | undefined {
  return /^\d\d$/.test(text) && ENDS_IN_PRICE.test(before) ? `.${text}` : undefined;
}

export function raised(text: string, before: string, isLinked: boolean): string {
  if (isLinked) return /^\w{1,3}$/.test(text) ? `[${text}]` : text;
  if (NUMERIC.test(text)) return withCents(text, before) ?? raisedFigure(text);
  const isSuffix =
    /^(?:st|nd|rd|th|è?re|er|e|è?me|[oaºª]s?|TM|SM|MD|MC)$/i.test(text) &&
    (text.length > 1 || /[\dIVXNn]$/.test(before));
  if (isSuffix || text.length > MAX_NOTATION || !/^[-+−(]?[\p{L}\p{N}]/u.test(text) || !/\S$/.test(before)) return text;
  return marked('^', text);
}

export function lowered(text: string, before: string): string {
  if (NUMERIC.test(text)) return shifted(text, LOWERED);
  return text.length > MAX_NOTATION || !/^[\p{L}\p{N}]/u.test(text) || !/[\p{L}\d]$/u.test(before)
    ? text
    : marked('_', text);
}

/** A reading that only spells out the sound is left out, so that the base text stays searchable; a gloss is kept. */
export function reading(text: string): string {
  return /[\u30a1-\u30fa\u3400-\u9fffA-Z]/.test(text) ? `(${text})` : '';
}
