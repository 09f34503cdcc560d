// Numbers written in Han characters.

const DIGITS = '〇一二三四五六七八九';
const PLACES: Record<string, number | undefined> = { 十: 10, 百: 100, 千: 1000 };
const GROUPS: Record<string, number | undefined> = { 万: 1e4, 萬: 1e4, 億: 1e8, 亿: 1e8, 兆: 1e12 };

/** Reads 二〇二四, 二十四 and 三万五千 alike, and ASCII digits among them. */
export function hanNumber(numeral: string): number {
  let [total, group, digits] = [0, 0, 0];
  for (const character of numeral.replace('廿', '二十').replace(/[○零]/g, '〇')) {
    const [place, scale] = [PLACES[character], GROUPS[character]];
    if (scale) [total, group, digits] = [total + (group + digits) * scale, 0, 0];
    else if (place) [group, digits] = [group + (digits || 1) * place, 0];
    else digits = digits * 10 + (character <= '9' ? Number(character) : DIGITS.indexOf(character));
  }
  return total + group + digits;
}
