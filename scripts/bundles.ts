// The package's JavaScript, by file name. Packages under "dependencies" stay external; other imports are bundled.
import { readdirSync, readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { type BuildOptions, build, type OutputChunk } from 'rolldown';
import { codeCacheOf, compile } from '../src/cli/code-cache.ts';
import { leanSdk } from './lean-sdk.ts';

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const PACKAGES = Object.keys({ ...dependencies, ...peerDependencies });
/** Loading its hundred files would double the time of a run that fetches a page. */
const BUNDLED_IN_CLI = ['undici'];

async function bundle(options: BuildOptions, packages = PACKAGES): Promise<OutputChunk[]> {
  const { output } = await build({
    platform: 'node',
    external: (id) => packages.some((name) => id === name || id.startsWith(`${name}/`)),
    ...options,
    write: false,
    output: { comments: false, ...options.output },
  });
  return output.filter((file) => file.type === 'chunk');
}

/** The library, and each src/…/NAME-worker.ts as NAME-worker.js. */
export function bundleLibrary(): Promise<OutputChunk[]> {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).sort();
  const workers = files.filter((file) => file.endsWith('-worker.ts'));
  return bundle({ input: ['index.ts', ...workers].map((file) => `src/${file}`) });
}

/** The CLI is CommonJS behind a launcher, as only then can it start from cached bytecode. */
export async function bundleCli(): Promise<OutputChunk[]> {
  const names = 'cli-[name]-[hash].cjs';
  const chunks = await bundle(
    {
      input: { main: 'src/cli.ts' },
      plugins: [leanSdk],
      preserveEntrySignatures: 'allow-extension',
      output: { format: 'cjs', strict: true, dynamicImportInCjs: false, entryFileNames: names, chunkFileNames: names },
    },
    PACKAGES.filter((name) => !BUNDLED_IN_CLI.includes(name)),
  );
  const define = { CLI_BUNDLE: JSON.stringify(chunks.find(({ isEntry }) => isEntry)?.fileName) };
  return [...chunks, ...(await bundle({ input: { cli: 'src/cli/launcher.ts' }, transform: { define } }))];
}

export function codeCache({ fileName, code }: OutputChunk): [name: string, bytecode: Buffer] {
  // Left to itself, V8 compiles a function only when it is first called.
  setFlagsFromString('--no-lazy');
  const script = compile(code, fileName);
  setFlagsFromString('--lazy');
  return [codeCacheOf(fileName), script.createCachedData()];
}
