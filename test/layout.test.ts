// Holds the folder table of docs/architecture.md.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const BASE = ['model', 'lang', 'tokens', 'runtime'];
const STAGES = ['load', 'read', 'structure', 'select', 'state', 'focus', 'write'];
/** `engine` stands for the files directly in src/, other than the index and the bin. */
const MAY_USE = {
  model: [],
  lang: [],
  tokens: [],
  runtime: ['model'],
  ...Object.fromEntries(STAGES.map((stage) => [stage, BASE])),
  engine: [...BASE, ...STAGES],
  site: ['engine', ...BASE, ...STAGES],
  'index.ts': ['site', 'engine', ...BASE, ...STAGES],
  cli: ['index.ts', 'runtime'],
  mcp: ['index.ts', 'runtime'],
  'cli.ts': ['cli', 'mcp'],
};

const files = readdirSync('src', { recursive: true })
  .map((name) => name.replaceAll('\\', '/'))
  .filter((name) => name.endsWith('.ts'));
const imports = new Map(
  files.map((file) => [
    file,
    [...readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import\(|import )'(\.[^']+\.ts)'/g)].map(([, path]) =>
      posix.join(posix.dirname(file), path),
    ),
  ]),
);
const partOf = (file) => (file.includes('/') ? file.split('/')[0] : file in MAY_USE ? file : 'engine');

test('each folder uses only what the table allows', () => {
  expect(new Set(files.map(partOf))).toEqual(new Set(Object.keys(MAY_USE)));
  const breaches = [...imports].flatMap(([file, used]) =>
    used
      .filter((other) => ![partOf(file), ...MAY_USE[partOf(file)]].includes(partOf(other)))
      .map((other) => `${file} imports ${other}`),
  );
  expect(breaches).toEqual([]);
});

test('no imports run in a circle', () => {
  const done = new Set();
  const circles = [];
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) for (const other of imports.get(file)) visit(other, [...path, file]);
    done.add(file);
  };
  for (const file of files) visit(file, []);
  expect(circles).toEqual([]);
});
