// Reads Markdown into a Document whose blocks keep their source.

import { createBlock, createDocument, numberBlocks } from '../../model/create.ts';
import type { Block, Document } from '../../model/document.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { hiderIn } from '../assemble.ts';
import { toBlock } from './blocks.ts';
import { readFrontMatter } from './front-matter.ts';
import { findUnseen, isConcealment, type Unseen } from './hidden-html.ts';
import { type ParsedLeaves, parseLeaves } from './leaves.ts';
import { findUserInfo } from './user-info.ts';

/** Text that was taken out of the source, and the line where it stood. */
interface Removal {
  line: number;
  text: string;
  reason: string;
}

/** Every line that a reader would see goes into the `written.source` of exactly one block. */
export async function readMarkdown(raw: string, url: string | undefined, deadline: Deadline): Promise<Document> {
  const document = createDocument('markdown', raw, url);
  // Some keyboards type a no-break space after `#`, which would turn the heading into prose.
  const whole = raw
    .replace(/\r\n?/g, '\n')
    .replaceAll('\0', '')
    .replace(/^(#{1,6}|[-*+])\u00a0/gm, '$1 ');
  const frontMatter = await readFrontMatter(whole, document.declared);
  const removals: Removal[] = frontMatter ? [{ line: 0, text: frontMatter, reason: 'front matter' }] : [];

  let text = whole.slice(frontMatter.length);
  let parsed = parseLeaves(text, deadline);
  const unseen = findUnseen(text, lineStarts(text), parsed.leaves);
  if (unseen.length > 0) {
    text = takeOut(text, unseen, removals);
    parsed = parseLeaves(text, deadline);
  }
  const secrets = text.includes('@') ? findUserInfo(text, lineStarts(text), parsed.leaves) : [];
  if (secrets.length > 0) {
    text = takeOut(
      text,
      secrets.map((range) => ({ ...range, reason: '' })),
      [],
    );
    parsed = parseLeaves(text, deadline);
  }

  fill(document, text.split('\n'), parsed, removals, deadline);
  numberBlocks(document);
  return document;
}

function lineStarts(text: string): number[] {
  const starts = [0];
  for (let index = text.indexOf('\n'); index >= 0; index = text.indexOf('\n', index + 1)) starts.push(index + 1);
  starts.push(text.length + 1);
  return starts;
}

function takeOut(text: string, unseen: Unseen[], removals: Removal[]): string {
  let rest = '';
  let from = 0;
  let line = 0;
  for (const { start, end, reason } of unseen) {
    const before = text.slice(from, start);
    line += before.split('\n').length - 1;
    rest += before;
    removals.push({ line, text: text.slice(start, end), reason });
    from = end;
  }
  return rest + text.slice(from);
}

function fill(
  document: Document,
  lines: string[],
  { leaves, env }: ParsedLeaves,
  removals: Removal[],
  deadline: Deadline,
) {
  const [root] = document.containers;
  let removed = 0;
  const addRemovalsUpTo = (line: number): void => {
    for (; removed < removals.length && removals[removed].line <= line; removed++) {
      const block = createBlock('paragraph', removals[removed].text, root);
      block.furniture = removals[removed].reason;
      if (isConcealment(block.furniture)) block.hiddenBy = hiderIn(root, 'undisplayed');
      document.blocks.push(block);
    }
  };
  const isBlank = (line: number): boolean => !/[^ \t]/.test(lines[line]);

  let previous: Block | undefined;
  let from = 0;
  for (const [index, leaf] of leaves.entries()) {
    if (index % 256 === 0) deadline.check();
    // Lines that hold only markers, such as a bare `>`, go with the leaf that they touch.
    const limit = leaves[index + 1]?.first ?? lines.length;
    let first = from;
    let end = Math.min(leaf.end, limit);
    while (first < leaf.first && isBlank(first)) first++;
    if (index === leaves.length - 1) end = limit;
    while (end < limit && !isBlank(end)) end++;
    while (end > first + 1 && isBlank(end - 1)) end--;

    const source = lines.slice(first, end).join('\n');
    const block = toBlock(leaf, source, root, env);
    block.written = { source, tight: previous !== undefined && first === from };
    // Nothing comes between the rows of a table.
    if (block.kind !== 'row' || block.group?.header === block) addRemovalsUpTo(first);
    document.blocks.push(block);
    previous = block;
    from = end;
  }
  addRemovalsUpTo(lines.length);
}
