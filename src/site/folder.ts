// A folder of local files as a site. Reading is cheap there, so a search first takes in the text of every file.
import type { Dirent } from 'node:fs';
import { lstat, readdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { load } from '../load/load.ts';
import type { Document } from '../model/document.ts';
import type { Settings } from '../model/options.ts';
import { type MapOptions, SITE_LIMITS } from '../model/site.ts';
import { Failure } from '../model/warnings.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { Clues, type Role } from './clues.ts';
import { Gaps } from './gaps.ts';
import { isAsset, isByProduct } from './link-kinds.ts';
import { remembered, slotFor } from './remembered.ts';
import { bytesOfVisit, documentOf, type Site, visitOf } from './site.ts';

interface File {
  path: string;
  url: string;
  size: number;
  /** It changes when the file does. */
  version: string;
}

/** Taking in the text of files may use this share of the time, so that some is left to read the best. */
const SHARE_OF_TIME = 0.6;

export async function openFolder(
  name: string,
  settings: Settings,
  deadline: Deadline,
  admitFile: MapOptions['admitFile'],
): Promise<Site> {
  const gaps = new Gaps(deadline);
  const files = new Map<string, File>();
  const root = await folderAt(name);
  const rootUrl = pathToFileURL(root);
  for await (const file of filesIn(root, gaps, admitFile)) {
    if (files.size === SITE_LIMITS.links) {
      gaps.add(`Only the first ${SITE_LIMITS.links} files were looked at.`);
      break;
    }
    files.set(file.url, file);
  }
  const sourceOf = ({ path, url }: File) => load({ kind: 'file', path, url }, { ...settings, render: false }, deadline);

  const textOf = async (file: File): Promise<Clues | undefined> => {
    try {
      return cluesOf(file, await documentOf(await sourceOf(file), settings, deadline));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.code !== 'unsupported-type') gaps.fail(file.url, error);
      return undefined;
    }
  };

  let visitedBytes = 0;
  return {
    root: rootUrl.pathname,
    gaps,
    async lists() {
      const { known, keep } = slotFor<Map<string, Clues>>(`folder ${root}`, settings);
      const byVersion = new Map<string, Clues>();
      const lists: Clues[] = [];
      let [fetchedBytes, heldBytes] = [0, 0];
      for (const file of files.values()) {
        settings.signal?.throwIfAborted();
        if (isByProduct({ pathname: file.url.slice(rootUrl.href.length) })) {
          lists.push(cluesOf(file));
          continue;
        }
        const isLate = deadline.remainingMs < settings.timeoutMs * (1 - SHARE_OF_TIME);
        if (isLate || fetchedBytes + file.size > SITE_LIMITS.bytes) {
          gaps.add('The folder is too large to read whole, so some files are known only by name. Name a part of it.');
          lists.push(cluesOf(file));
          continue;
        }
        fetchedBytes += file.size;
        const clues = known?.value.get(file.version) ?? (await textOf(file));
        if (!clues) continue;
        byVersion.set(file.version, clues);
        lists.push(clues);
        heldBytes += clues.bytes;
      }
      keep({ value: byVersion, fetchedBytes, heldBytes });
      return lists;
    },
    // A link leads only to a file that was listed.
    own: (url) => (files.has(url) ? new URL(url) : undefined),
    keyOf: ({ href }) => href,
    allows: () => true,
    async visit(url) {
      const file = files.get(url) as File;
      // A file may be ten times a web page, so it is counted before it is read.
      if (visitedBytes > 0 && visitedBytes + file.size > SITE_LIMITS.bytes)
        throw new Failure('too-large', `It would pass the limit of ${SITE_LIMITS.bytes / 1e6} MB. Read it by itself.`);
      visitedBytes += file.size;
      const entry = await remembered(`page ${file.version}`, settings, async () => {
        const value = await visitOf(await sourceOf(file), settings, deadline);
        return { value, fetchedBytes: file.size, heldBytes: bytesOfVisit(value) };
      });
      gaps.spend(entry.fetchedBytes);
      return entry.value;
    },
  };
}

async function folderAt(name: string): Promise<string> {
  try {
    const path = await realpath(/^file:/i.test(name) ? fileURLToPath(name) : name);
    if ((await lstat(path)).isDirectory()) return path;
  } catch {}
  throw new Failure(
    'fetch-failed',
    'This is no folder that can be read. Name one, or a URL like https://example.com/docs/.',
  );
}

/** Level by level, in the order of names. A symbolic link is left out: what it leads to inside is listed anyway. */
async function* filesIn(root: string, gaps: Gaps, admitFile: MapOptions['admitFile']): AsyncGenerator<File> {
  const folders = [root];
  for (const folder of folders) {
    if (!gaps.mayGoOn()) return;
    const entries = await readdir(folder, { withFileTypes: true }).catch((): Dirent[] => {
      gaps.fail(pathToFileURL(folder).href, new Failure('fetch-failed', 'The folder cannot be listed.'));
      return [];
    });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const path = join(folder, entry.name);
      const url = pathToFileURL(path);
      if (entry.isDirectory()) folders.push(path);
      if (!entry.isFile() || isAsset(url) || (admitFile && !admitFile(path))) continue;
      const stats = await lstat(path).catch(() => undefined);
      if (stats?.size)
        yield { path, url: url.href, size: stats.size, version: `${stats.size} ${stats.ctimeMs} ${path}` };
    }
  }
}

/** Each heading is a name, and the text under it one clue. */
function cluesOf({ url }: File, document?: Document): Clues {
  const clues = new Clues(true);
  const blocks = (document?.blocks ?? []).filter(({ hiddenBy }) => !hiddenBy);
  const title = document?.declared.title ?? blocks.find(({ level }) => level === 1)?.text;
  // A substring keeps its whole file in memory, so what is remembered is a copy.
  const about = [clues.page(url, structuredClone(title))];
  const add = (role: Role, lines: string[]) => clues.add(role, structuredClone(lines.join('\n')), about);
  clues.language = document?.declared.language;
  let section: string[] = [];
  for (const { kind, text } of blocks) {
    if (kind === 'heading') {
      add('text', section);
      add('name', [text]);
      section = [];
    }
    section.push(text);
  }
  add('text', section);
  return clues;
}
