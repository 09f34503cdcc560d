import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

let root: string | undefined;

/** Asking Node's resolver would take milliseconds of a cold start. */
function packageRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : packageRoot(dirname(folder));
}

/** The path of a file under the package's `assets/`, from the source tree and from the bundle alike. */
export function assetPath(name: string): string {
  root ??= packageRoot(import.meta.dirname);
  return join(root, 'assets', name);
}
