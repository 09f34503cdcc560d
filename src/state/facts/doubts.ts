// Many unit spellings are also words, names or parts of dates. Each such spelling has a test of its surroundings here.
import { textBefore } from './characters.ts';
import type { Word } from './lexicon.ts';
import { isSharedCurrency, type Locale } from './locale.ts';

/** A number and the unit-like word after it. */
export interface Site {
  text: string;
  /** Where the number starts, or the series that it closes. */
  start: number;
  numberEnd: number;
  value: number;
  scaled: boolean;
  /** The number closes a product such as 4 × 6. */
  dimension: boolean;
  word: Word;
  locale: Locale;
}

interface Clues extends Site {
  before: string;
  after: string;
  /** Nothing stands between number and unit. */
  glued: boolean;
  whole: boolean;
}

/** Whether the word is the unit; or the unit that it stands for instead. */
type Test = (clues: Clues) => boolean | string;

const nearby = ({ text, start, word }: Site, cue: RegExp): boolean => cue.test(text.slice(Math.max(0, start - 60), word.end + 40));

/** The text ends in a product's or place's name, so that a number after it belongs to that name. */
export const endsInName = (before: string): boolean =>
  /(?:[\w,] [A-Z][A-Za-z]+|[a-z][A-Z][A-Za-z]*|[A-Z]{2}) $/.test(before);

export const looksLikeYear = (value: number, written: string): boolean => value > 1800 && value < 2100 && /^\d{4}$/.test(written);

const LOCATOR =
  /(?:^|[^a-zà-ÿа-я])(?:junction|exit|route|highway|hwy|room|gate|platform|apt|suite|flat|seat|row|grade|class|section|chapter|figure|fig|table|article|art|abs|nr|no|n°|version|§|№|дом|д|корпус|кв)\.? ?$/i;
