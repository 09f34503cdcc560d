// The names of the months, in the languages of month-names.json.
import table from './month-names.json' with { type: 'json' };

type Width = 'full' | 'short';
const NAMES: Record<string, Record<Width, string>> = table;
const lookups = new Map<string, Map<string, number>>();

/** A name in lower case and without accents, which writers often leave out. */
export const foldName = (name: string): string =>
  name
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');

/** Names to month numbers in one language, or under `*` in all of them. */
function lookup(language: string, width: Width): Map<string, number> {
  let months = lookups.get(language + width);
  if (months) return months;
  months = new Map();
  for (const names of language === '*' ? Object.values(NAMES).reverse() : [NAMES[language]]) {
    for (const [index, spellings] of names[width].split('|').entries()) {
      for (const name of spellings.split(' ')) months.set(name, index + 1);
    }
  }
  lookups.set(language + width, months);
  return months;
}

/**
 * The month that a word names, or 0. Pages quote other languages and misstate their own, so foreign names count too.
 * Foreign abbreviations ("set", "out", "ago") are also common words, and count only `withDay` on a page not in English.
 */
export function monthNamed(word: string, language: string, withDay: boolean): number {
  const name = foldName(word);
  const among = (code: string): number | undefined => lookup(code, 'full').get(name) ?? lookup(code, 'short').get(name);
  const near = (Object.hasOwn(NAMES, language) ? among(language) : undefined) ?? among('en');
  if (near) return near;
  if (withDay) return (language === 'en' ? lookup('*', 'full').get(name) : among('*')) ?? 0;
  const shortest = language === 'en' ? 7 : language ? 5 : 3;
  return name.length < shortest ? 0 : (lookup('*', 'full').get(name) ?? 0);
}

/** The first three letters of each month's name, January first, in lower case and without accents. */
export const monthAbbreviations = (language: keyof typeof table): string[] =>
  table[language].full.split('|').map((names) => names.slice(0, 3));

const WORD_BESIDE_NUMBER =
  /(?<=\d(?:\.|st|nd|rd|th|er)? (?:de |of )?)[^\s\d.,;:)]{3,14}|(?<![^\s(])[^\s\d.,(]{3,14}(?=\.? \d)/g;

/** Whether a month's name stands next to a number, as in "5. März" or "March 5". `language` may be empty. */
export const holdsMonthAndNumber = (text: string, language: string): boolean =>
  text.match(WORD_BESIDE_NUMBER)?.some((word) => monthNamed(word, language, true) > 0) ?? false;
