// Turns bytes into text, and loads the charset tables only if they are needed.
import { isUtf8 } from 'node:buffer';

const ESCAPE = 0x1b;

/** Bytes as text. Valid UTF-8 needs no charset tables, unless it is 7-bit ISO-2022-JP or UTF-16 by its header. */
export async function decode(bytes: Uint8Array, contentType = ''): Promise<string> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isUtf8(buffer) && !buffer.includes(ESCAPE) && !buffer.includes(0)) return new TextDecoder().decode(buffer);
  return (await import('./charsets.ts')).decodeDeclared(buffer, contentType);
}
