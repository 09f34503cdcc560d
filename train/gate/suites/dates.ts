// Dates: whether a sentence gives exactly its labelled dates, in order.
import { isDeepStrictEqual } from 'node:util';
import { mean } from '../../metrics.ts';
import { hasFields, readLines } from '../json-lines.ts';
import type { Suite } from '../suite.ts';

interface Sentence {
  lang: string;
  text: string;
  dates: string[];
}

export const dates: Suite = {
  name: 'dates',
  accepts: (path) => hasFields(path, 'text', 'dates'),
  async measure(path, { library }) {
    const isExact = (sentence: Sentence): boolean => {
      const found = library.scanDates(sentence.text, { language: sentence.lang }).map(({ date }) => date);
      return isDeepStrictEqual(found, sentence.dates);
    };
    return { exact: mean(readLines<Sentence>(path).map(isExact)) };
  },
};
