// Quick tests of single characters by their code, and the text around a position.

/** NaN outside the text, as from `charCodeAt`. But V8 throws a function's compiled code away when that one reads there. */
export const codeAt = (text: string, at: number): number =>
  at >= 0 && at < text.length ? text.charCodeAt(at) : Number.NaN;

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** A letter of a script that parts its words with spaces. */
export const isLetter = (code: number): boolean =>
  code < 128
    ? (code | 32) >= 97 && (code | 32) <= 122
    : code >= 0xc0 && code <= 0x52f && code !== 0xd7 && code !== 0xf7 && (code < 0x2b0 || code >= 0x370);

export const isCyrillic = (code: number): boolean => code >= 0x400 && code <= 0x52f;
export const isHangul = (code: number): boolean => code >= 0xac00 && code <= 0xd7a3;
export const isEastAsian = (code: number): boolean =>
  (code >= 0x3040 && code <= 0x30ff) || (code >= 0x4e00 && code <= 0x9fff) || isHangul(code);

export const skipSpace = (text: string, at: number): number => (codeAt(text, at) === 32 ? at + 1 : at);

export const textBefore = (text: string, at: number, length: number): string =>
  text.slice(Math.max(0, at - length), at);

export const textAfter = (text: string, at: number, length: number): string => text.slice(at, at + length);
