// Lengths that compare across scripts, with or without spaces between words.

/** Whether the character belongs to a script that is written without spaces: Chinese, Japanese, Thai and its neighbours. */
export function isUnspaced(code: number): boolean {
  if (code < 0x0e00) return false;
  return (
    (code >= 0x3000 && code <= 0x30ff) ||
    (code >= 0x3400 && code <= 0x9fff) ||
    (code >= 0xff00 && code <= 0xffef) ||
    (code >= 0xf900 && code <= 0xfaff) ||
    code <= 0x0eff ||
    (code >= 0x1000 && code <= 0x109f) ||
    (code >= 0x1780 && code <= 0x17ff)
  );
}

/** How many words one character of an unspaced script is worth, so that lengths compare across languages. */
export const wordsPerCharacter = (code: number): number => (code < 0x3000 ? 0.2 : 0.45);

/** The length of a text in words, or their equivalent in unspaced scripts. */
export function countWords(text: string): number {
  let words = 0;
  let inWord = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isUnspaced(code)) words += wordsPerCharacter(code);
    else if (code > 32 && !inWord) words++;
    inWord = code > 32 && !isUnspaced(code);
  }
  return Math.ceil(words);
}
