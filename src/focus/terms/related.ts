// Looks up the words that a page may use in place of a query's word.
import { foldWord } from '../../lang/fold.ts';
import { isInsideLoanword } from '../../lang/japanese.ts';
import type { Language } from '../../lang/stems.ts';
import { addTo } from '../../model/multimap.ts';
import { EAST_ASIAN, EUROPEAN } from './synonyms.ts';
import { ENGLISH } from './synonyms-en.ts';

/** The strength of a stand-in from the vocabularies. */
export const RELATED = 0.72;

interface Entry {
  word: string;
  related: string[];
}

/** `a b c` are alike both ways; in `a b > c d`, asking for a or b also finds c and d. `_` is a space. */
function parse(vocabulary: string): Entry[] {
  return vocabulary.split(/[;\n]/).flatMap((group) => {
    const [asked, found = []] = group
      .split('>')
      .map((side) => side.match(/\S+/g)?.map((word) => word.replaceAll('_', ' ')) ?? []);
    const related = [...asked, ...found];
    return asked.map((word) => ({ word, related }));
  });
}

/** Entries are filed by their first letters, so that only a few are ever stemmed. */
const indexes = new Map<string, Map<string, Entry[]>>();

function indexOf(code: string): Map<string, Entry[]> {
  let index = indexes.get(code);
  if (!index) {
    index = new Map();
    for (const entry of parse(code === 'en' ? ENGLISH : (EUROPEAN[code] ?? ''))) {
      const key = foldWord(entry.word.slice(0, 3));
      if (!index.get(key)?.push(entry)) index.set(key, [entry]);
    }
    indexes.set(code, index);
  }
  return index;
}

/** Takes a lower-case word, or two with a space between them, and gives its stand-ins. */
export function relatedTo(text: string, language: Language): Set<string> {
  const stemOf = (words: string) =>
    words.includes(' ') ? words.split(' ').map(language.stem).join(' ') : language.stem(words);
  const stem = stemOf(text);
  const related = new Set<string>();
  for (const entry of indexOf(language.code).get(foldWord(text.slice(0, 3))) ?? []) {
    if (entry.word.includes(' ') !== text.includes(' ') || stemOf(entry.word) !== stem) continue;
    for (const other of entry.related) if (other !== entry.word) related.add(other);
  }
  return related;
}

let eastAsian: Entry[] | undefined;

/** The known words inside unspaced text, each with those related to it. */
export function relatedWithin(text: string): Map<string, string[]> {
  eastAsian ??= parse(EAST_ASIAN);
  const found = new Map<string, string[]>();
  for (const { word, related } of eastAsian) {
    const at = text.indexOf(word);
    if (at < 0 || isInsideLoanword(text, at, word)) continue;
    for (const other of related) if (other !== word && !found.get(word)?.includes(other)) addTo(found, word, other);
  }
  return found;
}
