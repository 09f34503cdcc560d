// Selection and metadata: the main text, title, author and date of labelled pages.
import { corpusIds, type Gold, isPageCorpus, readLabels, readPage } from '../../../bench/corpus.ts';
import { type PageScore, pageFigures, scorePage } from '../../page-score.ts';
import type { Suite } from '../suite.ts';

const labelsText = (gold: Gold): boolean => Boolean(gold.main_content || gold.with?.length);

export const pages: Suite = {
  name: 'pages',
  crossValidated: true,
  lessIsBetter: ['collapsed', 'silent', 'warnedThoughGood', 'emptyHeading', 'dateOnUndated'],
  accepts: (path) => isPageCorpus(path) && corpusIds(path).some((id) => labelsText(readLabels(path, id).gold)),
  async measure(path, { extract }) {
    const scores: PageScore[] = [];
    for (const id of corpusIds(path)) {
      const page = await readPage(path, id);
      scores.push(scorePage(await extract(page), page));
    }
    return pageFigures(scores);
  },
};
