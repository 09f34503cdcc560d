// Runs ctxsieve and its peers on the same pages, for quality, tokens and time.
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type CorpusPage, corpusIds, readPage } from '../bench/corpus.ts';
import { PEERS } from '../bench/peers.ts';
import { o200kTokenizer } from '../src/index.ts';
import { estimateTokens } from '../src/tokens/estimate.ts';
import type { Subject } from './gate/suite.ts';
import { type Extraction, scorePage } from './page-score.ts';
import type { PageRow } from './report.ts';

type Extract = Subject['extract'];

async function measure(tool: string, extract: Extract, corpus: string, page: CorpusPage): Promise<PageRow> {
  const started = performance.now();
  // A tool that throws has extracted nothing.
  const found = await extract(page).catch((): Extraction => ({ markdown: '', warnings: ['threw'] }));
  const ms = performance.now() - started;
  return {
    tool,
    corpus,
    id: page.id,
    url: page.url ?? '',
    ...scorePage(found, page),
    rawTokens: estimateTokens(page.html, o200kTokenizer).tokens,
    tokens: o200kTokenizer.count(found.markdown),
    ms,
  };
}

export async function compareTools(corpora: string[], ours: Extract, withPeers: boolean): Promise<PageRow[]> {
  const tools = new Map([['ctxsieve', ours]]);
  for (const [name, peer] of withPeers ? Object.entries(PEERS) : []) {
    const extract = await peer.load();
    tools.set(name, async (page) => extract(page.html, page.url));
  }
  const rows: PageRow[] = [];
  for (const [tool, extract] of tools) {
    for (const corpus of corpora) {
      for (const id of corpusIds(corpus)) {
        rows.push(await measure(tool, extract, basename(corpus), await readPage(corpus, id)));
        // Some garbage is released only between turns of the event loop.
        await setImmediate();
      }
    }
  }
  return rows;
}
