// Sites: whether one search from a manual's start page gives the answer in 1,000 tokens. The manuals are Debian's.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { lettersOf, mean, withoutLinks } from '../../metrics.ts';
import { hasFields, readLines } from '../json-lines.ts';
import type { Library, Suite } from '../suite.ts';

interface Question {
  package: string;
  /** The folder of the package that is served, and the start page in it. */
  root: string;
  start: string;
  query: string;
  keywords: string[];
  /** Any one of them will do. */
  answers: string[];
}

const MAX_TOKENS = 1_000;

const folderOf = (name: string): string => join(tmpdir(), 'ctxsieve-sites', name);
const isUnpacked = (name: string): boolean => existsSync(join(folderOf(name), 'usr'));

function unpacked(name: string): string {
  const cwd = folderOf(name);
  if (isUnpacked(name)) return cwd;
  mkdirSync(cwd, { recursive: true });
  execFileSync('apt-get', ['download', '-qq', name], { cwd });
  for (const file of readdirSync(cwd)) if (file.endsWith('.deb')) execFileSync('dpkg', ['-x', file, '.'], { cwd });
  return cwd;
}

async function ask(library: Library, question: Question, keywords?: string[]) {
  const root = join(unpacked(question.package), question.root);
  let requests = 0;
  const server = createServer(({ url = '/' }, reply) => {
    const file = join(root, decodeURI(new URL(url, 'http://site').pathname).replace(/\/$/, '/index.html'));
    requests++;
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) reply.writeHead(404).end();
    else reply.writeHead(200, file.endsWith('.html') ? { 'content-type': 'text/html' } : {}).end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const start = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${question.start}`;
  const options = { query: question.query, keywords, maxTokens: MAX_TOKENS, allowPrivate: true, fresh: true };
  const { markdown } = await library.searchSite(start, options).finally(() => server.close().closeAllConnections());
  const fits = countTokens(markdown, { disallowedSpecial: new Set() }) <= MAX_TOKENS;
  const letters = lettersOf(withoutLinks(markdown));
  return { requests, fits, answered: fits && question.answers.some((answer) => letters.includes(lettersOf(answer))) };
}

export const sites: Suite = {
  name: 'sites',
  lessIsBetter: ['requests', 'overLimit'],
  accepts: (path) => hasFields(path, 'package', 'start', 'query', 'answers'),
  excuse: (path) =>
    readLines<Question>(path).every((question) => isUnpacked(question.package))
      ? undefined
      : "Debian's manuals are not unpacked. A run on this corpus without --quick downloads them.",
  async measure(path, { library }) {
    const plain = [];
    const helped = [];
    for (const question of readLines<Question>(path)) {
      plain.push(await ask(library, question));
      helped.push(await ask(library, question, question.keywords));
    }
    const all = [...plain, ...helped];
    return {
      answered: mean(plain.map(({ answered }) => answered)),
      'answered.keywords': mean(helped.map(({ answered }) => answered)),
      requests: mean(all.map(({ requests }) => requests)),
      overLimit: all.filter(({ fits }) => !fits).length,
    };
  },
};
