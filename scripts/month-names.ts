// Writes src/lang/month-names.json from Intl, whose first use costs too much to pay on every start.
import { writeFileSync } from 'node:fs';
import { foldName } from '../src/lang/months.ts';

// Where two languages spell different months alike, the earlier one wins on pages in neither.
const LOCALES =
  'en en-GB de de-AT fr es es-PE pt it nl pl ru uk cs sk sv da nb fi tr id ms ro hu el bg ca hr sl sr sr-Latn lt lv et he ar ar-SY hi fa bn';

/** Intl knows the nominative and the genitive. These give the forms that follow "in" and "with", and other spellings. */
const OTHER_CASES: Record<string, [RegExp, string][]> = {
  ru: [
    [/[ая]$/, 'е'],
    [/а$/, 'у'],
    [/я$/, 'ю'],
    [/а$/, 'ом'],
    [/я$/, 'ем'],
  ],
  uk: [
    [/[ая]$/, 'і'],
    [/ого$/, 'ому'],
  ],
  pl: [
    [/([^d])a$/, '$1u'],
    [/ego$/, 'ym'],
    [/da$/, 'dzie'],
    [/i?a$/, 'iem'],
    [/([cj])a$/, '$1em'],
  ],
  cs: [
    [/a$/, 'u'],
    [/e$/, 'i'],
  ],
  de: [[/ä/, 'ae']],
  he: [
    [/^/, 'ב'],
    [/^/, 'ל'],
    [/ץ$/, 'ס'],
    [/^(.*)ץ$/, 'ב$1ס'],
  ],
  bn: [
    [/ী$/, 'ি'],
    [/ি$/, 'ী'],
    [/স্ট$/, 'ষ্ট'],
  ],
};

function spell(locale: string, month: number, width: 'long' | 'short'): string[] {
  const date = Date.UTC(2024, month, 15);
  const options = { month: width, timeZone: 'UTC', calendar: 'gregory' } as const;
  return [options, { ...options, day: 'numeric' } as const]
    .flatMap((format) => new Intl.DateTimeFormat(locale, format).formatToParts(date))
    .filter(({ type, value }) => type === 'month' && !/[\d\s]/.test(value))
    .map(({ value }) => value.replace(/[.׳]/g, ''));
}

const joined = (months: string[][]): string => months.map((names) => [...new Set(names)].join(' ')).join('|');

const table: Record<string, { full: string; short: string }> = {};
const locales = LOCALES.split(' ');
for (const language of new Set(locales.map((locale) => locale.slice(0, 2)))) {
  const spellings = (width: 'long' | 'short'): string[][] =>
    Array.from({ length: 12 }, (_, month) =>
      locales.filter((locale) => locale.startsWith(language)).flatMap((locale) => spell(locale, month, width)),
    );
  const inflect = (name: string): string[] => (OTHER_CASES[language] ?? []).map(([from, to]) => name.replace(from, to));
  const full = spellings('long').map((names) => names.flatMap((name) => [name, ...inflect(name)]).map(foldName));
  // People also cut a name after three or four letters, wherever that leaves no doubt.
  const short = spellings('short').map((names, month) => {
    const cuts = full[month].flatMap((name) => [name.slice(0, 3), name.slice(0, 4)]);
    const clear = cuts.filter((cut) =>
      full.every((other, at) => at === month || !other.some((n) => n.startsWith(cut))),
    );
    return [...names.map(foldName), ...clear].filter((name) => !full[month].includes(name));
  });
  table[language] = { full: joined(full), short: joined(short) };
}
writeFileSync('src/lang/month-names.json', `${JSON.stringify(table, null, 2)}\n`);
