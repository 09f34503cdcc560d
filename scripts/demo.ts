// Shows one page's token bill, after the start of what an agent would read: npm run demo -- [SOURCE]
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Result } from '../src/model/result.ts';
import { billLines, billOf } from '../src/runtime/bill.ts';
import { printable } from '../src/runtime/terminal.ts';

const SHOWN_LINES = 40;
const SHOWN_FACTS = 5;

const inRepository = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
const args = process.argv.length > 2 ? process.argv.slice(2) : [inRepository('examples/sample.html')];
const run = spawnSync(process.execPath, [inRepository('dist/cli.js'), ...args, '--state', '--no-record'], {
  // npm runs scripts from the package's folder, but a path is meant from where it was typed.
  cwd: process.env.INIT_CWD,
  stdio: ['inherit', 'pipe', 'inherit'],
  maxBuffer: Number.POSITIVE_INFINITY,
});
if (run.status !== 0) process.exit(run.status ?? 1);

const { markdown, state, usage }: Result = JSON.parse(run.stdout.toString());
const lines = markdown.trimEnd().split('\n');
const facts = state.facts
  .slice(0, SHOWN_FACTS)
  .map(({ value, max, unit, label }) => `\n  ${value}${max === undefined ? '' : ` to ${max}`} ${unit}  (${label})`);
const parts = [
  lines.slice(0, SHOWN_LINES).join('\n'),
  lines.length > SHOWN_LINES && `[and ${lines.length - SHOWN_LINES} more lines]`,
  '-'.repeat(60),
  `Published: ${state.publishedAt ?? 'no date found'}\nFacts: ${state.facts.length}${facts.join('')}`,
  billLines(billOf(usage), usage.rawTokensEstimated),
];
process.stdout.write(printable(parts.filter(Boolean).join('\n\n')));
