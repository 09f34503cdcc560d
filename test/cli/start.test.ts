import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codeCacheOf, compile } from '../../src/cli/code-cache.ts';
import { BIN, workspace } from './run-cli.ts';

const [main] = readdirSync('dist').filter((name) => /^cli-main-.*\.cjs$/.test(name));
const source = readFileSync(`dist/${main}`, 'utf8');

test('V8 accepts the bytecode that the build left', () => {
  expect(compile(source, main, readFileSync(codeCacheOf(`dist/${main}`))).cachedDataRejected).toBe(false);
});

test('the CLI starts without bytecode that fits', () => {
  const { path } = workspace({ 'package.json': readFileSync('package.json') });
  cpSync('dist', path('dist'), { recursive: true, filter: (name) => !name.includes('.cjs.v') });
  const version = () => execFileSync(process.execPath, [path('dist/cli.js'), '--version'], { encoding: 'utf8' });
  expect(version()).toMatch(/^ctxsieve \d/);
  writeFileSync(codeCacheOf(path(`dist/${main}`)), 'left by another V8');
  expect(version()).toMatch(/^ctxsieve \d/);
});

test('reading a local page loads no package and no network code', async () => {
  const probe = `process.on('exit', () => require('fs').writeSync(2, [...Object.keys(require.cache), ...process.moduleLoadList].join('\\n')))`;
  const { run } = workspace({ 'probe.cjs': probe });
  const { stderr } = await run(['sample.html'], '', [process.execPath, '--require', './probe.cjs', BIN]);
  expect(stderr).toMatch(/^NativeModule fs$/m);
  expect(stderr).not.toMatch(/node_modules|^NativeModule (?:http|tls|child_process)$/m);
});
