// Lists the sources of a batch.
import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { statsOf } from '../../runtime/file-stats.ts';
import { readLines } from '../json-lines.ts';
import { fileAt, isUrl } from '../options.ts';

/** The URLs and files that the arguments name. `-` stands for the lines of stdin. */
export async function* listSources(args: string[], isOutput: (path: string) => boolean): AsyncGenerator<string> {
  for (const arg of args) {
    if (arg !== '-') yield* expand(arg, isOutput);
    else for await (const line of readLines(process.stdin)) if (!line.startsWith('#')) yield* expand(line, isOutput);
  }
}

/** What cannot be listed is passed on as it is: reading it then says why, in its own line. */
function* expand(source: string, isOutput: (path: string) => boolean): Generator<string> {
  const stats = isUrl(source) ? undefined : statsOf(fileAt(source).path);
  if (stats && isOutput(fileAt(source).path)) return;
  let entries: Dirent[] | undefined;
  try {
    entries = stats?.isDirectory() ? readdirSync(source, { withFileTypes: true }) : undefined;
  } catch {}
  if (!entries) return yield source;
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith('.')) continue;
    const path = join(source, entry.name);
    // A link to a folder is not followed, since it may lead back here.
    if (entry.isSymbolicLink() && !statsOf(path)?.isFile()) yield path;
    else if (entry.isFile() || entry.isDirectory() || entry.isSymbolicLink()) yield* expand(path, isOutput);
  }
}
