// Footnotes that stand in a margin or a pop-up: they are content, and appear once.
import type { Block, Container } from '../../model/document.ts';
import { cutText } from './cut-text.ts';
import type { ContentStart } from './look-ahead.ts';

const FOOTNOTE_NAME = /(?:foot|side|end|margin)[-_]?note|ltx_note/i;
const NOTE_NAME = /(?:^|[^a-z])(?:note|fn|ftn)(?![a-z])/i;
/** A note's mark stands within this many characters before it. */
const MARK_REACH = 20_000;
const MIN_KEY = 8;

/** Whether a hidden element is a note that a mark in the text opens. */
export function isPopUpNote({ className, id, role }: Container, { source, tagEnd }: ContentStart): boolean {
  const names = `${className} ${id} ${role}`;
  if (FOOTNOTE_NAME.test(names)) return true;
  if (!id || !NOTE_NAME.test(names)) return false;
  const before = source.slice(Math.max(0, tagEnd - MARK_REACH), source.lastIndexOf('<', tagEnd - 1));
  return before.includes(`#${id}"`) || before.includes(`"${id}"`);
}

/** Copies of a note differ in their number, their brackets and their way back. */
const wordsOf = (text: string): string =>
  text
    .slice(0, 400)
    .replace(/\P{L}+/gu, '')
    .slice(0, 200);

/** Takes out each of these notes that the page also lists. Blocks must be numbered. */
export function dropRepeatedNotes(blocks: Block[], notes: ReadonlySet<Container>): void {
  if (notes.size === 0) return;
  const copies = new Set<Block>();
  for (const { first, end } of notes) if (end - first < 4) for (let at = first; at < end; at++) copies.add(blocks[at]);
  const listed = new Set(
    blocks.filter((block) => !block.hiddenBy && !copies.has(block)).map(({ text }) => wordsOf(text)),
  );
  const isListed = (text: string): boolean => wordsOf(text).length >= MIN_KEY && listed.has(wordsOf(text));
  for (const block of copies) if (isListed(block.text)) block.furniture ??= 'a second copy of a footnote';
  for (const block of blocks) {
    if (block.kind === 'row' || copies.has(block)) continue;
    const inline = block.marks.filter(({ element }) => notes.has(element)).slice(0, 100);
    for (const { start, end } of inline.reverse()) {
      const text = block.text.slice(start, end);
      if (start > 0 && isListed(text) && wordsOf(text) !== wordsOf(block.text))
        cutText(block, { start: block.text[start - 1] === ' ' ? start - 1 : start, end });
    }
  }
}
