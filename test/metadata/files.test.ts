import { expect, test } from 'vitest';
import { createBlock, createDocument, numberBlocks } from '../../src/model/create.ts';
import { declare } from '../../src/read/properties.ts';
import { select } from '../../src/select/select.ts';
import { describe } from '../../src/state/metadata/describe.ts';
import { findStructure } from '../../src/structure/structure.ts';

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
  declare(document.declared, PROPERTIES);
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
