// Reads an RSS or Atom feed or a sitemap as entries, each with its title, link and date.
import { createDocument, createGroup, numberBlocks } from '../../model/create.ts';
import { oneLine, plainText } from '../../model/declared-text.ts';
import type { Document } from '../../model/document.ts';
import type { Entry, Feed } from '../../model/feed.ts';
import { resolveLink } from '../../model/resolve-link.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { addBlock, embed } from '../assemble.ts';
import { dayOf } from '../day.ts';
import { readHtml, readHtmlInSlices } from '../html/reader.ts';
import { type Field, type Fields, parseFeed } from './parse.ts';

const DATES = ['pubdate', 'published', 'date', 'issued', 'updated', 'modified', 'lastmod'];
const SUMMARIES = ['description', 'summary', 'subtitle', 'group/description'];
const CONTENTS = ['encoded', 'content'];
/** A summary that starts with this much of the content is only its opening. */
const OPENING_CHARS = 40;
const CUT_SHORT = 'The feed breaks off, so entries may be missing. Fetch it again.';

/** Gives nothing for other XML under a root of the same name. */
export async function readFeed(xml: string, url: string | undefined, deadline: Deadline): Promise<Feed | undefined> {
  const { head, entries, isCutShort } = parseFeed(xml, url, deadline);
  if (!entries.some((entry) => firstFilled(entry, ['title', 'loc', ...SUMMARIES, ...CONTENTS]))) return undefined;
  const feed: Feed = { ...createDocument('feed', xml, url), format: 'feed', entries: [] };
  feed.baseUrl ??= linkOf(head, undefined);
  feed.declared.title = titleOf(head);
  if (feed.declared.title) addBlock(feed, 'heading', feed.declared.title).level = 1;
  feed.declared.language = textOf(head, ['language']);
  if (isCutShort) feed.warnings = [{ code: 'thin-content', detail: CUT_SHORT }];
  await addText(feed, head, deadline);

  // In Atom, an entry without an author has the feed's.
  const feedAuthor = textOf(head, ['author/name']);
  const list = createGroup('list');
  for (const fields of entries) {
    deadline.check();
    const stamp = textOf(fields, DATES);
    const entry: Entry = {
      first: feed.blocks.length,
      end: 0,
      name: titleOf(fields),
      url: linkOf(fields, feed.baseUrl),
      date: dayOf(stamp ?? textOf(fields, ['news/publication_date']) ?? ''),
      author: authorOf(fields) ?? feedAuthor,
    };
    if (fields.has('loc')) {
      const line = addBlock(feed, 'item', entry.name ?? entry.url ?? '', entry.url);
      const date = entry.date ? ` (${entry.date})` : '';
      line.text += date;
      // As a link with words, a bare URL would cost its tokens twice.
      if (!entry.name && /^https?:[^\s<>]+$/.test(entry.url ?? ''))
        line.written = { source: `- <${entry.url}>${date}`, tight: true };
      line.group = createGroup('item', list, '-');
    } else {
      addBlock(feed, 'heading', entry.name ?? entry.url ?? 'Untitled', entry.url).level = 2;
      const time = entry.date && /\d\d:\d\d.{0,20}/.exec(stamp ?? '')?.[0];
      const byline = [time ? `${entry.date} ${time}` : (entry.date ?? stamp), entry.author].filter(Boolean);
      if (byline.length > 0) addBlock(feed, 'paragraph', byline.join(' · '));
      await addText(feed, fields, deadline);
      const file = enclosureOf(fields);
      if (file && file !== entry.url) addBlock(feed, 'item', file, file).group = createGroup('item', list, '-');
    }
    feed.entries.push({ ...entry, end: feed.blocks.length });
  }
  numberBlocks(feed);
  return feed;
}

/** The first of these fields that has text, the feed's own before an extension's. One with a `url` only describes a file. */
const firstFilled = (fields: Fields, names: string[]): Field | undefined =>
  names
    .flatMap((name) => fields.get(name)?.toSorted((a, b) => Number(a.isPrefixed) - Number(b.isPrefixed)) ?? [])
    .find(({ text, markup, attributes }) => !attributes.url && /\S/.test(markup ?? text));

const textOf = (fields: Fields, names: string[]): string | undefined =>
  oneLine(firstFilled(fields, names)?.text ?? '') || undefined;

const visibleText = ({ blocks }: Document): string =>
  oneLine(blocks.flatMap(({ text, hiddenBy }) => (hiddenBy ? [] : text)).join(' '));

/** RSS does not say whether a title is HTML. Entities in it are meant, and `Vec<T>` is no tag. */
function titleOf(fields: Fields): string | undefined {
  const title = firstFilled(fields, ['title', 'news/title']);
  if (!title) return undefined;
  const { text, markup, attributes } = title;
  const isHtml = markup !== undefined || /html/.test(attributes.type ?? '');
  return (isHtml ? visibleText(readHtml(markup ?? text, undefined)) : plainText(text) || oneLine(text)) || undefined;
}

function linkOf(fields: Fields, base: string | undefined): string | undefined {
  const links = [...(fields.get('loc') ?? []), ...(fields.get('link') ?? [])];
  const link = links.find(({ text, attributes: { href, rel = 'alternate' } }) => rel === 'alternate' && (href || text));
  const id = firstFilled(fields, ['guid', 'id']);
  const permalink = id?.attributes.isPermaLink !== 'false' && /^\s*https?:/.test(id?.text ?? '') ? id : undefined;
  const href = (link?.attributes.href ?? (link ?? permalink)?.text)?.trim();
  return href ? resolveLink(href, link?.base ?? base) : undefined;
}

/** A podcast's episode, or a release's download. */
const enclosureOf = (fields: Fields): string | undefined =>
  [
    ...(fields.get('enclosure') ?? []),
    ...(fields.get('link') ?? []).filter((link) => link.attributes.rel === 'enclosure'),
  ]
    .filter(({ attributes }) => !attributes.type?.startsWith('image/'))
    .map(({ attributes }) => resolveLink(attributes.url ?? attributes.href ?? '', undefined))[0];

/** RSS writes an author as `address (Name)`. */
const authorOf = (fields: Fields): string | undefined =>
  textOf(fields, ['creator', 'author/name', 'author'])?.replace(/^\S+@\S+ \((.+)\)$/, '$1');

async function addText(feed: Feed, fields: Fields, deadline: Deadline): Promise<void> {
  const read = (field: Field | undefined) => field && readHtmlInSlices(htmlOf(field), undefined, deadline);
  const summary = await read(firstFilled(fields, SUMMARIES));
  const content = await read(firstFilled(fields, CONTENTS));
  const isOpening = summary && content && visibleText(content).includes(visibleText(summary).slice(0, OPENING_CHARS));
  for (const part of [isOpening ? undefined : summary, content]) if (part) embed(feed, part, 3);
}

function htmlOf({ text, markup, attributes: { type } }: Field): string {
  if (markup !== undefined) return markup;
  const isHtml = type ? /html/.test(type) : /<\/\w+>|<(?:br|hr|img|p)\b|&#?\w+;/i.test(text);
  return isHtml
    ? text
    : text
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;')
        .replace(/\n\s*\n/g, '<p>');
}
