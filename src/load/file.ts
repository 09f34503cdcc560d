// Reads a local file.
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { MAX_BYTES } from '../model/limits.ts';
import { Failure } from '../model/warnings.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { readPast } from '../runtime/read-past.ts';
import { within } from '../runtime/within.ts';
import { tooLarge } from './size.ts';

const MISSING = 'there is no such file. Check the path';
const CAUSES: Record<string, string> = {
  ENOENT: MISSING,
  ENOTDIR: MISSING,
  EISDIR: 'it is a folder. Name a file in it',
  EACCES: 'permission was denied. Check who may read it',
};

/** The failure's `cause` is the system's error. */
export async function readFileBytes(path: string, deadline: Deadline): Promise<Uint8Array> {
  try {
    const stats = statSync(path);
    if (stats.size > MAX_BYTES) throw tooLarge('The file');
    if (stats.isFile()) return readFileSync(path);
    // A pipe or device states no size, and may never end.
    const { signal } = deadline;
    return await within(signal, readPast(createReadStream(path, { signal }), MAX_BYTES));
  } catch (error) {
    deadline.check();
    if (error instanceof Failure) throw error;
    const { code = 'an unknown error' } = error as NodeJS.ErrnoException;
    const cause = CAUSES[code] ?? `the system reported ${code}. Check the path`;
    throw new Failure('fetch-failed', `Cannot read ${path}: ${cause}.`, { cause: error });
  }
}
