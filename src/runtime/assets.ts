// Finds the files that the package ships beside its code.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const BUNDLED =
  'ctxsieve cannot find its own files, probably because it was bundled into another program. ' +
  'Mark it as external (in esbuild: --external:ctxsieve), and install it beside the bundle.';

let root: string | undefined;

/** Asking Node's resolver would take milliseconds of a cold start. */
function packageRoot(folder: string | undefined): string {
  if (folder === undefined || dirname(folder) === folder) throw new Error(BUNDLED);
  return existsSync(join(folder, 'assets', 'selector.bin')) ? folder : packageRoot(dirname(folder));
}

/** The path of a file in the package, from the source tree and from `dist` alike. */
export function packagePath(...names: string[]): string {
  root ??= packageRoot(import.meta.dirname);
  return join(root, ...names);
}

export const assetPath = (name: string): string => packagePath('assets', name);

export const readAsset = (name: string): Buffer => readFileSync(assetPath(name));
