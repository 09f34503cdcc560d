// One leaf as a block of the kind that the same content would have in HTML.
import type { Env } from 'markdown-it';
import { createBlock, createSpan } from '../../model/create.ts';
import type { Block, Container, Group } from '../../model/document.ts';
import { readHtml } from '../html/reader.ts';
import { addId, appendInline } from './inline.ts';
import type { Leaf } from './leaves.ts';

const OWN_ID = / \{[: ]*#([^\s{}]+) ?\}$/;

export function toBlock(leaf: Leaf, source: string, root: Container, env: Env): Block {
  const { kind, group, parts, info } = leaf;
  const block = createBlock(group?.kind === 'item' ? 'item' : 'paragraph', '', root, group);
  if (kind === 'paragraph') {
    appendInline(block, parts[0], env);
  } else if (kind === 'heading') {
    block.kind = 'heading';
    block.level = Number(info);
    addId(block, OWN_ID.exec(parts[0])?.[1]);
    appendInline(block, parts[0].replace(OWN_ID, ''), env);
  } else if (kind === 'row') {
    fillRow(block, parts, env);
  } else if (kind === 'code') {
    block.kind = 'code';
    block.text = parts[0].replace(/\n$/, '');
    block.language = /^\s*([\w#+.-]+)/.exec(info)?.[1];
  } else if (kind === 'html') {
    fillFromHtml(block, parts[0]);
  } else if (kind === 'reference') {
    // As code, it is searched but yields no facts.
    block.kind = 'code';
    block.text = source.trim();
  }
  return block;
}

function fillRow(block: Block, cells: string[], env: Env): void {
  const table = block.group as Group;
  block.kind = 'row';
  block.cells = cells.map((cell, column) => {
    if (column > 0) block.text += '\t';
    const start = block.text.length;
    appendInline(block, cell, env);
    return { start, end: block.text.length };
  });
  table.header ??= block;
  table.columns = cells.length;
}

/** An HTML block's source lines cannot be matched to its elements, so it becomes one block. */
function fillFromHtml(block: Block, html: string): void {
  const { blocks, containers } = readHtml(html, undefined);
  const worded = blocks.filter(({ text }) => text !== '');
  for (const { text, spans } of worded) {
    if (block.text) block.text += '\n';
    const shift = block.text.length;
    for (const { kind, start, end, href, alt } of spans) {
      block.spans.push(createSpan(kind, start + shift, end + shift, href, alt));
    }
    block.text += worded[0].kind === 'code' ? text : text.replaceAll('\t', ' ');
  }
  for (const id of new Set([...blocks.flatMap(({ ids }) => ids ?? []), ...containers.map(({ id }) => id)])) {
    addId(block, id);
  }
  if (worded.length === 1 && (worded[0].kind === 'heading' || worded[0].kind === 'code')) {
    block.kind = worded[0].kind;
    block.level = worded[0].level;
    block.language = worded[0].language;
  }
}
