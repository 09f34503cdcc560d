import { expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';
import { createBlock, createDocument, numberBlocks } from '../../src/model/create.ts';
import { declareProperties } from '../../src/read/properties.ts';
import { select } from '../../src/select/select.ts';
import { describe } from '../../src/state/metadata/describe.ts';
import { findStructure } from '../../src/structure/structure.ts';
import { docx, open, paragraph, run, val } from '../office/support.ts';

const PROPERTIES = {
  title: 'Budget - draft',
  author: 'Bo Reed',
  language: '',
  created: 'D:20250208',
  modified: 'D:20250208',
};

/** A line that starts with # is a first-level heading. */
function metadataOf(...lines: string[]) {
  const document = createDocument('pdf', lines.join('\n'), undefined);
  declareProperties(document.declared, PROPERTIES);
  for (const line of lines) {
    const level = line.startsWith('#') ? 1 : 0;
    const block = createBlock(level ? 'heading' : 'paragraph', line.slice(level), document.containers[0]);
    document.blocks.push({ ...block, level });
  }
  numberBlocks(document);
  return describe(select(findStructure(document), { keep: 'main', images: false })).metadata;
}

test("what a file's cover shows counts for more than its properties", () => {
  const edition = 'A survey of the boats, piers and timetables of the northern islands, second edition, 18 August 2022';
  expect(metadataOf('#Island ferries', 'By Ada Quill', edition)).toStrictEqual({
    title: 'Island ferries',
    author: 'Ada Quill',
    language: 'en',
    publishedAt: '2022-08-18',
  });
});

test("the first of several chapters is not the file's title", () => {
  expect(metadataOf('#Income', 'Fares rose.', '#Costs', 'Fuel fell.')).toStrictEqual({
    title: 'Budget - draft',
    author: 'Bo Reed',
    publishedAt: '2025-02-08',
  });
});

test.each([
  [['Heading1 1 Scope', 'Normal It covers ferries.', 'Heading1 2 Terms', 'Normal A pier is a jetty.'], undefined],
  [['Title Island ferries', 'Normal A survey.', 'Heading1 Scope', 'Normal It covers ferries.'], 'Island ferries'],
  [['Heading1 Island ferries', 'Heading1 Scope', 'Normal It covers ferries.'], 'Island ferries'],
  [['Heading1 Island ferries', 'Normal A survey.', 'Heading2 Scope', 'Normal It covers ferries.'], 'Island ferries'],
])('the title of a Word file of %j is %s', async (lines, title) => {
  const body = lines.map((line) => paragraph(run(line.replace(/^\S+ /, '')), val('pStyle', line.split(' ')[0])));
  const page = select(findStructure(await open(docx(body))), { keep: 'main', images: false });
  expect(describe(page).metadata.title).toBe(title);
});

test("a feed does not take its first entry's byline, and a message goes by its headers", async () => {
  const stateOf = async (text) => (await sieve({ kind: 'bytes', bytes: Buffer.from(text) })).state;
  const entry = '<item><title>Ferry</title><author>Ada Quill</author><pubDate>5 Mar 2024 10:00 GMT</pubDate></item>';
  const feed = await stateOf(
    `<?xml version="1.0"?><rss version="2.0"><channel><title>Post</title>${entry}</channel></rss>`,
  );
  expect([feed.title, feed.author, feed.publishedAt]).toEqual(['Post', undefined, undefined]);
  const headers =
    'From: Bo Reed <bo@example.com>\nSubject: Fares\nDate: Tue, 5 Mar 2024 10:00:00 +0000\nMIME-Version: 1.0';
  const message = await stateOf(`${headers}\n\nBy Ada Quill\n\nPublished 2 January 2020\n\nFares rose.`);
  expect(message).toMatchObject({ author: 'Bo Reed', publishedAt: '2024-03-05' });
});
