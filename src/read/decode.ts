// Turns bytes into text, and loads the charset tables only if they are needed.
import { isUtf8 } from 'node:buffer';
import type { CharsetHints, Decoded } from './charsets.ts';

export const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Valid UTF-8 needs no charset tables, unless it has the escapes of ISO-2022-JP or the zero bytes of UTF-16. */
export async function decode(bytes: Uint8Array, hints: CharsetHints = {}): Promise<Decoded> {
  const buffer = bufferOf(bytes);
  const isPlain = !hints.charset && isUtf8(buffer) && !buffer.includes('\x1b$') && !buffer.includes(0);
  if (isPlain) return { text: new TextDecoder().decode(buffer) };
  return (await import('./charsets.ts')).decodeInCharset(buffer, hints);
}
