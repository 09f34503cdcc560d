// Turns wide and Arabic forms of digits, letters and spaces into ASCII.
/** Full-width forms, Arabic digits and fixed spaces as ASCII. The length, and so every offset, stays the same. */
export const foldWidth = (text: string): string =>
  text.replace(/[\uff01-\uff5e\u0660-\u0669\u06f0-\u06f9\u00a0\u2002-\u200a\u202f\u3000]/g, (character) => {
    const code = character.charCodeAt(0);
    if (code > 0xff00) return String.fromCharCode(code - 0xfee0);
    return code >= 0x660 && code <= 0x6f9 ? String(code % 16) : ' ';
  });
