// Tells a saved page or an e-mail message by its headers.
import type { Source } from '../../model/input.ts';
import { bufferOf } from '../decode.ts';
import { statedType } from '../file-types.ts';

const SAMPLE = 65_536;
const FIRST_HEADER = /^(?:\xef\xbb\xbf)?\s*(?:From \S.*\r?\n)?[\w-]+:/;

/** Notes and YAML have lines like headers too, so without a telling name it takes one that only MIME has. */
export function isMime(source: Source): boolean {
  const { body, format } = source;
  const start = (length: number): string =>
    typeof body === 'string' ? body.slice(0, length) : bufferOf(body).toString('latin1', 0, length);
  if (format || !FIRST_HEADER.test(start(256))) return false;
  const type = statedType(source);
  if (type === 'mime') return true;
  if (type && !/^(?:html|text|other)$/.test(type)) return false;
  const [headers] = start(SAMPLE).split(/\n\r?\n/, 1);
  return /^(?:MIME-Version|Message-ID):/im.test(headers) && /^(?:From|Content-Type):/im.test(headers);
}
