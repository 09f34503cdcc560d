// Questions: whether the answer survives when a page is cut to 500 tokens for a query.
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { mean, termsOf, withoutLinks } from '../../metrics.ts';
import { hasFields, readLines, readNamedPage } from '../json-lines.ts';
import type { Suite } from '../suite.ts';

interface Question {
  page: string;
  query: string;
  answer: string;
}

const MAX_TOKENS = 500;

/** Padded, so that one phrase is found in another only as whole words. */
const asPhrase = (text: string): string => ` ${termsOf(text).join(' ')} `;

export const questions: Suite = {
  name: 'questions',
  lessIsBetter: ['overLimit'],
  accepts: (path) => hasFields(path, 'page', 'query', 'answer'),
  async measure(path, { library }) {
    const answered: boolean[] = [];
    let overLimit = 0;
    for (const { page, query, answer } of readLines<Question>(path)) {
      const { html, url } = await readNamedPage(path, page);
      const { markdown } = await library.sieve({ kind: 'html', html, url }, { query, maxTokens: MAX_TOKENS });
      // The reference tokenizer counts, so that a fault in ours cannot hide itself.
      const fits = countTokens(markdown, { disallowedSpecial: new Set() }) <= MAX_TOKENS;
      if (!fits) overLimit++;
      answered.push(fits && asPhrase(withoutLinks(markdown)).includes(asPhrase(answer)));
    }
    return { answered: mean(answered), overLimit };
  },
};
