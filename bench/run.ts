// npm run bench -- CORPUS [--limit N] [--suite NAME]...
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { batch } from './batch.ts';
import { cold } from './cold.ts';
import { type Bench, inTemporaryFolder } from './harness.ts';
import { mcp } from './mcp.ts';
import { scaling } from './scaling.ts';
import { speed } from './speed.ts';

const SUITES: Record<string, (bench: Bench) => Promise<void>> = { speed, cold, scaling, batch, mcp };
const DEFAULT_SUITES = ['speed', 'cold', 'scaling'];
const USAGE = `Usage: npm run bench -- CORPUS [--limit N] [--suite NAME]... [--dist FOLDER]

  CORPUS   a folder in WCXB's layout: html/ID.html.gz beside ground-truth/ID.json
  --limit  use only N pages, at even steps through the corpus
  --suite  all, or one of ${Object.keys(SUITES).join(', ')} (by default ${DEFAULT_SUITES.join(', ')})
  --dist   the build to measure (dist)`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    limit: { type: 'string', default: 'Infinity' },
    suite: { type: 'string', multiple: true, default: DEFAULT_SUITES },
    dist: { type: 'string' },
  },
});
const names = values.suite.includes('all') ? Object.keys(SUITES) : values.suite;
const limit = Number(values.limit);
if (positionals.length !== 1 || !(limit >= 1) || !names.every((name) => Object.hasOwn(SUITES, name))) {
  console.error(USAGE);
  process.exit(2);
}

// npm runs scripts from the package's folder, but a path is meant from where it was typed.
const typed = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);
const dist = values.dist ? typed(values.dist) : resolve('dist');
console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const name of names) {
  await inTemporaryFolder((folder) => SUITES[name]({ corpus: typed(positionals[0]), limit, dist, folder }));
}
