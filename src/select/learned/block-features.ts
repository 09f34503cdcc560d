// Features of a block by itself: its kind, spans and characters, and how far it agrees with what the page declares.

import { KEY_COUNT } from '../../lang/bags.ts';
import { endsSentence } from '../../lang/text-profile.ts';
import type { Block } from '../../model/document.ts';
import { type HashedWords, isPriceAt, linkShare, type Structure } from '../../model/structure.ts';
import { IN_DESCRIPTION, IN_LINKED_DATA, IN_TITLE, markDeclaredWords, pairKey } from './declarations.ts';
import { countByte, type FeatureTable, share } from './feature-table.ts';

const KINDS = ['paragraph', 'item', 'heading', 'term', 'definition', 'row', 'code'];

const declaredWords = new Uint8Array(KEY_COUNT);

export const kindOf = ({ kind }: Block): number => KINDS.indexOf(kind);

/** The percentage of the text that is inline code or formulas. */
export function codeShare({ text, spans }: Block): number {
  let code = 0;
  for (const span of spans) if (span.kind === 'code' || span.kind === 'math') code += span.end - span.start;
  return share(code, text.length);
}

function writeSpans(block: Block, host: string, table: FeatureTable): void {
  const { text, spans } = block;
  let links = 0;
  let strong = 0;
  let emphasized = 0;
  let images = 0;
  let target = '';
  for (const span of spans) {
    const length = span.end - span.start;
    if (span.kind === 'link') {
      if (links++ === 0) target = span.href ?? '';
    } else if (span.kind === 'strong') strong += length;
    else if (span.kind === 'emphasis') emphasized += length;
    else if (span.kind === 'image') images++;
  }
  table.put('links', links);
  table.put('strong share', share(strong, text.length));
  table.put('emphasis share', share(emphasized, text.length));
  table.put('code share', codeShare(block));
  table.put('images', images);
  table.put(
    'link reach',
    links === 0 ? 0 : target.startsWith('#') ? 1 : !target.startsWith('http') || target.includes(host) ? 2 : 3,
  );
  table.put('link target length', countByte(target.length));
}

function endingOf(text: string): number {
  const last = text.charCodeAt(text.length - 1);
  if (last === 0x2026 || text.endsWith('...') || text.endsWith('…]')) return 1;
  if (last === 58 || last === 0xff1a) return 2;
  if (last === 63) return 3;
  return endsSentence(last) || endsSentence(text.charCodeAt(text.length - 2) || 32) ? 4 : 0;
}

function writeAgreement({ keys, starts }: HashedWords, bag: number, titleKeys: number, table: FeatureTable): void {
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
  table.put('share in title', share(inTitle, count));
  table.put('share of title', share(inTitle, titleKeys));
  table.put('share in description', share(inDescription, count));
  table.put('share in JSON-LD', share(inLinkedData, count - 1));
}

export function blockFeatures(structure: Structure, Table: typeof FeatureTable): FeatureTable {
  const { document, blocks, words, texts, characters } = structure;
  const table = new Table(blocks.length, 26);
  const { titleKeys } = markDeclaredWords(document.declared, declaredWords);
  const host = (document.url && URL.parse(document.url)?.hostname.replace(/^www\./, '')) || ' ';
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at];
    table.startRow(at);
    table.put('kind', kindOf(block));
    table.put('level', block.level);
    table.put('words', countByte(words[at]));
    table.put('link share', 100 * linkShare(structure, at));
    writeSpans(block, host, table);
    table.put('word length', (10 * block.text.length) / words[at]);
    table.put('ending', endingOf(block.text));
    table.put('digit share', share(characters.digits[at], characters.all[at]));
    table.put('capital share', share(characters.capitals[at], characters.all[at]));
    table.put('pauses', characters.pauses[at]);
    table.put('stops', characters.stops[at]);
    table.put('is a price', isPriceAt(structure, at) ? 1 : 0);
    table.put('marks', block.marks.length);
    table.put('has an anchor', block.anchor ? 1 : 0);
    table.put('has a line break', block.text.includes('\n') ? 1 : 0);
    writeAgreement(texts, at, titleKeys, table);
  }
  return table;
}
