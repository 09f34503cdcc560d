// Writes the output to stdout or to a file.
import { accessSync, chmodSync, constants, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { OptionError } from '../index.ts';
import { isSameFile, statsOf } from '../runtime/file-stats.ts';
import { stdout } from '../runtime/standard-streams.ts';
import { EXIT } from './exit.ts';
import { fileAt } from './options.ts';

const STDIN = 0;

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
  const mode = old && Number(old.mode);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flag: 'wx', mode, flush: old !== undefined });
    if (mode) chmodSync(draft, mode);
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

export const overwritesSource = (output: string): OptionError =>
  new OptionError(`${output} is both a source and the output. Choose another file for -o.`);

/** `source` is a path, a `file:` URL, or `-` for stdin. */
export function refuseToOverwrite(source: string, output: string | undefined): void {
  if (!output || output === '-') return;
  if (isSameFile(output, source === '-' ? STDIN : fileAt(source).path)) throw overwritesSource(output);
}
