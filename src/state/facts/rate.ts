// What turns a unit into a rate: "per month", "/kWh", "a year", 月額.

import { codeAt, isDigit, isEastAsian, isLetter, skipSpace, textBefore } from '../../lang/characters.ts';
import { matchAt, skip } from '../../lang/match-at.ts';
import { isMoney, type Locale, unitNamed } from './locale.ts';
import { readNumeral, timesTenTo } from './numeral.ts';

export interface Rate {
  /** `_per_user_per_month`, or empty. */
  suffix: string;
  end: number;
}

/** Stands in where a rate is read apart from its sum. */
export const ANY_CURRENCY = 'XXX';

const COUNT_NAMES: Record<number, string> = { 1e3: 'thousand', 1e6: 'million', 1e9: 'billion' };
const NO_BASE =
  /^(none|degree|kilo|won|percent.*|celsius|fahrenheit|in|A|V|B|bar|[A-Z]{3}|dollar|yen|yuan|peso)$|_per_/;
const PLAIN_MEASURE =
  /^(s|min|h|day|week|month|year|night|person|user|seat|kg|g|lb|oz|t|l|gal|m2|ft2|m3|km|mi|acre|ha|kWh|MWh)$/;
/** "10% a year earlier" is no rate. */
const POINTS_IN_TIME =
  / (?:ago|earlier|before|later|prior|after|dernier|suivant|précédent|prochain|anterior|pasado|siguiente|passado|seguinte|scorso|precedente|prima|dopo|zuvor|davor|danach|(?:de |del |di )?\d{4}|de (?:[a-zéû]+ \d{4}))/y;
/** What may stand between a unit and its rate, and between two rates. */
const BETWEEN_RATES = /,(?= per)|\.(?= ?\/| [a-zа-я])/y;
const BEFORE_RATE =
  /\.(?= ?\/| [a-zа-я])| ?\*| (?:or (?:more|less)|and up|HT|TTC|brutto|netto|bruts?|nets?|brutos|netos|lordi|netti|plus VAT|\+ ?VAT)| ?\(?税[込抜別]み?\)?|\+/y;
const NAMED_BASE = /([a-z]{3,14}?)s?(?=,? ?(?:\/|per ))/y;
const COUNTED_THING = / ?(?:(?:input|output|cached|de) )?(?:tokens?|requests?|トークン|токенов)/iy;

const LEADING_BASES: Record<string, string> = {
  秒: 's',
  分: 'min',
  時: 'h',
  时: 'h',
  日: 'day',
  週: 'week',
  周: 'week',
  月: 'month',
  年: 'year',
  월: 'month',
  연: 'year',
  시: 'h',
};
const LEADING_MARKER =
  /(?:([月年日週])額|([時日週月])給|([时時日周月年])薪|([秒分時时])速|([月年])(?:会費|费|費|租|付)|(月)々|毎([秒分時日週月年])|每(.{1,10}?)|(?<![\d年月])1(日)|(?<![\d\u4e00-\u9fffかカヵヶケ])([月年])間?|(시)속|(월|연) )(?:基本|利用|使用|最高|最大)?(?:料金|費用|価格|料|金|收费|费用|租金|只需|仅需|仅|僅|需|可达|达到|高达|达|達|为|為|[はがの約约:) ]|税[込抜別]|わずか|\()*$/;

/** 1人あたり, 100万トークンあたり入力, 1ユーザー(月額): the count, the thing counted, and a few words up to the number. */
const LEADING_BASE =
  /(?:(?<![\d.,])(\d[\d,]*|一|百万)([^\d、。]{1,8}?)|(ユーザー?))(?:あたり|当たり|につき|(?<=ユーザー?|[人名])[ /]?(?=[月年]額))(?:[^\d、。]{0,8}|[^。]{0,4}入力[^。]{2,12}出力[^\d、。]{0,6})$/;

/** "1M tokens", "million", "100 km". */
function readCountedBase(text: string, at: number, unit: string, locale: Locale): Rate | undefined {
  const { lexicon } = locale;
  const numeral = isDigit(codeAt(text, at)) ? readNumeral(text, at, locale) : { value: 1, end: at };
  const scale = lexicon.find('scales', text, skipSpace(text, numeral.end));
  const counts = scale && (numeral.end > at || scale.spelling.length > 2 || matchAt(COUNTED_THING, text, scale.end));
  const larger = counts ? lexicon.find('scales', text, scale.end) : undefined;
  const count = timesTenTo(numeral.value, counts ? Number(scale.meaning) + Number(larger?.meaning ?? 0) : 0);
  const end = counts ? (larger ?? scale).end : numeral.end;
  const word = lexicon.find('units', text, skipSpace(text, end));
  if (COUNT_NAMES[count] && isMoney(unit) && !(word && isMoney(unitNamed(word.meaning, locale) ?? ''))) {
    return { suffix: `_per_${COUNT_NAMES[count]}`, end: skip(COUNTED_THING, text, end) };
  }
  if (!word || end === at) return undefined;
  const perHundred = count === 100 && /^(g|ml|km)$/.test(word.meaning) && !/^(oz|floz|lb|cup|tbsp|mi)$/.test(unit);
  if (perHundred && !(unit === word.meaning && /\/ ?$/.test(textBefore(text, at, 2)))) {
    return { suffix: `_per_100${word.meaning}`, end: word.end };
  }
  return count === 1 && isMoney(unit) && PLAIN_MEASURE.test(word.meaning)
    ? { suffix: `_per_${word.meaning}`, end: word.end }
    : undefined;
}

