// What a table header, a term or a key says about the values under it: "Weight (lb / kg)", "Выручка, млн руб.".
import { isEastAsian } from './characters.ts';
import { isMoney, isSharedCurrency, type Locale } from './locale.ts';
import { matchAt } from './numeral.ts';
import { leadingRate, readRate } from './rate.ts';

export interface Measure {
  unit: string | undefined;
  power: number;
  rate: string;
}

const LONGEST_HEADER = 120;
const FILLER = /(?:(?:in|en|em|w|в|of|de|di) (?=\S)|d['’]|(?:単位|单位|單位|units?) ?: ?|[ .,])*/iy;
const THOUSANDS = /['’]?000s?/y;
const PERCENT_OF = /^% ?(?:of|de|del|do|di|der|des|du|от|[a-z]{3,})/i;
/** Alone, these name a column of dates or limits, not of durations. */
const NO_UNIT_ALONE = /^(?:.|min\.?|in|pp|second|bar|ha|go|to|mo|sec|cup|bit|token|request|pixel|volt|peso|real|kr|PHP|CAD|HP|PS|gr|el|tl|ms|mi|gb|tb|pb|cv|ch|ft|pct|[A-Z]\.)$/i;
const PLURAL_SPAN = /^(?:days|weeks|months|tage|wochen|monate|jours|semaines|días|meses|giorni|mesi|дней|dni)$/i;

const COUNT_AND_SHARE = /\b(?:n|no\.?|number|count) ?\(%\)/i;
/** The letter in brackets only shortens the name. */
const ABBREVIATED = /^(?:wins?|won|loss(?:es)?|lost|assists?|away|width|goals?|ties?|victorias|v[ií]t[oó]rias) ?\([WLAVT]\)/i;

/** Reads a text that holds nothing but a unit, a scale or a rate, in any order. */
function readMeasure(text: string, locale: Locale): Measure | undefined {
  const { lexicon } = locale;
  const measure: Measure = { unit: undefined, power: 0, rate: '' };
  for (let at = 0; ; ) {
    at += matchAt(FILLER, text, at)?.[0].length ?? 0;
    if (at >= text.length) return measure.unit || measure.power || measure.rate ? measure : undefined;
    const word = measure.unit ? undefined : lexicon.find('units', text, at);
    const scale = lexicon.find('scales', text, at);
    const thousands = matchAt(THOUSANDS, text, at);
    const scalesMoney = scale && (isMoney(measure.unit ?? '') || /^ ?(?:[$€£¥]|[A-Z]{3})/.test(text.slice(scale.end)));
    if (thousands) {
      measure.power += 3;
      at += thousands[0].length;
    } else if (scale && (scale.spelling.length > 2 || scalesMoney || isEastAsian(text.charCodeAt(at))) && scale.end >= (word?.end ?? 0)) {
      measure.power += Number(scale.meaning);
      at = scale.end;
    } else if (word) {
      const { meaning, spelling } = word;
      if (/^(none|degree|kilo|won)$/.test(meaning) || /^[BCFwv]$|^ポイント$/.test(spelling)) return undefined;
      measure.unit = meaning === 'pound' ? 'lb' : isSharedCurrency(meaning) ? locale.currencies[meaning] : meaning;
      at = word.end;
    } else {
      const rate = readRate(text, at, measure.unit ?? 'XXX', locale);
      if (!rate.suffix) return undefined;
      measure.rate += rate.suffix;
      at = rate.end;
    }
  }
}

/** "Price per month", "月額料金". */
function rateWithin(header: string, locale: Locale): string {
  const marker = /(?:^| )(?=(?:per|pro|par|por|je|в|al|za) )|(?=\/)/i.exec(header);
  const plain = header.replace(/ ?[([].*/, '');
  return (marker && readRate(header, marker.index, 'XXX', locale).suffix) || leadingRate(plain, plain.length, locale);
}

/** The places where a header may state its unit, the likeliest first. */
function candidates(header: string): string[] {
  const bracketed = Array.from(header.matchAll(/[([【]([^()[\]【】]+)[)\]】]/g), (match) => match[1])
    .filter((text) => !ABBREVIATED.test(header) || text.length > 1)
    .reverse();
  const plain = header.replace(/ ?[([【][^()[\]【】]*[)\]】]|[:*]+$/g, '');
  const tail = /(?:, ?| (?=(?:in|en|em|w|в) ))(?![A-ZА-Я]\.)(.+)$/.exec(plain)?.[1];
  const symbol = /(?: |(?<=[\u4e00-\u9fff])\/)([$€£¥%]\S*|°[CF]|kg|k?m²?|cm|mm|lbs?|kWh?|USD|EUR|GBP|[万亿]?元)$/.exec(plain)?.[1] ?? (PERCENT_OF.test(plain) ? '%' : undefined);
  const afterComma = bracketed.flatMap((text) => text.split(/[,;] /).filter((part) => part !== text));
  return [...bracketed, ...afterComma, tail, symbol].filter((text) => text !== undefined);
}

function wholeHeader(header: string, locale: Locale): Measure | undefined {
  const name = header.replace(/:$/, '');
  if (NO_UNIT_ALONE.test(name) && !/^[%$€£¥円]$/.test(name)) return undefined;
  const measure = readMeasure(name, locale);
  const dated = /^(day|week|month|year)$/.test(measure?.unit ?? '') && !PLURAL_SPAN.test(name);
  return dated || /^(?:hour|minute|時間|hora|heure|ora|час|godzina)$/i.test(name) || !(measure?.unit || measure?.power) ? undefined : measure;
}

/** One measure for all of a cell's values, or one for each if the header has as many parts as the cell has `values`. */
export function measuresOf(header: string, values: number, locale: Locale): Measure[] {
  if (!header || header.length > LONGEST_HEADER || COUNT_AND_SHARE.test(header)) return [];
  const texts = candidates(header);
  // "Weight kg (lb)" over "1,200 (2,646)"
  const paired = values === 2 ? /(?:^|[ ,(])([^\s(),]+) ?\(([^()]+)\)+$/.exec(header)?.slice(1).map((part) => readMeasure(part, locale)) : undefined;
  if (paired?.[0]?.unit && paired[1]?.unit) return [paired[0], paired[1]];
  if (values > 1) {
    for (const text of [...texts, header]) {
      const parts = text.split(text.includes(' / ') ? ' / ' : /[/|]/);
      if (parts.length !== values) continue;
      const measures = parts.map((part) => readMeasure(part.trim(), locale) ?? (text === header ? measuresOf(part.trim(), 1, locale)[0] : undefined));
      // km/h over "50/80" is still one unit.
      const isRate = !text.includes(' / ') && /_per_(s|min|h|day|week|month|year)$/.test(readMeasure(text, locale)?.rate ?? '') || (isMoney(measures[0]?.unit ?? '') && measures[1]?.unit && !isMoney(measures[1].unit));
      if (!isRate && measures.every((measure) => measure !== undefined)) return measures;
    }
  }
  let measure: Measure | undefined;
  for (const text of texts) measure ??= /^in\.?$/.test(text) ? { unit: 'in', power: 0, rate: '' } : readMeasure(text, locale);
  measure ??= wholeHeader(header, locale);
  // "Weight (lb/kg)" over one value could be either.
  if (measure && /^(lb_per_kg|kg_per_lb|oz_per_g|g_per_oz|mi_per_km|km_per_mi|ft_per_m|m_per_ft|kW_per_hp|hp_per_kW|kJ_per_kcal|kcal_per_kJ)$/.test(`${measure.unit}${measure.rate}`)) return [];
  const rate = measure?.rate || (!measure?.unit || isMoney(measure.unit) ? rateWithin(header, locale) : '');
  return measure || rate ? [{ unit: measure?.unit, power: measure?.power ?? 0, rate }] : [];
}
