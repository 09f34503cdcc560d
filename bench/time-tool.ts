// The process in which speed.ts times one tool.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type CorpusPage, corpusIds, evenSample, readPage } from './corpus.ts';
import { PEERS, type Tool } from './peers.ts';
import type { Timing } from './speed.ts';

const WARM_UP_PAGES = 20;
const [name, corpus, limit, dist] = process.argv.slice(2);

const ours = (label: string, options: object): Tool => ({
  label,
  async load() {
    const { sieve } = await import(pathToFileURL(join(dist, 'index.js')).href);
    return (html, url) => sieve({ kind: 'html', html, url }, options);
  },
});

const TOOLS: Record<string, Tool> = {
  ...PEERS,
  ctxsieve: ours('ctxsieve, the whole sieve()', {}),
  query: ours('ctxsieve, with a query and a limit', { query: 'how much does it cost to get started', maxTokens: 500 }),
  events: {
    label: "htmlparser2's bare events",
    async load() {
      const { Parser } = await import('htmlparser2');
      return (html) => {
        new Parser({ onopentag() {}, ontext() {}, onclosetag() {} }).end(html);
        return { markdown: '' };
      };
    },
  },
};

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const extract = await TOOLS[name].load();

/** Each page's time starts where the last one's ended, so nothing falls between them. */
async function time(pages: CorpusPage[]): Promise<Omit<Timing, 'label'>> {
  const marks = [cpuMs()];
  let threw = 0;
  for (const { html, url } of pages) {
    try {
      await extract(html, url);
    } catch {
      threw++;
    }
    // Some garbage is released only between turns of the event loop.
    await new Promise(setImmediate);
    marks.push(cpuMs());
  }
  return { pageMs: pages.map((_, index) => marks[index + 1] - marks[index]), threw };
}

const ids = corpusIds(corpus);
const warmUpIds = evenSample(ids, Math.min(WARM_UP_PAGES, ids.length >> 1));
const unseenIds = ids.filter((id) => !warmUpIds.includes(id));
const [warmUp, unseen] = await Promise.all(
  [warmUpIds, evenSample(unseenIds, Number(limit))].map((some) => Promise.all(some.map((id) => readPage(corpus, id)))),
);
globalThis.gc?.();
await time(warmUp);
writeFileSync(3, JSON.stringify({ label: TOOLS[name].label, ...(await time(unseen)) }));
