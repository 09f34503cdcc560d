// The package's JavaScript. Packages under "dependencies" stay external; other imports are bundled.
import { readFileSync } from 'node:fs';
import { build, type OutputChunk } from 'rolldown';

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const PACKAGES = Object.keys({ ...dependencies, ...peerDependencies });

/** The library, the bin and the worker share their chunks. */
export async function bundle(): Promise<OutputChunk[]> {
  const { output } = await build({
    input: ['src/index.ts', 'src/cli.ts', 'src/worker.ts'],
    platform: 'node',
    external: (id) => PACKAGES.some((name) => id === name || id.startsWith(`${name}/`)),
    // So that a front end loads only those parts of index.ts that it names.
    treeshake: { moduleSideEffects: (id) => id.includes('node_modules') },
    write: false,
    output: { comments: false },
  });
  return output.filter((file) => file.type === 'chunk');
}
