// Where the words of Japanese text begin and end, for the few cases that pairs of characters get wrong.

const KATAKANA = String.raw`[\p{sc=Katakana}ー]`;
const SHORT_LOANWORD = new RegExp(`^${KATAKANA}{2}$`, 'u');
const [RUN_BEFORE, RUN_AFTER] = [new RegExp(`${KATAKANA}*$`, 'u'), new RegExp(`^${KATAKANA}*`, 'u')];
const LONGEST_PART = 12;

let segmenter: Intl.Segmenter | undefined;

function segmentsOf(text: string): Intl.Segments {
  segmenter ??= new Intl.Segmenter('ja', { granularity: 'word' });
  return segmenter.segment(text);
}

export const wordsIn = (run: string): string[] => Array.from(segmentsOf(run), ({ segment }) => segment);

/** Whether two katakana only happen to stand here: `ログ` is a word of `アクセスログ`, but not of `プログラム`. */
export function isInsideLoanword(text: string, at: number, word: string): boolean {
  if (!SHORT_LOANWORD.test(word)) return false;
  const [before] = RUN_BEFORE.exec(text.slice(Math.max(0, at - LONGEST_PART), at)) as string[];
  const [rest] = RUN_AFTER.exec(text.slice(at, at + LONGEST_PART)) as string[];
  return before + rest !== word && segmentsOf(before + rest).containing(before.length)?.segment !== word;
}
