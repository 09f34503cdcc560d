// Features of a block by itself: its kind and characters, and how far it agrees with what the page declares.

import { KEY_COUNT } from '../../lang/bags.ts';
import { endsSentence } from '../../lang/text-profile.ts';
import { type HashedWords, isPriceAt, linkShare, type Structure } from '../../model/structure.ts';
import { IN_DESCRIPTION, IN_TITLE, markDeclaredWords, pairKey } from './declarations.ts';
import { countByte, type FeatureTable, share } from './feature-table.ts';

const KINDS = ['paragraph', 'item', 'heading', 'term', 'definition', 'row', 'code'];

const declaredWords = new Uint8Array(KEY_COUNT);

function endingOf(text: string): number {
  const last = text.charCodeAt(text.length - 1);
  if (last === 0x2026 || text.endsWith('...') || text.endsWith('…]')) return 1;
  if (last === 58 || last === 0xff1a) return 2;
  if (last === 63) return 3;
  return endsSentence(last) || (text.length > 1 && endsSentence(text.charCodeAt(text.length - 2))) ? 4 : 0;
}

function writeAgreement({ keys, starts }: HashedWords, bag: number, titleKeys: number, table: FeatureTable): void {
  const count = starts[bag + 1] - starts[bag];
  let inTitle = 0;
  let inDescription = 0;
  for (let at = starts[bag]; at < starts[bag + 1]; at++) {
    inTitle += declaredWords[keys[at]] & IN_TITLE;
    if (at > starts[bag] && declaredWords[pairKey(keys[at - 1], keys[at])] & IN_DESCRIPTION) inDescription++;
  }
  table.put('share in title', share(inTitle, count));
  table.put('share of title', share(inTitle, titleKeys));
  table.put('share in description', share(inDescription, count));
}

/** Makes the function that puts a candidate's own features. It holds good until the next page's is made. */
export function blockFeatureWriter(structure: Structure): (at: number, table: FeatureTable) => void {
  const { document, blocks, words, texts, characters } = structure;
  const { titleKeys } = markDeclaredWords(document.declared, declaredWords);
  return (at, table) => {
    const block = blocks[at];
    table.put('kind', KINDS.indexOf(block.kind));
    table.put('level', block.level);
    table.put('words', countByte(words[at]));
    table.put('link share', 100 * linkShare(structure, at));
    table.put('ending', endingOf(block.text));
    table.put('digit share', share(characters.digits[at], characters.all[at]));
    table.put('capital share', share(characters.capitals[at], characters.all[at]));
    table.put('is a price', isPriceAt(structure, at) ? 1 : 0);
    table.put('marks', block.marks.length);
    writeAgreement(texts, at, titleKeys, table);
  };
}
