// The package's JavaScript. Packages under "dependencies" stay external; other imports are bundled.
import { readFileSync } from 'node:fs';
import { build, type OutputChunk, type Plugin } from 'rolldown';

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const PACKAGES = Object.keys({ ...dependencies, ...peerDependencies });

/**
 * Each file costs a cold start some time, so these modules are one chunk with all that they import. `--help` needs only
 * the first and the last, and a plain call on a web page no more than these three.
 */
const GROUPS = [
  { name: 'settings', test: /src[\\/](?:settings|model[\\/](?:site|linked-data))\.ts$|package\.json$/ },
  { name: 'engine', test: /src[\\/]page\.ts$/ },
  {
    name: 'command',
    test: /src[\\/](?:cli[\\/](?:arguments|exit|flags|options|output)|runtime[\\/](?:bill|file-stats|headers-file|history|home|standard-streams|terminal))\.ts$/,
    includeDependenciesRecursively: false,
  },
];

/**
 * An `import` of one of Node's modules reads all its exports, and so loads whatever their getters load: `node:fs` brings
 * in streams, and `node:util` worker threads. Asking for the module itself loads only what is used.
 */
const builtinsOnDemand: Plugin = {
  name: 'builtins-on-demand',
  renderChunk: (code) =>
    code.replace(
      /^import (\{.*\}) from ("node:[\w/]+");$/gm,
      (_, names: string, id: string) => `const ${names.replaceAll(' as ', ': ')} = process.getBuiltinModule(${id});`,
    ),
};

/** The library, the bin and the worker share their chunks. */
export async function bundle(): Promise<OutputChunk[]> {
  const { output } = await build({
    input: ['src/index.ts', 'src/cli.ts', 'src/worker.ts', 'src/mcp/server.ts'],
    platform: 'node',
    external: (id) => PACKAGES.some((name) => id === name || id.startsWith(`${name}/`)),
    // So that a front end loads only those parts of index.ts that it names.
    treeshake: { moduleSideEffects: (id) => (id.includes('node_modules') ? undefined : false) },
    preserveEntrySignatures: 'allow-extension',
    plugins: [builtinsOnDemand],
    write: false,
    output: { comments: false, codeSplitting: { groups: GROUPS } },
  });
  return output.filter((file) => file.type === 'chunk');
}
