// The characters that symbol fonts draw, check boxes among them.
import { codePoint } from 'dingbat-to-unicode';

const SYMBOL_FONT = /^(?:symbol|webdings|wingdings(?: [23])?)$/i;

/** Unicode has a rare character for each drawing of a box or a tick. Readers know the common ones. */
const COMMON_FORMS: Record<string, Record<string, string | undefined> | undefined> = {
  wingdings: { o: '☐', p: '☐', q: '☐', r: '☐', '¨': '☐', x: '☒', ý: '☒', þ: '☑', û: '✗', ü: '✓' },
  'wingdings 2': { '£': '☐', '*': '☐', 0: '☐', O: '✗', P: '✓', Q: '☒', R: '☑', S: '☒', T: '☒' },
  webdings: { a: '✓', c: '☐', r: '✗' },
};

export const checkBox = (isChecked: boolean): string => (isChecked ? '☒' : '☐');

export const isCheckMark = (text: string): boolean => /^[☐☑☒□✓✔✗✘]$/.test(text);

/** Such a font is addressed by one byte, which Word may move to the private range at U+F000. */
export function inFont(text: string, font = ''): string {
  if (!SYMBOL_FONT.test(font)) return text;
  return text.replace(/[!-\xff\uf020-\uf0ff]/g, (character) => {
    const byte = character.charCodeAt(0) & 0xff;
    return COMMON_FORMS[font.toLowerCase()]?.[String.fromCharCode(byte)] ?? codePoint(font, byte)?.string ?? character;
  });
}
