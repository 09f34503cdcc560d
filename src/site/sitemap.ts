// Reads a sitemap or a sitemap index: XML or one URL a line, gzipped or not.
import { constants, createGunzip } from 'node:zlib';
import { decodeXML } from 'entities/decode';
import type { Source } from '../model/input.ts';
import { SITE_LIMITS } from '../model/site.ts';
import { Failure } from '../model/warnings.ts';
import { decode } from '../read/decode.ts';
import { readPast } from '../runtime/read-past.ts';
import { Clues } from './clues.ts';

export interface Sitemap {
  pages: Clues;
  /** The sitemaps that an index names. */
  nested: string[];
  isCut: boolean;
  /** What gunzip added to the bytes that were fetched. */
  grownBy: number;
}

/** Those of images and videos have a prefix. No parser is used, so no entity of the file's own is ever expanded. */
const LOCATION = /<(?:(?!image|video)\w{1,20}:)?loc>(?:\s*<!\[CDATA\[([^<>]*)\]\]>\s*|([^<]*))<\//g;
const URL_LINE = /^https?:\/\/\S+/gm;

export async function readSitemap({ body, url }: Source): Promise<Sitemap> {
  const fetched = Buffer.from(body);
  const bytes = await inflated(fetched);
  const { text } = await decode(bytes);
  const isXml = /^\s*</.test(text);
  const isIndex = /<(?:\w{1,20}:)?sitemapindex\b/.test(text);
  const sitemap: Sitemap = {
    pages: new Clues(),
    nested: [],
    isCut: bytes.length >= SITE_LIMITS.listBytes,
    grownBy: bytes.length - fetched.length,
  };
  let count = 0;
  for (const [line, literal, escaped] of text.matchAll(isXml ? LOCATION : URL_LINE)) {
    if (++count > SITE_LIMITS.links) return { ...sitemap, isCut: true };
    const written = (isXml ? (literal ?? decodeXML(escaped)) : line).trim();
    const target = written && URL.parse(written, url)?.href;
    if (target && isIndex) sitemap.nested.push(target);
    else if (target) sitemap.pages.page(target);
  }
  return sitemap;
}

async function inflated(bytes: Buffer): Promise<Buffer> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const stream = createGunzip({ chunkSize: 1 << 18, finishFlush: constants.Z_SYNC_FLUSH }).end(bytes);
  return readPast(stream, SITE_LIMITS.listBytes).catch(() => {
    throw new Failure('fetch-failed', 'Its gzip data is damaged.');
  });
}
