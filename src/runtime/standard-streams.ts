// Writing to stdout and stderr. Node takes milliseconds to set up its streams, so a file or pipe is written directly.
import { fstatSync, writeSync } from 'node:fs';

class StandardStream {
  private readonly descriptor: 1 | 2;
  private stream: NodeJS.WriteStream | undefined;

  constructor(descriptor: 1 | 2) {
    this.descriptor = descriptor;
  }

  /** Resolves once the text has been taken, to the error if there was one. */
  async write(text: string): Promise<NodeJS.ErrnoException | null | undefined> {
    let rest = Buffer.from(text);
    try {
      // A terminal is left to Node, which knows how a Windows console takes its text.
      if (!this.stream && !fstatSync(this.descriptor).isCharacterDevice()) {
        while (rest.length > 0) rest = rest.subarray(writeSync(this.descriptor, rest));
        return undefined;
      }
    } catch (error) {
      // So is a pipe that is full and does not block.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return error as Error;
    }
    this.stream ??= (this.descriptor === 1 ? process.stdout : process.stderr).on('error', () => {});
    return new Promise((resolve) => this.stream?.write(rest, resolve));
  }
}

export const stdout = new StandardStream(1);
export const stderr = new StandardStream(2);
