// Builds dist/, or the folder named. Packages under "dependencies" stay external; those needed at start-up are bundled.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { declarations } from './declarations.ts';
import { notices } from './notices.ts';
import { replaceFile } from './replace-file.ts';
import { writePdfjsAssets } from './pdfjs-assets.ts';
import { writeTokenTable } from './token-table.ts';

const outdir = process.argv[2] ?? 'dist';
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const workers = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('-worker.ts'));
const entryPoints = ['index.ts', 'cli.ts', ...workers].map((file) => `src/${file}`);
const external = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies, 'playwright-core': '' });

const [{ outputFiles, metafile }, types] = await Promise.all([
  build({
    entryPoints,
    entryNames: '[name]',
    outdir,
    write: false,
    metafile: true,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external,
    banner: {
      js: "import{createRequire as __require_from}from'node:module';const require=__require_from(import.meta.url);",
    },
    plugins: [
      {
        // A command whose lazily imported module is absent should not keep the others from being built.
        name: 'absent-commands',
        setup({ onResolve }) {
          onResolve({ filter: /\/(?:serve|inspect-page)\.ts$/ }, ({ path, resolveDir }) =>
            existsSync(join(resolveDir, path))
              ? undefined
              : { external: true, warnings: [{ text: `${path} is absent` }] },
          );
        },
      },
    ],
  }),
  declarations(),
  writeTokenTable(),
  writePdfjsAssets(),
]);

const files = new Map([
  ...outputFiles.map(({ path, text }) => [basename(path), text] as const),
  ...[...types].map(([name, text]) => [`types/${name}`, text] as const),
  ['THIRD-PARTY-NOTICES.txt', notices(Object.keys(metafile.inputs))],
]);

// Programs may be running from the last build: chunks go in before the entry points, and old files go last.
const isEntry = (name: string): boolean => entryPoints.some((entry) => `${basename(entry, '.ts')}.js` === name);
for (const [name, text] of [...files].sort(([a], [b]) => Number(isEntry(a)) - Number(isEntry(b)))) {
  const path = join(outdir, name);
  mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, text, text.startsWith('#!') ? 0o755 : 0o644);
}
for (const name of readdirSync(outdir, { recursive: true, encoding: 'utf8' })) {
  const path = name.replaceAll('\\', '/');
  if (/^(?:[^/]+\.js|types\/.+\.d\.ts)$/.test(path) && !files.has(path)) rmSync(resolve(outdir, name), { force: true });
}
