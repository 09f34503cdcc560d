// Turns wide forms of letters and spaces, and the digits of other scripts, into ASCII.

/** Arabic, Persian, Devanagari, Bengali and Thai, ready for a character class. */
export const LOCAL_DIGITS = '\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u09e6-\u09ef\u0e50-\u0e59';
const FOLDED = new RegExp(`[\uff01-\uff5e${LOCAL_DIGITS}\u00a0\u2002-\u200a\u202f\u3000]`, 'g');

/** Full-width forms, local digits and fixed spaces as ASCII. The length, and so every offset, stays the same. */
export const foldWidth = (text: string): string =>
  text.replace(FOLDED, (character) => {
    const code = character.charCodeAt(0);
    if (code > 0xff00) return String.fromCharCode(code - 0xfee0);
    if (code < 0x660 || code > 0xe59) return ' ';
    // The Indian scripts have their zero at 6.
    return String((code > 0x900 && code < 0xa00 ? code - 6 : code) % 16);
  });
