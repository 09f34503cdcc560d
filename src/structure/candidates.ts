// Measures each visible block once: its words, links, prose and prices, and whether it repeats another.
import { Bags, mix } from '../lang/bags.ts';
import { isPriceLine } from '../lang/money.ts';
import { proseWords } from '../lang/prose.ts';
import { TextProfile } from '../lang/text-profile.ts';
import { linkedShare } from '../model/blocks.ts';
import type { Block, Document } from '../model/document.ts';
import type { Candidates } from '../model/structure.ts';

/** Only the opening of a block is read: it tells the block's nature, and bounds the cost. Its counts fit a byte. */
const READ_CHARS = 240;

export function measureCandidates(document: Document, visible: Uint8Array): Candidates {
  const ranks = new Int32Array(document.blocks.length + 1);
  const blocks: Block[] = [];
  for (const block of document.blocks) {
    if (visible[block.index] && block.text) blocks.push(block);
    ranks[block.index + 1] = blocks.length;
  }
  const count = blocks.length;
  const wordsBefore = new Float64Array(count + 1);
  const linkWordsBefore = new Float64Array(count + 1);
  const proseBefore = new Float64Array(count + 1);
  const pricesBefore = new Float64Array(count + 1);
  const all = new Uint8Array(count);
  const digits = new Uint8Array(count);
  const capitals = new Uint8Array(count);
  const words = new Float32Array(count);
  const originals = new Int32Array(count);
  const copies = new Int32Array(count);
  const texts = new Bags(count, 12);
  const profile = new TextProfile();
  const firstWithText = new Map<number, number>();

  for (let at = 0; at < count; at++) {
    const { text } = blocks[at];
    profile.read(text, READ_CHARS, texts);
    texts.seal(at);
    all[at] = profile.chars;
    digits[at] = profile.digits;
    capitals[at] = profile.capitals;

    const length = profile.words;
    const linked = linkedShare(blocks[at]);
    words[at] = length;
    wordsBefore[at + 1] = wordsBefore[at] + length;
    linkWordsBefore[at + 1] = linkWordsBefore[at] + length * linked;
    proseBefore[at + 1] = proseBefore[at] + proseWords(length, linked);
    pricesBefore[at + 1] =
      pricesBefore[at] + (profile.digits > 0 && text.length <= READ_CHARS && isPriceLine(text, length) ? 1 : 0);
    // Small integers keep the map's keys unboxed.
    const textKey = mix(profile.hash, 1) >> 2;
    const original = firstWithText.get(textKey);
    if (original === undefined) firstWithText.set(textKey, at);
    originals[at] = original ?? at;
    copies[originals[at]]++;
  }
  const totals = { wordsBefore, linkWordsBefore, proseBefore, pricesBefore };
  const characters = { all, digits, capitals };
  return { visible, ranks, blocks, words, originals, copies, texts, characters, ...totals };
}
