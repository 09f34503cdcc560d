// Questions: whether the answer survives when a page is cut to 500 tokens for a query.
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { mean, termsOf, withoutLinks } from '../../metrics.ts';
import { hasFields, readLines, readNamedPage } from '../json-lines.ts';
import type { Suite } from '../suite.ts';

interface Question {
  page: string;
  query: string;
  answer: string;
  /** Guessed without seeing the page. */
  keywords?: string[];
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
    const withKeywords: boolean[] = [];
    let overLimit = 0;
    for (const { page, query, answer, keywords } of readLines<Question>(path)) {
      const { html, url } = await readNamedPage(path, page);
      const opened = await library.openPage({ kind: 'html', html, url });
      const isAnswered = async (keywords?: string[]): Promise<boolean> => {
        const { markdown } = await opened.sieve({ query, keywords, maxTokens: MAX_TOKENS });
        // The reference tokenizer counts, so that a fault in ours cannot hide itself.
        const fits = countTokens(markdown, { disallowedSpecial: new Set() }) <= MAX_TOKENS;
        if (!fits) overLimit++;
        return fits && asPhrase(withoutLinks(markdown)).includes(asPhrase(answer));
      };
      answered.push(await isAnswered());
      if (keywords) withKeywords.push(await isAnswered(keywords));
    }
    return {
      answered: mean(answered),
      withKeywords: withKeywords.length > 0 ? mean(withKeywords) : undefined,
      overLimit,
    };
  },
};
