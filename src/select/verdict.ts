import type { Block } from '../model/document.ts';
import type { PageType } from '../model/result.ts';
import { bitOf } from './learned/outline.ts';
import type { Scoring } from './learned/score.ts';
import type { Survey } from './learned/survey.ts';

/** The selection in the making. Arrays are indexed by candidate. */
export interface Verdict extends Omit<Scoring, 'rankedTypes'> {
  survey: Survey;
  pageType: PageType;
  kept: Uint8Array;
}

export const CHROME = bitOf('nav') | bitOf('footer') | bitOf('aside') | bitOf('dialog') | bitOf('select');
export const AROUND_CONTENT = CHROME | bitOf('header');
export const CONTROLS = bitOf('button') | bitOf('select') | bitOf('dialog');

export const isWithin = ({ outline }: Survey, block: Block, landmarks: number): boolean =>
  (outline.within[block.container.index] & landmarks) !== 0;

export const linkShare = ({ linkWordsBefore, words }: Survey, at: number): number =>
  (linkWordsBefore[at + 1] - linkWordsBefore[at]) / words[at];

export const isProseAt = ({ proseBefore }: Survey, at: number): boolean => proseBefore[at + 1] > proseBefore[at];

export const isPriceAt = ({ pricesBefore }: Survey, at: number): boolean => pricesBefore[at + 1] > pricesBefore[at];

export function keptWords({ survey, kept }: Verdict, start = 0, end = kept.length): number {
  let words = 0;
  for (let at = start; at < end; at++) if (kept[at]) words += survey.words[at];
  return words;
}
