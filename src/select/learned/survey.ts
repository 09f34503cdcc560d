// Measures each candidate block once. Nothing here depends on the model, so training can reuse it.
import type { Block, Container, Document } from '../../model/document.ts';
import { Bags, KEY_COUNT, mix } from './bags.ts';
import { declaredTypes, IN_DESCRIPTION, IN_LINKED_DATA, IN_TITLE, markDeclaredWords, pairKey } from './declarations.ts';
import { type Outline, outlineOf } from './outline.ts';
import { countByte, Row, share } from './row.ts';
import { looksLikeThread, pageSigns } from './signs.ts';
import { endsSentence, TextProfile } from './text-profile.ts';

/** Only the opening of a block is read: it tells the block's nature, and bounds the cost. */
const READ_CHARS = 240;
const MIN_PROSE_WORDS = 10;
const KINDS = ['paragraph', 'item', 'heading', 'term', 'definition', 'row', 'code'];

export const OWN_FEATURES = 25;
/** Where some of a block's own features stand, for its neighbours to copy. */
export const OWN = { kind: 0, words: 2, links: 3, code: 7 } as const;

export interface Survey {
  document: Document;
  /** The candidates: visible blocks with text. All other arrays are indexed like this one. */
  blocks: Block[];
  /** For each block of the document, how many candidates precede it. */
  ranks: Int32Array;
  words: Float32Array;
  /** Running totals, one longer than `blocks`, so that any range is summed in one step. */
  wordsBefore: Float64Array;
  linkWordsBefore: Float64Array;
  proseBefore: Float64Array;
  pricesBefore: Float64Array;
  /** The first candidate with the same text. */
  originals: Int32Array;
  /** How many candidates share the text, by original. */
  copies: Int32Array;
  /** `OWN_FEATURES` bytes for each. */
  own: Uint8ClampedArray;
  texts: Bags;
  /** The candidate that looks most like the page's headline, or -1. */
  headline: number;
  types: string[];
  outline: Outline;
  /** Small counts that tell one type of page from another. */
  signs: number[];
  /** The markup shows the page to be a thread rather than an article with comments. */
  isThread: boolean;
}

const declaredWords = new Uint8Array(KEY_COUNT);

/** The candidates that an element holds run from `startOf` up to `endOf`. */
export const startOf = ({ ranks }: Survey, element: Container): number => ranks[element.first];
export const endOf = ({ ranks }: Survey, element: Container): number => ranks[element.end];

function writeSpanFeatures({ text, spans }: Block, host: string, row: Row): number {
  let linked = 0;
  let links = 0;
  let strong = 0;
  let emphasized = 0;
  let code = 0;
  let images = 0;
  let target = '';
  for (const span of spans) {
    const length = span.end - span.start;
    if (span.kind === 'link') {
      linked += length;
      if (links++ === 0) target = span.href ?? '';
    } else if (span.kind === 'strong') strong += length;
    else if (span.kind === 'emphasis') emphasized += length;
    else if (span.kind === 'image') images++;
    else if (span.kind !== 'strike') code += length;
  }
  row.put(share(linked, text.length));
  row.put(links);
  row.put(share(strong, text.length));
  row.put(share(emphasized, text.length));
  row.put(share(code, text.length));
  row.put(images);
  row.put(links === 0 ? 0 : target.startsWith('#') ? 1 : !target.startsWith('http') || target.includes(host) ? 2 : 3);
  row.put(countByte(target.length));
  return linked / text.length;
}

function endingOf(text: string): number {
  const last = text.charCodeAt(text.length - 1);
  if (last === 0x2026 || text.endsWith('...') || text.endsWith('…]')) return 1;
  if (last === 58 || last === 0xff1a) return 2;
  if (last === 63) return 3;
  return endsSentence(last) || endsSentence(text.charCodeAt(text.length - 2) || 32) ? 4 : 0;
}

