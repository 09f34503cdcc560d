import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const BIN = resolve('dist/cli.js');
export const SAMPLE = readFileSync('examples/sample.html', 'utf8');
export const SAMPLE_TITLE = 'Winter timetable and fares for Skerry Island';

const PROSE = 'The harbour office keeps a ledger of every crossing, and the clerk reads it aloud each evening.';

export const article = (title, body = '') =>
  `<!doctype html><html lang="en"><title>${title}</title><main><article><h1>${title}</h1>` +
  `<p>${PROSE} It has done so for years.</p>${body}<p>Nobody minds. ${PROSE}</p></article></main></html>`;

export const jsonLines = (lines) =>
  lines
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A folder with these files and its own history, in which to run the built CLI. It lasts for one test. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'ctxsieve-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  for (const [name, content] of Object.entries({ 'sample.html': SAMPLE, ...files })) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  const env = { PATH: process.env.PATH, HOME: folder, CTXSIEVE_HOME: path('home') };
  const read = (name) => readFileSync(path(name), 'utf8');

  function start(args, program = [process.execPath, BIN]) {
    const child = spawn(program[0], [...program.slice(1), ...args], { cwd: folder, env });
    child.stdin.on('error', () => {});
    onTestFinished(() => void child.kill('SIGKILL'));
    return child;
  }

  async function run(args, stdin = '', program = undefined) {
    const child = start(args, program);
    child.stdin.end(stdin);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status, stdout, stderr };
  }

  const json = async (args, stdin = '') => JSON.parse((await run(args, stdin)).stdout);
  const history = () => (existsSync(path('home/stats.jsonl')) ? jsonLines(read('home/stats.jsonl')) : []);
  return { path, read, start, run, json, history };
}