const TIME_CUE = /\b(?:for|every|within|after|than|takes?|took|lasts?|wait|timeout|exceeds?|about|around|under|only|just|max|to|at|is|of)[: ]+$|[:=(~<>] ?$/i;
const HEAT_CUE =
  /temp[eé]r|°[CF]|oven|bake|heat|cool|warm|cold|fever|freez|boil|weather|ofen|umluft|hitze|heiß|kalt|kält|wärm|frost|back|kühl|fieber|unter null|wasch|minus|four\b|chauff|horno|forno|calor|m[áaí][xns]+im|piekarnik|piecz|ciepł|mroz|темпер|мороз|тепл|духовк|温|溫|暑|熱|热|オーブン|烤箱|氷点下|零下/i;
const ELECTRIC_CUE = /\d ?(?:k?[VWВ]|Вт)|amp|current|charg|fuse|breaker|circuit|output|input|power|strom|sicherung|courant|corrente|corriente|prąd|ток|電|电/i;
const MONEY_CUE = /cost|pric|pa(?:y|id)|worth|fine[ds]|spen[dt]|fee|salar|earn|rais|fund|budget|invest|revenue|profit|sterling|[£$€]|kost|preis|zahl|wert|precio|preço|cuest|стои|цен|koszt|円|価/i;
const WEIGHT_CUE = /weigh|heavy|kilo|kg|wieg|gewicht|pes[oa]|вес|waż|重/i;

function closesQuote({ text, start }: Site, marks: RegExp): boolean {
  return marks.test(textBefore(text, start, 160));
}

const inches: Test = ({ after, glued, dimension, locale, value, before }) => {
  if (/^-(?:\d|one)|^ ?\d/.test(after) && !/^ \d+(?:\.\d+)? ?[cm]m/.test(after)) return false;
  if (glued) return true;
  if (locale.language !== 'en' && locale.language !== '') return dimension && !/^ [a-z]/i.test(after);
  const closed = /^(?:[,;)/]|\.| ?[(×|]| [x/–-] |$| (?:wide|long|tall|high|deep|thick|diameter|screen|display|by \d|to \d+ in|in |of (?:rain|snow)))/;
  return closed.test(after) || (dimension && !/^ the\b/.test(after)) || (/\d(?:ft|'| ft\.?) $/.test(before) && value < 12);
};

const inchMark: Test = (clues) =>
  (clues.glued || /^(?:$| ?[x×])/.test(clues.after)) && !looksLikeYear(clues.value, String(clues.value)) && !closesQuote(clues, /(?:(?:^|[\s(=:[,>])"(?![\s,.])|[“„])(?:[^"“”]|\d["”])*$/);

const footMark: Test = (clues) =>
  clues.glued && /^(en|)$/.test(clues.locale.language) && clues.value < 1000 && !/^[a-wyz]/.test(clues.after) &&
  !/°/.test(clues.before.slice(-5)) && !closesQuote(clues, /(?:(?:^|[\s(=[])'|‘)(?:[^'’]|[a-z]['’][a-z])*$/);

const seconds: Test = ({ before, after, glued, whole, value }) => {
  if (!glued || !whole) return !/^\.? ?\d/.test(after) || !whole;
  if (value >= 1000 || value === 0 && !/\dm ?$/.test(before) || /^,? (?:and |or )?\d0s/.test(after) || /\btop $/i.test(before) || endsInName(before) || /\b(?:the|her|his|their|my|your|our|early|late|mid|low|high|upper|\d0s,?(?: and| or)?)[ -]$|['’]$/i.test(before)) return false;
  return /\d ?(?:m|min) ?$/.test(before) || TIME_CUE.test(before) ? !(value >= 70 && value <= 90 && value % 10 === 0 && /(?:of|to) $/.test(before)) : value > 9 && value < 100 && (value % 10 !== 0 || value <= 30 || before === '');
};

const metres: Test = ({ before, after, glued, locale }) => {
  if (/\d ?h(?:rs?)? ?$/.test(before) || /^ \d\d?s\b/.test(after)) return 'min';
  if (/^ ago/.test(after)) return false;
  if (!glued || locale.decimalComma) return true;
  // British news writes millions so.
  return !/^ (?:read|people|children|men|women|(?!across|cables|lengths|intervals|is|as|was|has|plus|radius|series)[a-z]+s)\b/.test(after);
};

const pounds: Test = (clues) => {
  if (/^ (?:of|de) /.test(clues.after) && !clues.scaled) return 'lb';
  if (nearby(clues, WEIGHT_CUE)) return 'lb';
  if (clues.scaled) return /^ of /.test(clues.after) ? 'lb' : 'GBP';
  if (/(?:costs?|costing|paid|pay|worth|fined|spent|priced at)(?: \w+)? $/.test(clues.before)) return 'GBP';
  return /^(en|es)$/.test(clues.locale.language) || !nearby(clues, MONEY_CUE) ? 'lb' : 'GBP';
};

const heat: Test = (clues) => nearby(clues, HEAT_CUE) && !endsInName(clues.before);

/** Outside English, bare degrees of heat are Celsius. */
const degrees: Test = (clues) =>
  !/^(en|)$/.test(clues.locale.language) && clues.word.spelling !== 'º' && clues.value <= 300 && nearby(clues, HEAT_CUE) &&
  !nearby(clues, /fahrenheit|華氏|华氏|winkel|angle|ángulo|угол|углом|角度/i) && 'celsius';

const amperes: Test = (clues) =>
  (clues.glued || !/^ ?[A-Za-zА-я]/.test(clues.after) || (!clues.whole && !/^ [A-Z][a-z]/.test(clues.after)) || /^ (?:at|max|and|or|fuse|при|и)\b/.test(clues.after)) && (!clues.whole || nearby(clues, ELECTRIC_CUE));

const notAnAddress: Test = ({ after }) => !/^\.? (?:[A-Z][a-z]+|\d+\w\w) (?:St|Ave|Rd|Road|Blvd|Dr|Street|Avenue)/.test(after);

const russianSeconds: Test = ({ before, after, whole }) =>
  !whole || /(?:за|через|течение|кажд..|около|менее|более|время[^.]*|задержк[^.]*|мин\.?) $/i.test(before) || /^(?:[,;)]|$)/.test(after);

/** 15日 is a day of the month and 24年 a year, unless the words around make them a span of time. */
const spanOfTime = ({ before, after }: Clues): boolean =>
  /^(?:以[内上下來来]|[内內后後前分来來]|程度|ほど|くらい|ぐらい|近く|余り|ぶり|連続|连续|保証|保修|质保|契約|半|間|间|多|左右|おき|ごと|かか|経|続|を超|未満|無料|免费|的时间|时间|历史|期|にわた|ローン|の歴史|史|が[経過]|を要)/.test(after) ||
  /(?:[約约近]|最[大短長长]|過去|过去|平均|連続|连续|期間|期限|納期|保証|寿命|築|創業|勤続|懲役|徒刑|为期|历时|超过|长达|わずか|あと|戦後|から)[はが: ]*$/.test(before);

/** キロ is kilograms or kilometres, as its clause tells. */
const kilos: Test = ({ before, after }) => {
  const clause = `${before.replace(/.*[、。]/, '')}キロ${after.replace(/[、。].*/, '')}`;
  const weighs = /体重|重さ|重量|減量|痩|太っ|コメ|肉/.test(clause);
  return weighs !== /速|距離|全長|延長|離れ|沖|走|歩|深さ|半径|区間|キロ(?:先|地点|圏)|[東西南北]/.test(clause) && (weighs ? 'kg' : 'km');
};

const TESTS: Record<string, Test> = {
  in: inches,
  '"': inchMark,
  '”': inchMark,
  "''": inchMark,
  "'": footMark,
  '’': footMark,
  '′': footMark,
  '″': ({ before }) => !/°/.test(before.slice(-9)),
  s: seconds,
  m: metres,
  g: ({ after, value }) => value > 6 || !/^[ /](?:network|lte|wi-?fi|speed|phone|signal|data|connect|coverage|\dg)/i.test(after),
  t: ({ before, after, text, numberEnd }) => !endsInName(before) && (text[numberEnd] !== '-' || /^[- ]/.test(after)),
  Rs: () => false,
  RM: () => false,
  L: ({ before, after, whole, value }) => !/^ ?[x×] ?\d/.test(after) && !(whole && value > 100 && endsInName(before)),
  ML: ({ glued, after }) => glued || !/^ [a-z]/.test(after),
  ha: ({ after, locale }) => !/^(es|it|sv|nb|no)$/.test(locale.language) || !/^ (?!de |di |en |y |e |a |per |por )[a-z]/.test(after),
  C: heat,
  F: heat,
  B: (clues) => !clues.glued && nearby(clues, /byte|[KMG]i?B|size|memory|header|payload/i),
  A: amperes,
  А: amperes,
  v: ({ glued }) => glued,
  W: (clues) => notAnAddress(clues) && !/^ ?[x×] ?\d|^ ?[-–] ?\d+ ?L/.test(clues.after) && !/\d ?[LHD] ?[x×] ?$/.test(clues.before),
  w: ({ glued, after }) => glued && !/^\/| ago/.test(after),
  В: ({ after, glued, whole }) => glued || !whole || !/^ [а-яё]/i.test(after) || /^ (?:и|или|при|до|на|в|с|пост\S*|перем\S*) /.test(after),
  bar: ({ after, whole, locale }) => !whole || locale.language !== 'en' || !/^ (?:of (?!pressure)|chart|graph|stool|soap)/i.test(after),
  cup: ({ text, word, after }) => text[word.end - 4] !== 'C' || /^ \w/.test(after),
  pp: (clues) => !/^\.? ?\d/.test(clues.after) && (!clues.whole || nearby(clues, /%/)),
  bps: (clues) => nearby(clues, /baud|bit|serial|modem|speed/i),
  second: ({ after, value, text, word }) => text[word.end - 1] === 's' || value < 1000 && !/^[ -](?:place|round|half|year|grade|generation|time)/.test(after),
  won: (clues) => clues.scaled && 'KRW',
  real: ({ value }) => value < 2,
  lei: ({ locale }) => !/^(it|pt)$/.test(locale.language),
  mi: ({ locale }) => /^(en|)$/.test(locale.language),
  pound: pounds,
  degree: degrees,
  kilo: kilos,
  ポイント: (clues) => nearby(clues, /%|率/) && !nearby(clues, /還元|付与|貯ま|指数/),
  с: russianSeconds,
  г: ({ before, after, value, whole }) =>
    !(whole && value > 999 && value < 2100 && (value % 50 !== 0 || /(?:^|[ (])(?:в|с|до|к|[а-я]+(?:бря|ря|ля|та|мая|ня)) $/i.test(before) && after[0] === '.')) && !/^\. ?(?:до )?н\. ?э/.test(after),
  т: ({ before, after, whole }) => !(whole && after[0] === '.' && /(?:^| )в $/i.test(before)),
  р: ({ after }) => !/^-/.test(after),
  м: ({ text, numberEnd }) => text[numberEnd] !== '-',
  roku: ({ whole }) => !whole,
  dnia: ({ whole }) => !whole,
  分: ({ before, after }) => !/\d[時时点點度] ?$/.test(before) && !/^(?:の ?\d|之)/.test(after),
  분: ({ before }) => !/\d시 ?$/.test(before),
  秒: ({ before }) => !/\d[時时点點] ?\d+分 ?$/.test(before),
  日: (clues) => !/月 ?$/.test(clues.before) && (clues.value > 31 || !clues.whole || spanOfTime(clues) || /^で|^$/.test(clues.after) && clues.locale.language === 'ja' && !/[年月]/.test(clues.before) && clues.value > 1 || /\d泊$/.test(clues.before)),
  年: (clues) =>
    !/^ ?\d+ ?[月組]|^[\d一二三四]+(?:季度|学期)/.test(clues.after) && !/(?:令和?|平成?|昭和?|大正|明治|民[國国]|紀元前|公元前?|西暦|[小中高大]学?校?|['’]) ?$/.test(clues.before) &&
    (clues.value > 300 && !clues.scaled ? clues.value % 100 === 0 && clues.value !== 2000 && spanOfTime(clues) : clues.value <= 15 || (clues.value >= 30 && clues.value <= 50) || clues.value >= 100 || clues.locale.language === 'zh' || clues.scaled || spanOfTime(clues)),
  년: ({ value, after }) => value <= 15 && !/^ ?\d+월/.test(after),
};

const CLOCK_CUE: Record<string, RegExp> = {
  fr: /(?:^|[ '’(])(?:à|vers|dès|avant|après|partir de) $/i,
  es: /\b(?:a|desde|hasta|de|entre|y|sobre|hacia) las? $/i,
  pt: /(?:^| )(?:às?|as|das|pelas) $/i,
  it: /\b(?:alle|dalle|ore) $/i,
  de: /\b(?:um|ab|gegen) $/i,
  nl: /\b(?:om|vanaf|rond|van|tot|tussen) $/i,
  ru: /(?:^| )(?:в|к|с) $/i,
  en: /\b(?:at|by|from) $/i,
};

function isClockTime({ before, after, value, word, locale, text, numberEnd, glued }: Clues): boolean {
  if (locale.decimalComma && /\d\.\d\d$/.test(textBefore(text, numberEnd, 4))) return true;
  if (locale.language === 'en') return /\b[012]\d[0-5]\d$/.test(textBefore(text, numberEnd, 5)) && CLOCK_CUE.en.test(before) && word.spelling === 'hrs';
  if (value > 24 || !Number.isInteger(value)) return false;
  if (/^ (?:утра|вечера|ночи|дня|du matin|du soir|da manhã|da tarde|da noite)/.test(after)) return true;
  if (locale.language === 'de' && word.spelling !== 'h') return false;
  const upTo = /jusqu['’]à $/i.test(before) && /^ d['’e]/.test(after);
  if (!upTo && CLOCK_CUE[locale.language]?.test(before)) return true;
  // French and Portuguese write the time of day as 18h or 18 h 30.
  if (word.spelling !== 'h' || !/^(fr|pt)$/.test(locale.language)) return false;
  if (/\b(?:de|entre) $/i.test(before) && /^ (?:à|et|às) \d\d? ?h/.test(after)) return true;
  const lasts = /(?:\b(?:en|pendant|durant|sous|environ|em|por|durante|moins de|plus de|cerca de)|dur[ée]\S*|autonomi\S+|temps[^.]*|tempo[^.]*|repos\S*|cuisson)(?: de| ?:)? $/i.test(before);
  return /^ \d\d(?! ?m)/.test(after) || (glued && value !== 24 && !lasts && !/^ d['’e]/.test(after));
}

/** In a line of its own, "3 days ago" is the date of a post. */
const isStamp = ({ text, before, after }: Clues): boolean =>
  text.length < 60 &&
  (/^(?:,? \d+ \w+)?\.? (?:ago|назад|temu|fa|atrás|geleden)(?:$|[ .,)])|^前(?![\u3040-\u309f,、])/.test(after) ||
    /(?:^|[·|•(-] ?)(?:vor|hace|il y a|há) $/i.test(before));

/** Ordinals, years and times of day, which stand before the same words as durations do. */
function namesAMoment(clues: Clues): boolean {
  const { text, start, numberEnd, value, word, before, after, scaled } = clues;
  const written = text.slice(Math.max(start, numberEnd - 4), numberEnd);
  if (/第 ?$/.test(before)) return true;
  if (word.meaning === 'h' && isClockTime(clues)) return true;
  if (word.meaning === 'min' && /\d(?:h| h | ?ч\.? | часов )$/.test(before) && /(?:^| )(?:à|às|в) \d+\D+$/i.test(before)) return true;
  if (isStamp(clues)) return true;
  if (scaled || !/^(day|week|month|year)$/.test(word.meaning)) return false;
  if (/^(?:год|года|rok)$/.test(word.spelling) && value > 200) return true;
  return looksLikeYear(value, written) && (value % 100 !== 0 || !/s$|[ne]$|лет|lat/.test(text.slice(numberEnd, word.end)));
}

/** The unit that the word stands for here, if it is one. */
export function settleUnit(site: Site): string | undefined {
  const { text, start, numberEnd, word, locale, value } = site;
  const { meaning, spelling } = word;
  if (meaning === 'none') return undefined;
  if (meaning === 'percent') return spelling === '%' && /^[\dA-F]{2}/.test(text.substr(word.end, 2)) ? undefined : meaning;

  const before = textBefore(text, start, 40);
  const after = text.substr(word.end, 30);
  const glued = word.end - spelling.length === numberEnd;
  const clues = { text, start, numberEnd, value, scaled: site.scaled, dimension: site.dimension, word, locale, before, after, glued, whole: Number.isInteger(value) };
  const letter = spelling.length === 1 && /[A-Za-zА-я]/.test(spelling);
  // "3 A-roads", "2 l’an", "5 m.p.h.", "gate 4 A"
  if (letter && (LOCATOR.test(before) || /^['’&+]|^\.[a-z]\./i.test(after) || (text[numberEnd] === ' ' && /^-[A-Za-zА-я]/.test(after) && spelling !== 'm'))) return undefined;
  if (/^(s|min|h|day|week|month|year)$/.test(meaning) && namesAMoment(clues)) return undefined;
  // "In 2023 dollars", "the 2024 Euro"
  if (spelling.length > 2 && looksLikeYear(value, text.slice(start, numberEnd)) && value % 50 !== 0) {
    const rareCode = /^[A-Z]{3}$/.test(spelling) && !/USD|EUR|GBP|CHF|JPY|PLN|RUB/.test(spelling);
    if (rareCode || /(?:\b(?:in|the|constant|since|en|im|seit|nel)|©) $/i.test(before)) return undefined;
  }

  const verdict = ((meaning === 'kg' ? undefined : TESTS[spelling]) ?? TESTS[/^(pound|degree|kilo|won)$/.exec(meaning)?.[0] ?? ''])?.(clues) ?? true;
  if (verdict !== true) return verdict || undefined;
  return isSharedCurrency(meaning) ? locale.currencies[meaning] : meaning;
}
