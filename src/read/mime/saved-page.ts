// The page that a browser saved as MHTML, with its style sheets put back in.
import { decodeHTMLAttribute } from 'entities/decode';
import type { Email } from 'postal-mime';
import type { Document } from '../../model/document.ts';
import type { Source } from '../../model/input.ts';
import { resolveLink } from '../../model/resolve-link.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import type { Decoded } from '../charsets.ts';
import { decode } from '../decode.ts';
import { readHtmlInSlices } from '../html/reader.ts';
import { boundaryOf, headerOf, MAX_PARTS, parseMime, tooManyParts } from './parse.ts';

interface Part extends Decoded {
  location: string;
}

/** Gives nothing if the file holds no page. Later pages in it are frames, which are not read on the web either. */
export async function readSavedPage(
  file: string,
  head: Email,
  { url, charset }: Source,
  deadline: Deadline,
): Promise<Document | undefined> {
  // The parser would join all pages into one and drop the address of each part, so it is given one part at a time.
  const boundary = boundaryOf(head);
  const parts = boundary ? file.split(`\n--${boundary}`, MAX_PARTS + 3).slice(1) : [`\n${file}`];
  if (parts.length > MAX_PARTS + 1) throw tooManyParts();
  const ofType = (type: RegExp) => parts.filter((part) => type.test(part.slice(0, part.search(/\n\r?\n/))));

  const [first] = ofType(/^content-type:\s*(?:text\/html|application\/xhtml)/im);
  if (!first) return undefined;
  const { text, location, warning } = await decodePart(first, charset);
  const address = url ?? (/^https?:/i.test(location) ? resolveLink(location, undefined)?.split('#')[0] : undefined);
  const sheets = new Map<string, string>();
  for (const part of ofType(/^content-type:\s*text\/css/im)) {
    deadline.check();
    const sheet = await decodePart(part, 'utf-8');
    sheets.set(sheet.location, sheet.text);
  }
  const document = await readHtmlInSlices(withSheets(text, sheets, location), address, deadline);
  if (warning) document.warnings = [warning, ...(document.warnings ?? [])];
  return document;
}

/** As an attachment, a part keeps its bytes. */
async function decodePart(part: string, charset: string | undefined): Promise<Part> {
  const parsed = await parseMime(`Content-Disposition: attachment${part.slice(part.indexOf('\n'))}`);
  const bytes = new Uint8Array((parsed.attachments[0]?.content ?? []) as ArrayBuffer);
  const decoded = await decode(bytes, { charset, contentType: headerOf(parsed, 'content-type') });
  return { ...decoded, location: headerOf(parsed, 'content-location').replace(/\s+/g, '') };
}

/** Browsers save even a page's own `<style>` as a linked part. Each sheet is put in once. */
function withSheets(html: string, sheets: Map<string, string>, base: string): string {
  return html.replace(/<link\s[^<>]*>/gi, (link) => {
    const href = decodeHTMLAttribute(/\shref\s*=\s*["']?([^\s"'>]+)/i.exec(link)?.[1] ?? '');
    const address = sheets.has(href) ? href : (resolveLink(href, base) ?? '');
    const sheet = sheets.get(address);
    if (!sheet || /\salternate|["']alternate|\sdisabled/i.test(link)) return link;
    sheets.delete(address);
    const media = /\smedia\s*=\s*(?:"[^"]*"|'[^']*'|\w+)/i.exec(link)?.[0] ?? '';
    return `<style${media}>${sheet.replaceAll('</', '<\\/')}</style>`;
  });
}