/** Writes how far the block agrees with the title, description and JSON-LD, and returns its likeness to the title. */
function writeAgreement({ keys, starts }: Bags, bag: number, titleKeys: number, row: Row): number {
  const count = starts[bag + 1] - starts[bag];
  let inTitle = 0;
  let inDescription = 0;
  let inLinkedData = 0;
  for (let at = starts[bag]; at < starts[bag + 1]; at++) {
    inTitle += declaredWords[keys[at]] & IN_TITLE;
    const flags = at > starts[bag] ? declaredWords[pairKey(keys[at - 1], keys[at])] : 0;
    if (flags & IN_DESCRIPTION) inDescription++;
    if (flags & IN_LINKED_DATA) inLinkedData++;
  }
  row.put(share(inTitle, count));
  row.put(share(inTitle, titleKeys));
  row.put(share(inDescription, count));
  row.put(share(inLinkedData, count - 1));
  return (2 * Math.min(inTitle, titleKeys)) / (count + titleKeys + 1);
}

export function survey(document: Document, visible: Uint8Array): Survey {
  const ranks = new Int32Array(document.blocks.length + 1);
  const blocks: Block[] = [];
  for (const block of document.blocks) {
    if (visible[block.index] && block.text) blocks.push(block);
    ranks[block.index + 1] = blocks.length;
  }
  const count = blocks.length;
  const [wordsBefore, linkWordsBefore, proseBefore, pricesBefore] = [0, 0, 0, 0].map(() => new Float64Array(count + 1));
  const words = new Float32Array(count);
  const originals = new Int32Array(count);
  const copies = new Int32Array(count);
  const row = new Row(new Uint8ClampedArray(count * OWN_FEATURES));
  const texts = new Bags(count, 12);
  const profile = new TextProfile();
  const firstWithText = new Map<number, number>();
  const { titleKeys } = markDeclaredWords(document.declared, declaredWords);
  const host = (document.url && URL.parse(document.url)?.hostname.replace(/^www\./, '')) || ' ';
  let headline = -1;
  let bestLikeness = 0.45;

  for (let at = 0; at < count; at++) {
    const block = blocks[at];
    profile.read(block.text, READ_CHARS, texts);
    texts.seal(at);
    const length = profile.words;
    row.put(KINDS.indexOf(block.kind));
    row.put(block.level);
    row.put(countByte(length));
    const linkShare = writeSpanFeatures(block, host, row);
    row.put((10 * block.text.length) / length);
    row.put(endingOf(block.text));
    row.put(share(profile.digits, profile.chars));
    row.put(share(profile.capitals, profile.chars));
    row.put(profile.pauses);
    row.put(profile.stops);
    row.put(profile.currencies);
    row.put(block.marks.length);
    row.put(block.anchor ? 1 : 0);
    row.put(block.text.includes('\n') ? 1 : 0);
    const likeness =
      writeAgreement(texts, at, titleKeys, row) * (block.level ? 1 : 0.55) * (1 - linkShare / 4) +
      (block.level === 1 ? 0.5 : 0);
    if (likeness > bestLikeness + 0.05 || (headline < 0 && likeness > bestLikeness))
      [headline, bestLikeness] = [at, likeness];

    words[at] = length;
    wordsBefore[at + 1] = wordsBefore[at] + length;
    linkWordsBefore[at + 1] = linkWordsBefore[at] + length * linkShare;
    proseBefore[at + 1] =
      proseBefore[at] + (length >= MIN_PROSE_WORDS && linkShare < 0.5 ? length * (1 - linkShare) : 0);
    pricesBefore[at + 1] = pricesBefore[at] + (profile.currencies > 0 && profile.digits > 0 && length < 12 ? 1 : 0);
    // Small integers keep the map's keys unboxed.
    const textKey = mix(profile.hash, 1) >> 2;
    const original = firstWithText.get(textKey);
    if (original === undefined) firstWithText.set(textKey, at);
    originals[at] = original ?? at;
    copies[originals[at]]++;
  }
  const outline = outlineOf(document, blocks, ranks, proseBefore);
  const types = declaredTypes(document.declared);
  const measured: Survey = {
    document,
    blocks,
    ranks,
    words,
    wordsBefore,
    linkWordsBefore,
    proseBefore,
    pricesBefore,
    originals,
    copies,
    own: row.bytes,
    texts,
    headline,
    types,
    outline,
    signs: [],
    isThread: false,
  };
  measured.isThread = looksLikeThread(measured);
  measured.signs = pageSigns(measured);
  return measured;
}