function readBase(text: string, at: number, unit: string, locale: Locale): Rate | undefined {
  const counted = readCountedBase(text, at, unit, locale);
  const measure = locale.lexicon.find('units', text, at);
  const thing = locale.lexicon.find('bases', text, at);
  const word = thing && thing.end >= (measure?.end ?? 0) ? thing : measure;
  if (counted && counted.end >= (word?.end ?? 0)) return counted;
  if (!word) {
    // Any noun will do between two markers: "$10 per agent per month".
    const named = locale.language === 'en' ? matchAt(NAMED_BASE, text, at) : null;
    return named ? { suffix: `_per_${named[1]}`, end: at + named[0].length } : undefined;
  }
  const base = word.meaning === 'pound' ? 'lb' : word.meaning;
  const monthOrMetre = word.spelling === 'm' && isMoney(unit);
  return NO_BASE.test(base) || base === unit || monthOrMetre ? undefined : { suffix: `_per_${base}`, end: word.end };
}

function readOneRate(text: string, from: number, unit: string, locale: Locale): Rate | undefined {
  const marker = locale.lexicon.find('rates', text, skipSpace(text, from));
  if (!marker) return undefined;
  if (marker.meaning !== 'per' && marker.meaning !== 'each') {
    // "A 20 mg daily dose" and "5% monthly growth" describe their noun; only a sum of money is itself monthly.
    const closes = isMoney(unit) || (locale.language !== 'en' && unit !== 'percent');
    return closes ? { suffix: `_per_${marker.meaning}`, end: marker.end } : undefined;
  }
  const at = skipSpace(text, marker.end);
  const rate = readBase(text, at, unit, locale);
  // Price lists double the marker: "$5 / per user", "$5/monthly".
  if (!rate && marker.spelling === '/' && isLetter(codeAt(text, at))) return readOneRate(text, at, unit, locale);
  if (!rate || marker.meaning === 'per') return rate;
  const plain = PLAIN_MEASURE.test(rate.suffix.slice(5)) && !isDigit(codeAt(text, at)) && rate.end - at > 1;
  const counted =
    /^(за|на|na|za)$/.test(marker.spelling) && isMoney(unit) && !/_(day|week|month|year|h|min)$/.test(rate.suffix);
  // "Grew 5% за год" and "на месяц" give a span, not a rate.
  const span = /^(за|на|za|im|am|el|il|le|la|au|du|o|every)$/.test(marker.spelling) && unit === 'percent';
  return (plain || counted) && !span && !matchAt(POINTS_IN_TIME, text, rate.end) ? rate : undefined;
}

/** The rate that follows a unit ending at `from`. */
export function readRate(text: string, from: number, unit: string, locale: Locale): Rate {
  const rate = { suffix: '', end: from };
  for (let bases = 0; bases < 3; bases++) {
    const next = readOneRate(text, skip(bases === 0 ? BEFORE_RATE : BETWEEN_RATES, text, rate.end), unit, locale);
    if (!next || rate.suffix.includes(next.suffix)) break;
    // Time comes last, so that one rate has one name.
    rate.suffix = /_(h|day|week|month|year)$/.test(rate.suffix) ? next.suffix + rate.suffix : rate.suffix + next.suffix;
    rate.end = next.end;
  }
  return rate;
}

function baseNamed(name: string | undefined, locale: Locale): string {
  if (!name) return '';
  if (Object.hasOwn(LEADING_BASES, name)) return `_per_${LEADING_BASES[name]}`;
  const base = readBase(name, 0, ANY_CURRENCY, locale);
  return base && base.end >= name.length ? base.suffix : '';
}

/** The rate that East Asian text puts before the number: 月額, 時速, 每公斤, 1ユーザーあたり月額. */
export function leadingRate(text: string, start: number, locale: Locale): string {
  const isAfterEastAsian =
    isEastAsian(codeAt(text, start - 1)) ||
    isEastAsian(codeAt(text, start - 2)) ||
    isEastAsian(codeAt(text, start - 3));
  if (!isAfterEastAsian) return '';
  const marked = LEADING_MARKER.exec(textBefore(text, start, 16))
    ?.slice(1)
    .find(Boolean);
  const period = baseNamed(marked, locale);
  const [, count = '1', counted, named] = LEADING_BASE.exec(textBefore(text, start, 36)) ?? [];
  const thing = counted ?? named;
  const base = thing ? baseNamed(count === '1' || count === '一' ? thing : count + thing, locale) : '';
  return base === period ? base : base + period;
}
