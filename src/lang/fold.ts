// One spelling for comparing words: lower case, no accents, no full-width forms.

/** What `foldCode` gives for a character that is not part of a spaced word. */
export const BREAK = 1;

/** Scripts whose words are found as substrings, because they have no spaces or glue particles on. */
export const GRAM_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;

const WORD_CHARACTER = new RegExp(String.raw`(?![${GRAM_SCRIPTS}])[\p{L}\p{N}\p{M}]`, 'u');
const PLAIN_LETTERS: Record<string, string> = { ı: 'i', ł: 'l', ø: 'o', đ: 'd', ς: 'σ' };
const folded = new Uint16Array(0x10000);

function learn(code: number): number {
  const character = String.fromCharCode(code);
  if (!WORD_CHARACTER.test(character)) return BREAK;
  const base = character.normalize('NFKD').toLowerCase()[0];
  return (PLAIN_LETTERS[base] ?? base).charCodeAt(0);
}

export function foldCode(code: number): number {
  if (folded[code] === 0) folded[code] = learn(code);
  return folded[code];
}

export function foldWord(word: string): string {
  let result = '';
  for (let at = 0; at < word.length; at++) {
    const code = word.charCodeAt(at);
    const isAccent = code >= 0x300 && code <= 0x36f;
    if (!isAccent) result += foldCode(code) === BREAK ? word[at] : String.fromCharCode(foldCode(code));
  }
  return result.replaceAll('ß', 'ss');
}

/** The spelling in which literal terms are compared. */
export const foldText = (text: string): string => text.normalize('NFKC').toLowerCase();

export function sharedPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}
