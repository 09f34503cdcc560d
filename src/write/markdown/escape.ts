// Only what would turn into markup is escaped, so that identifiers stay searchable.

const MAY_BE_MARKUP = /[\\*_`<&~\]]/;
const MARKUP = /\\(?=[!-/:-@[-`{-~\n]|$)|\*+|_+|~+|`|<(?=[a-zA-Z/!?]|[^\s<>@]{1,64}@)|&(?=#?\w{1,32};)|\](?=\()/g;
const MAY_START_MARKUP = /^[#>+*=_~[|:\d-]|\n/;
const LINE_START =
  /^(?:#{1,6}(?= |$)|>|[-+*](?= |$)|[-=_*|:](?=[-=_*|: ]*$)|~(?=~~)|\[(?=[^\]\n]{1,999}\]:|[ xX]\] ))/gm;
const NUMBERED = /^(\d{1,9})([.)])(?= |$)/gm;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** What Markdown takes for the outside of a word: white space, punctuation or the edge of the text. */
export const isBoundaryAt = (text: string, at: number): boolean =>
  at < 0 || at >= text.length || text[at] === ' ' || /[\p{Zs}\n\t\p{P}\p{S}]/u.test(text[at]);

export const isWordCharacterAt = (text: string, at: number): boolean =>
  at >= 0 && at < text.length && text[at] !== ' ' && WORD_CHARACTER.test(text[at]);

/** Escapes one stretch of text. With `besideMarkup`, delimiters outside it could pair with its own. */
export function escapeInline(text: string, besideMarkup = false): string {
  if (!MAY_BE_MARKUP.test(text)) return text;
  const lastClosers = new Map<string, number>();
  return text.replace(MARKUP, (mark: string, at: number) => {
    const sign = mark[0];
    if (sign === ']') return ']\\';
    if (sign !== '*' && sign !== '_' && sign !== '~') return `\\${mark}`;
    const isBeforeSpace = text.startsWith(' ', at + mark.length);
    if (isBeforeSpace && text.endsWith(' ', at)) return mark;
    if (sign === '_' && isWordCharacterAt(text, at - 1)) return mark;
    if (!lastClosers.has(sign)) lastClosers.set(sign, lastCloser(text, sign));
    const pairs = !isBeforeSpace && (lastClosers.get(sign) as number) >= at + mark.length;
    return besideMarkup || pairs ? `\\${sign}`.repeat(mark.length) : mark;
  });
}

function lastCloser(text: string, sign: string): number {
  let at = text.lastIndexOf(sign);
  while (at > 0 && (text[at - 1] === ' ' || (sign === '_' && isWordCharacterAt(text, at + 1))))
    at = text.lastIndexOf(sign, at - 1);
  return at;
}

/** For the text of a link. */
export const escapeBrackets = (text: string): string => text.replace(/[[\]]/g, '\\$&');

export function escapeLineStarts(text: string): string {
  return MAY_START_MARKUP.test(text) ? text.replace(LINE_START, '\\$&').replace(NUMBERED, '$1\\$2') : text;
}

/** Page text for a line of our own, such as a title or a note. */
export const escapeText = (text: string): string => escapeInline(text.replace(/\s+/g, ' '));

/** A run of backticks longer than any in the text. */
export function fenceFor(text: string, shortest: number): string {
  let length = shortest;
  if (text.includes('`')) for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return '`'.repeat(length);
}
