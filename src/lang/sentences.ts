// Where sentences end.

const CLOSERS = String.raw`["'”’»)\]」』）]{0,3}`;
const SENTENCE_END = new RegExp(String.raw`[.!?…।؟](?:\[\d{1,3}\]){0,5}${CLOSERS}\s+|[。！？]{1,3}${CLOSERS}\s*`, 'g');
const ABBREVIATION = /(?:^|[\s(.])(?:[A-Za-z]|Mrs?|Ms|Dr|Prof|St|Nr|No|Fig|vs|ca|bzw|approx)$/;

/** Where each sentence ends, the space after it included. The last end is the text's length. */
export function sentenceEnds(text: string): number[] {
  const ends: number[] = [];
  for (const match of text.matchAll(SENTENCE_END)) {
    const end = match.index + match[0].length;
    if (end === text.length) break;
    const next = text.charCodeAt(end);
    const goesOn =
      (next >= 97 && next <= 122) || ABBREVIATION.test(text.slice(Math.max(0, match.index - 8), match.index));
    if (match[0][0] !== '.' || !goesOn) ends.push(end);
  }
  ends.push(text.length);
  return ends;
}
