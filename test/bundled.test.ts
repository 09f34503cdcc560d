// The library inside another program's bundle.
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { workspace } from './cli/run-cli.ts';

const APP = `import { sieve } from 'ctxsieve';
sieve({ kind: 'html', html: '<h1>Fares</h1><p>A single crossing costs $7.50 from November.</p>' })
  .then(({ markdown }) => console.log(markdown), ({ message }) => console.log(message));`;

function runBundled(format, external) {
  const { path } = workspace({ 'app.js': APP });
  mkdirSync(path('node_modules'));
  symlinkSync(resolve('.'), path('node_modules/ctxsieve'));
  const outfile = path(format === 'esm' ? 'out.mjs' : 'out.cjs');
  const options = { bundle: true, platform: 'node', logLevel: 'error', external: [...external, 'playwright-core'] };
  buildSync({ ...options, entryPoints: [path('app.js')], format, outfile });
  const { stdout, stderr } = spawnSync(process.execPath, [outfile], { encoding: 'utf8' });
  return stdout + stderr;
}

test.each(['esm', 'cjs'])('bundled as %s, it says to mark it external', (format) => {
  expect(runBundled(format, [])).toMatch(/^ctxsieve cannot find its own files.*--external:ctxsieve.*\n$/);
});

test('marked external, it works', () => {
  expect(runBundled('esm', ['ctxsieve'])).toContain('$7.50');
});

test('our own bundle keeps the tables that a decoder registers when it is imported', async () => {
  const { sieve } = await import('../dist/index.js');
  const input = {
    kind: 'bytes',
    bytes: Buffer.from('93fa967b8cea', 'hex'),
    contentType: 'text/plain; charset=shift_jis',
  };
  expect((await sieve(input)).markdown).toBe('日本語');
});
