// Dates whose parts carry the words for year, month and day.

import { hanNumber } from '../../lang/han-numerals.ts';
import { matchAt } from '../../lang/match-at.ts';
import { type DateForm, dateRange, isoDate } from './calendar.ts';

/** The year before each era's first. */
const ERAS: Record<string, number> = {
  令和: 2018,
  平成: 1988,
  昭和: 1925,
  大正: 1911,
  明治: 1867,
  民國: 1911,
  民国: 1911,
  R: 2018,
  H: 1988,
  S: 1925,
};

const MARKED =
  /([\d〇○零一二三四五六七八九十百元]{1,4}) ?(?:[年년] ?(?:\([^()]{2,8}\) ?)?|\([^()]{2,8}\) ?年)(\d\d?|[一二三四五六七八九十]{1,2}) ?[月월](?: ?(\d\d?|[一二三四五六七八九十廿]{1,3}) ?[日号號일])?/y;
const RANGE_END = / ?(?:\([^()]{1,4}\))? ?(?:[-–—~〜・、至到]|から|부터) ?(?=\d)/y;
const MONTH_AND_DAY = /(?:(\d\d?) ?[月월] ?)?(\d\d?) ?[日号號일](?![間间])/y;
const ERA_BEFORE = /(?<=(令和|平成|昭和|大正|明治|民[國国]) ?|(?<![A-Za-z])([RHS]))/dy;
const DOTTED_ERA_DATE = /(\d{1,3})[./](\d\d?)[./](\d\d?)(?!\.?\d)/y;
const VIETNAMESE = /(\d\d?) tháng (\d\d?),? (?:năm )?(\d{4})(?!\d)/iy;

const numberOf = (numeral: string): number => (numeral === '元' ? 1 : hanNumber(numeral));

function eraBefore(text: string, at: number): { offset: number; start: number } | undefined {
  const match = matchAt(ERA_BEFORE, text, at);
  const start = (match?.indices?.[1] ?? match?.indices?.[2])?.[0];
  return match && start !== undefined ? { offset: ERAS[match[1] ?? match[2]], start } : undefined;
}

/** 2024年3月5日, 令和元年五月, 2024년 3월 5일, 2024年3月1日～5日. */
export const markedDate: DateForm = ({ text }, at) => {
  const match = matchAt(MARKED, text, at);
  if (!match) return undefined;
  const era = match[1].length < 4 ? eraBefore(text, at) : undefined;
  const year = numberOf(match[1]) + (era?.offset ?? 0);
  const month = numberOf(match[2]);
  const date = isoDate(year, month, match[3] ? numberOf(match[3]) : undefined);
  const first = { date, start: era?.start ?? at, end: at + match[0].length };

  const link = match[3] ? matchAt(RANGE_END, text, first.end) : null;
  const closing = link && matchAt(MONTH_AND_DAY, text, first.end + link[0].length);
  if (!closing) return [first];
  const lastDate = isoDate(year, Number(closing[1] ?? month), Number(closing[2]));
  return dateRange(first, { date: lastDate, start: closing.index, end: closing.index + closing[0].length }, first);
};

/** R6.4.1, 令和6.4.1. */
export const dottedEraDate: DateForm = ({ text, language }, at) => {
  const match = matchAt(DOTTED_ERA_DATE, text, at);
  const era = match && eraBefore(text, at);
  if (!era || (language !== 'ja' && at - era.start === 1)) return undefined;
  const date = isoDate(era.offset + Number(match[1]), Number(match[2]), Number(match[3]));
  return [{ date, start: era.start, end: at + match[0].length }];
};

/** 5 tháng 3 năm 2024. */
export const vietnameseDate: DateForm = ({ text }, start) => {
  const match = matchAt(VIETNAMESE, text, start);
  if (!match) return undefined;
  return [{ date: isoDate(Number(match[3]), Number(match[2]), Number(match[1])), start, end: start + match[0].length }];
};
