// Writes the output to stdout or to a file.
import { writeFileSync } from 'node:fs';
import { stdout } from '../runtime/standard-streams.ts';
import { EXIT } from './exit.ts';

/** Writes to `file`, or else to stdout, and resolves once the text has been taken. */
export async function print(text: string, file?: string): Promise<void> {
  if (file !== undefined && file !== '-') return writingTo(file, () => writeFileSync(file, text));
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
