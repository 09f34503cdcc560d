// The few words in which a site says why it refuses.
import { STATUS_CODES } from 'node:http';
import { openingText, readOpening } from './page-opening.ts';
import type { Reply } from './transport.ts';

const MAX_CHARACTERS = 300;

function messageIn(json: string): string {
  try {
    const { message, error, error_description, detail } = JSON.parse(json);
    return [message, error?.message, error_description, detail, error].find((each) => typeof each === 'string') ?? '';
  } catch {
    return '';
  }
}

/** Empty if the body is long, or says little more than the status does. */
export function explanationIn({ status, headers, body }: Reply): string {
  const type = headers['content-type'] ?? 'text/plain';
  const raw = openingText(body);
  let text = '';
  if (/json/i.test(type)) text = messageIn(raw);
  else if (/text\/plain/i.test(type)) text = raw;
  // Telling hidden text from visible text takes the whole reader.
  else if (/html/i.test(type) && !/\bhidden\b|display\s*:\s*none/i.test(raw)) text = readOpening(raw).text;
  text = text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Cf}/gu, '')
    .trim();
  const own = text
    .replace(String(status), '')
    .replace(STATUS_CODES[status] ?? '', '')
    .trim();
  return text.length <= MAX_CHARACTERS && /\S\s+\S|[^\0-\x7f]/.test(own) && !text.includes('\ufffd') ? text : '';
}
