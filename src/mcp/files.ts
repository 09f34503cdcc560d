// Decides which files a tool may read.
import { realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from '../index.ts';
import { isSameFile, statsOf } from '../runtime/file-stats.ts';
import type { Grants } from './grants.ts';

/** Longer than any path that a system opens. */
const MAX_PATH_CHARS = 4096;

const refusal = (detail: string): Failure => new Failure('address-refused', detail);

/** The path that a `file:` URL may be read from. Outside the allowed folders, a refusal does not tell what exists. */
export function allowedPath(url: URL, grants: Grants): string {
  const { folders } = grants;
  if (url.protocol !== 'file:') throw refusal('Only http, https and file URLs can be read.');
  if (folders.length === 0) {
    throw refusal('This server reads no files. Its operator can allow a folder with --allow-dir.');
  }
  const path = realPath(pathOf(url));
  if (!folders.some((folder) => `${path}${sep}`.startsWith(join(folder, sep)))) {
    throw refusal(`This file, or the target of its link, is outside the folders of --allow-dir: ${folders.join(', ')}`);
  }
  const stats = statsOf(path);
  // Loading says why a file cannot be read.
  if (!stats) return path;
  if (!stats.isFile() && !stats.isDirectory()) throw refusal('This is a pipe or a device. Name a regular file.');
  if (isHeadersFile(path, grants)) {
    throw refusal("This is the server's headers file, which no tool may read.");
  }
  return path;
}

export const isHeadersFile = (path: string, { headersFile }: Grants): boolean =>
  headersFile !== undefined && isSameFile(headersFile, path);

function pathOf(url: URL): string {
  try {
    // On Windows a host names a network share, which even a look would connect to.
    const path = url.host ? '' : fileURLToPath(url);
    if (path && path.length <= MAX_PATH_CHARS && !/\0|^\\\\/.test(path)) return path;
  } catch {}
  throw refusal('This is not the URL of a local file. Write it like file:///home/me/paper.pdf.');
}

/** Resolves symbolic links as far as the path exists. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(realPath(parent), basename(path));
  }
}
