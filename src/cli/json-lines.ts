// Reads files and streams a line at a time.
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';

/** The lines that are not blank, trimmed, which also takes off a BOM or a CR. It reads only as fast as it is asked. */
export async function* readLines(stream: Readable): AsyncGenerator<string> {
  let open = '';
  for await (const chunk of stream.setEncoding('utf8')) {
    const lines = (chunk as string).split('\n');
    lines[0] = open + lines[0];
    open = lines.pop() as string;
    yield* lines.map((line) => line.trim()).filter(Boolean);
  }
  if (open.trim()) yield open.trim();
}

/** A line that is not JSON gives undefined. The others are unchecked. */
export async function* readJsonLines<Line>(path: string, end?: number): AsyncGenerator<Partial<Line> | undefined> {
  for await (const line of readLines(createReadStream(path, { end }))) yield parse(line);
}

function parse<Line>(line: string): Line | undefined {
  try {
    return JSON.parse(line) ?? undefined;
  } catch {
    return undefined;
  }
}
