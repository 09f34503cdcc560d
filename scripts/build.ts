// Bundles src/ into dist/. Packages under "dependencies" stay external; those needed at start-up are bundled.
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { writeTokenTable } from './token-table.ts';

const outdir = process.argv[2] ?? 'dist';
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const workers = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('-worker.ts'));

await writeTokenTable();
await build({
  entryPoints: ['index.ts', 'cli.ts', ...workers].map((file) => `src/${file}`),
  entryNames: '[name]',
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: [...Object.keys(manifest.dependencies), 'playwright-core'],
  banner: {
    js: "import{createRequire as __require_from}from'node:module';const require=__require_from(import.meta.url);",
  },
});
