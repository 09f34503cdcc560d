// Whether the words beside a number make it rough, a bound or a starting price.

import { codeAt, isLetter, textAfter } from '../../lang/characters.ts';
import { languageOf } from '../../lang/tags.ts';
import { addTo } from '../../model/multimap.ts';
import type { Fact } from '../../model/result.ts';
import { isMoney } from './locale.ts';
import type { Quantity } from './series.ts';

type Qualifier = Fact['qualifier'];

/** Words and signs before a number. The longest that fits counts, so `none` holds phrases that only end like one. */
const BEFORE: Record<string, string> = {
  about: `about,around,approximately,approx.,approx,roughly,nearly,almost,an estimated,circa,ca.,~,≈,etwa,rund,ungefähr,\
knapp,ongeveer,environ,près de,aproximadamente,alrededor de,cerca de,unos,około,ok.,около,примерно,почти,約,约,およそ,概ね,약`,
  'at-least': `at least,more than,over,above,no less than,not less than,minimum,minimum of,upwards of,>,>=,≥,mindestens,\
mehr als,minstens,meer dan,au moins,plus de,al menos,más de,pelo menos,mais de,almeno,più di,oltre,co najmniej,ponad,\
не менее,более,свыше,最低,少なくとも,至少,超过,超過,최소`,
  'at-most': `up to,at most,less than,under,below,within,no more than,not more than,maximum,maximum of,max,max.,<,<=,≤,\
bis zu,höchstens,maximal,weniger als,maximaal,jusqu'à,jusqu’à,moins de,hasta,menos de,até,fino a,meno di,maksymalnie,\
не более,менее,最大,最長,最多,上限,不超过,최대`,
  from: `from,from only,from just,starting at,starts at,start at,as low as,ab,vanaf,à partir de,dès,desde,a partir de,\
a partire da,od,от`,
  none: 'up from,down from,reduced from,went up to,gone up to,go up to,goes up to,add up to,adds up to,->,=>,予約,契約,節約,解約,预约,节约',
};
/** Spares most numbers the patterns below. */
const MAY_FOLLOW = /^(?:\+| ?[~\u3000-\ud7ff]| or | and )/;
const AFTER: [Qualifier, RegExp][] = [
  ['about', /^(?: or so\b|前後|程度|ほど|[くぐ]らい|近く|左右| ?정도)/],
  ['at-least', /^(?:\+(?! ?[\w$€£税消])| or (?:more|higher|above)\b| and (?:up|above|over)\b|以上|超| ?이상)/],
  [
    'at-most',
    /^(?: or (?:less|lower|below)\b| and under\b|以[下内內]|未満|まで(?![にの]?[上下増減引落低高達])| ?이[하내])/,
  ],
  ['from', /^(?: ?[~〜](?! ?[¥$]?\d)|から(?:$|[。ごで)])|起|부터)/],
];
const LONGEST_CUE = 16;
/** "Over 3 years" may be the time that something took, and "over 5 GHz" the way that it went. */
const NOT_EXCEEDED = /^(?:s|min|h|day|week|month|year|.?Hz)$/;
/** "From $5 last year to $8" is a change. */
const GOES_TO = /^[^.;]{0,30}? (?:to|auf|à|a|do|до) \D{0,12}\d/;

let cuesByEnd: Map<string, [cue: string, meaning: string][]> | undefined;

function cueEnding(text: string): [cue: string, meaning: string] | undefined {
  if (!cuesByEnd) {
    cuesByEnd = new Map();
    const cues = Object.entries(BEFORE).flatMap(([meaning, list]) =>
      list.split(',').map((cue): [string, string] => [cue, meaning]),
    );
    for (const entry of cues.sort(([a], [b]) => b.length - a.length)) addTo(cuesByEnd, entry[0].slice(-1), entry);
  }
  const isWhole = (cue: string): boolean =>
    !isLetter(cue.charCodeAt(0)) || !isLetter(codeAt(text, text.length - cue.length - 1));
  return cuesByEnd.get(text.slice(-1))?.find(([cue]) => text.endsWith(cue) && isWhole(cue));
}

/** `floor` is where the quantity before this one ends. */
export function qualifierOf(
  text: string,
  { start, end, unit = '', max }: Quantity,
  floor: number,
  language?: string,
): Qualifier {
  const before = text.slice(Math.max(floor, start - LONGEST_CUE - 2), start);
  const after = textAfter(text, end, 50);
  let cueEnd = before.length;
  while (cueEnd > 0 && ': '.includes(before[cueEnd - 1])) cueEnd--;
  const [cue, meaning] = cueEnding(before.slice(0, cueEnd).toLowerCase()) ?? [];
  // A sign between two quantities joins them.
  const isOther = cue === 'over' ? NOT_EXCEEDED.test(unit) : floor > 0 && cue === before.trim() && cue.length < 3;
  // Japanese opens a range at its lower end: ~999円.
  if (cue === '~' && languageOf(language) === 'ja' && !isOther) return 'at-most';
  const stated = isOther || meaning === 'none' ? undefined : (meaning as Qualifier);
  const qualifier =
    stated ?? (MAY_FOLLOW.test(after) ? AFTER.find(([, pattern]) => pattern.test(after))?.[0] : undefined);
  if (qualifier === 'from') return isMoney(unit) && max === undefined && !GOES_TO.test(after) ? qualifier : undefined;
  return qualifier;
}
