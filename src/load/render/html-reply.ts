// Tells whether a reply is a web page, and readies it for the browser.
import { isUtf8 } from 'node:buffer';
import { openingText } from '../page-opening.ts';
import type { Reply } from '../transport.ts';

/** The body is handed over whole and decompressed. A page is shown even if it was offered as a download. */
const WITHHELD = /^(content-(encoding|length|disposition)|transfer-encoding|connection|keep-alive|alt-svc|link)$/;

const opening = ({ body }: Reply): string => openingText(body, 1024);

/** Only HTML goes to the browser. As in the readers, content outweighs a wrong or missing type. */
export function isHtml(reply: Reply): boolean {
  const start = opening(reply).trimStart();
  if (/^<(!doctype html|html|head|body|script)[\s>]/i.test(start)) return true;
  const type = reply.headers['content-type'];
  return start.startsWith('<') && (type ? /html/i.test(type) : !start.startsWith('<?xml'));
}

/** The caller's `charset` wins over what the page declares. */
export const withCharset = (reply: Reply, charset: string | undefined): Reply =>
  charset ? { ...reply, headers: { ...reply.headers, 'content-type': `text/html; charset=${charset}` } } : reply;

export function browserHeaders(reply: Reply, navigation: boolean): { name: string; value: string }[] {
  const headers = navigation ? { ...reply.headers, 'content-type': documentType(reply) } : reply.headers;
  return [
    ...Object.entries(headers).flatMap(([name, value = '']) => (WITHHELD.test(name) ? [] : { name, value })),
    ...reply.cookies.map((value) => ({ name: 'set-cookie', value })),
  ];
}

/** A browser does not recognise undeclared UTF-8. */
function documentType(reply: Reply): string {
  const { body, headers } = reply;
  const declared = /;\s*charset=[^;]+/i.exec(headers['content-type'] ?? '')?.[0];
  const utf8 = typeof body === 'string' || (!declared && !/charset/i.test(opening(reply)) && isUtf8(body));
  return `text/html${utf8 ? '; charset=utf-8' : (declared ?? '')}`;
}
