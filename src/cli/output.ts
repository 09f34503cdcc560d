// Writes the output to stdout or to a file.
import {
  accessSync,
  chmodSync,
  constants,
  fstatSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { OptionError } from '../index.ts';
import { stdout } from '../runtime/standard-streams.ts';
import { EXIT } from './exit.ts';
import { fileAt } from './options.ts';

/** Writes to `file`, or else to stdout, and resolves once the text has been taken. */
export async function print(text: string, file?: string): Promise<void> {
  if (file !== undefined && file !== '-') return writingTo(file, () => replaceFile(file, text));
  const error = await stdout.write(text);
  // The reader has all that it wants, as with `| head`.
  if (error?.code === 'EPIPE') process.exit(EXIT.done);
  if (error) throw new Error(`Cannot write the output: ${error.message}`);
}

export function writingTo<Value>(file: string, write: () => Value): Value {
  try {
    return write();
  } catch (error) {
    throw new Error(`Cannot write ${file}: ${(error as Error).message}`);
  }
}

/** A file that exists keeps its content until the new one is whole. A pipe or device is simply written to. */
function replaceFile(file: string, text: string): void {
  const old = statsOf(file);
  if (old && !old.isFile()) {
    writeFileSync(file, text);
    return;
  }
  const target = old ? replaceablePath(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flag: 'wx', mode: old?.mode, flush: old !== undefined });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The file behind any links. A rename would replace even a write-protected file, so that is refused here. */
export function replaceablePath(file: string): string {
  accessSync(file, constants.W_OK);
  return realpathSync(file);
}

/** Of a path, or of stdin for `-`. */
export function statsOf(path: string): Stats | undefined {
  try {
    return path === '-' ? fstatSync(0) : statSync(path);
  } catch {
    return undefined;
  }
}

export const isSameFile = (one: Stats | undefined, other: Stats | undefined): boolean =>
  Boolean(one?.isFile() && one.dev === other?.dev && one.ino === other.ino);

export const overwritesSource = (output: string): OptionError =>
  new OptionError(`${output} is both a source and the output. Choose another file for -o.`);

/** `source` is a path, a `file:` URL, or `-` for stdin. */
export function refuseToOverwrite(source: string, output: string | undefined): void {
  if (!output || output === '-') return;
  if (isSameFile(statsOf(output), statsOf(fileAt(source).path))) throw overwritesSource(output);
}
