// Linked numbers: a range becomes one quantity, and a change, a choice or the sides of a box share their unit.
import type { Amount } from './amount.ts';
import { textBefore } from './characters.ts';
import { endsInName, looksLikeYear } from './doubts.ts';
import type { Locale } from './locale.ts';
import { timesTenTo } from './numeral.ts';

export type Link = 'dash' | 'to' | 'into' | 'and' | 'or' | 'by' | 'slash' | 'comma' | 'tolerance';

export interface Quantity extends Amount {
  max?: number;
}

const BETWEEN = /(?:between|zwischen|tussen|entre|\btra|\bfra|między|между)(?: (?:[a-zé]{1,3}|about|around|roughly|approximately|etwa|rund))?[ '’]+$|(?:介于|介於)$/i;
const FROM = /(?:^|[^a-zа-я])(?:from|von|van|de|del|du|des|desde|da|dal|dai|dagli|dall|dos?|от|od)(?: [a-z]+)?[ '’]+$|[从從由]$/i;
/** Russian and Polish have a "from" of their own for changes. */
const CHANGED_FROM = /(?:^|[ (])(?:со?|ze?) $/i;
const CHANGE =
  /\b(?:increas|decreas|r[io]se|rising|f[ae]ll|drop|gr[eo]w|jump|climb|declin|reduc|rais|cut|lower|improv|upgrad|chang|went|gone|shr[aiu]nk|doubl|tripl|halv|soar|surg|expand|extend|boost|bump|mov(?:e|ing)|switch|slash|hike|(?:up|down)(?= from)|pass(?:[eé]e?s?|er|ant|at[aeio]|ou|ò|a)(?= )|augment|baiss|hauss|chut|grimp|rédui|aument|sub(?:i[óudre]|e)|baj(?:ó|a[rd])|pas(?:ó|a[rdn ])|crec|ca(?:y[óe]|íd|iu)|redu|elev|sal(?:it|e )|sce[ns]|cresc|ridott|cala[tr]|steeg|gestegen|daal)[^.;:]*$/i;
const SPREAD = /\b(?:rang|var[yií]|anywhere|oscil|allant|spann)[^.;:]*$|\b(?:with \w+|priced|costs?|costing|takes?|lasts?) from $/i;
const SIDE_UNIT = /^(mm|cm|m|km|in|ft|yd|mi|px)$/;

type Relation = 'range' | 'shared' | 'apart';

/** Whether a number without a unit is rather a year, a model or a rank that happens to stand before a quantity. */
function standsAlone(text: string, left: Amount, right: Amount, link: Link, locale: Locale): boolean {
  const written = text.slice(left.start, left.end);
  if (link !== 'by' && looksLikeYear(left.value, written) && (left.value % 50 !== 0 || right.value < left.value / 4 || right.value > left.value * 10)) return true;
  const tight = right.start - left.end <= 1;
  if (tight) return false;
  const before = textBefore(text, left.start, 24);
  if (locale.language !== 'de' && endsInName(before)) return true;
  if (link === 'dash' && /(?:^|[a-z] )(?:step|day|week|level|tier|phase|part|option|size|age|schritt|tag|stufe|platz)s? $/i.test(before)) return true;
  const ratio = Math.abs((left.power ? right.value : right.value / 10 ** right.power) / left.value);
  return link !== 'dash' && link !== 'to' && link !== 'by' && left.value !== 0 && !BETWEEN.test(before) && (ratio > 20 || ratio < 0.05);
}

function relate(text: string, left: Amount, right: Amount, link: Link, locale: Locale, listed: boolean): Relation {
  if (Number.isNaN(left.value) || Number.isNaN(right.value)) return 'apart';
  if (left.unit && right.unit && left.unit !== right.unit) return 'apart';
  if (!left.unit && (right.prefixed || standsAlone(text, left, right, link, locale))) return 'apart';
  const unit = left.unit ?? right.unit;
  const before = textBefore(text, left.start, 80);
  const after = text.substr(right.end, 12);
  if (left.unit && !right.unit) {
    // Only a currency reaches forward, and not to the count in "$5 to 10 people".
    const counts = /^ ?[A-Za-z]/.test(after) && !/^ (?:per|an?|each|for|in|on|at|and|or|range|depending|more|extra)\b/.test(after);
    const tight = link === 'dash' && right.start - left.end === 1;
    if (!left.prefixed || (link !== 'dash' && link !== 'to' && !BETWEEN.test(before)) || (counts && !tight && !right.power)) return 'apart';
  }
  switch (link) {
    case 'by':
      return !unit || SIDE_UNIT.test(unit) ? 'shared' : 'apart';
    case 'comma':
      return listed && !left.unit ? 'shared' : 'apart';
    case 'slash':
      return left.unit || /^(day|week|month|year|h)$/.test(unit ?? '') && left.value > right.value ? 'apart' : 'shared';
    case 'and':
      return BETWEEN.test(before) || /^(?:之间|之間|の間)/.test(after) ? 'range' : left.unit ? 'apart' : 'shared';
    case 'to': {
      const changed = CHANGED_FROM.test(before) || /^(?:に|へ|まで(?:[上下増減]|引き))/.test(after) && !/^に(?:な|かけ|わた)/.test(after);
      return changed || (FROM.test(before) && CHANGE.test(before) && !SPREAD.test(before)) ? 'shared' : 'range';
    }
    case 'dash':
      return 'range';
    case 'into':
      return left.unit || FROM.test(before) || !/[a-z]/.test(text.slice(left.end, right.start)) ? 'shared' : 'apart';
    default:
      return text[left.end] === ',' && left.unit ? 'apart' : 'shared';
  }
}

/** Gives `left` what only `right` states: in "$3–5 million a year", the scale and the rate. */
function completed(left: Amount, right: Amount): Amount {
  const scaled = timesTenTo(left.value, right.power);
  const takesScale = !left.power && right.power > 0 && (!left.unit || left.prefixed) && Math.abs(scaled) < Math.abs(right.value) * (left.value < 1000 && right.value / 10 ** right.power < left.value && left.value > 99 ? 1 : 10);
  return {
    ...left,
    value: takesScale ? scaled : left.value,
    power: takesScale ? right.power : left.power,
    unit: left.unit ?? right.unit,
    rate: left.rate || right.rate,
  };
}

/** `links[i]` stands between `amounts[i]` and the next. A unit usually comes last, so they are joined from the right. */
export function joinSeries(text: string, amounts: Amount[], links: Link[], locale: Locale): Quantity[] {
  const joined: Quantity[] = [amounts[amounts.length - 1]];
  let listed = false;
  for (let index = links.length - 1; index >= 0; index--) {
    const left = amounts[index];
    const right = joined[0];
    const link = links[index];
    if (link === 'tolerance' && (!left.unit || left.unit === right.unit) && !Number.isNaN(left.value)) {
      joined[0] = { ...completed(left, right), end: right.end };
      continue;
    }
    // Between two sizes, as in 6 × 4 to 15 × 6, the sides that meet make no range.
    const betweenSizes = link !== 'by' && (links[index - 1] === 'by' || links[index + 1] === 'by') && left.unit;
    const relation: Relation = betweenSizes ? 'apart' : relate(text, left, right, link, locale, listed);
    listed = relation === 'shared' && link !== 'by';
    // A date, phone number or code: 2024-03-05, 3.1-3-8.
    if (!left.unit && link === 'dash' && right.start - left.end === 1 && (right.max !== undefined || Number.isNaN(left.value) && /^[\d.,:]+$/.test(text.slice(left.start, left.end)) && text[left.start - 1] !== '-' && !/[A-Za-z]/.test(text[left.start - 1] ?? ''))) {
      joined[0] = { ...right, value: Number.NaN };
      continue;
    }
    if (relation === 'apart') {
      joined.unshift(left);
      continue;
    }
    const low = completed(left, right);
    const sameRate = !left.rate || !right.rate || left.rate === right.rate;
    const ascending = low.value < right.value;
    if (relation === 'range' && sameRate && right.max === undefined && (ascending || (right.value < 0 && low.value > right.value))) {
      joined[0] = { ...low, end: right.end, value: Math.min(low.value, right.value), max: Math.max(low.value, right.value) };
    } else if (relation === 'range' && (link === 'dash' || !FROM.test(textBefore(text, left.start, 20)) && link === 'to') && !(left.unit && right.unit)) {
      joined.unshift(left);
    } else {
      joined[0] = { ...right, unit: right.unit ?? left.unit };
      joined.unshift(low);
    }
  }
  return joined;
}
