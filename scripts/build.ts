// Builds dist/, or the folder named.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bundle } from './bundles.ts';
import { declarations } from './declarations.ts';
import { notices } from './notices.ts';
import { replaceFile } from './replace-file.ts';
import { writeTokenTable } from './token-table.ts';

/** Only files of the kinds that a build writes are ever removed. */
const BUILT = /^(?:[^/]+\.js|types\/.+\.d\.ts)(?<!\.tmp)$/;

const outdir = process.argv[2] ?? 'dist';
const [chunks, types] = await Promise.all([bundle(), declarations(), writeTokenTable()]);

// Programs may be running from the last build: chunks go in before the entry points, and old files go last.
chunks.sort((a, b) => Number(a.isEntry) - Number(b.isEntry));
const files = new Map<string, string | Buffer>([
  ...chunks.map(({ fileName, code }) => [fileName, code] as const),
  ...[...types].map(([name, text]) => [`types/${name}`, text] as const),
  ['THIRD-PARTY-NOTICES.txt', notices(chunks.flatMap(({ moduleIds }) => moduleIds))],
]);
for (const [name, content] of files) {
  mkdirSync(dirname(join(outdir, name)), { recursive: true });
  replaceFile(join(outdir, name), content, name === 'cli.js' ? 0o755 : 0o644);
}
for (const name of readdirSync(outdir, { recursive: true, encoding: 'utf8' })) {
  const path = name.replaceAll('\\', '/');
  if (BUILT.test(path) && !files.has(path)) rmSync(join(outdir, name), { force: true });
}
