// Restores the characters that were typed, where a PDF maps its glyphs to look-alikes.

/** Radicals and upright punctuation that NFKC leaves alone or turns into ASCII, each before what it stands for. */
const LOOKALIKES =
  '⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻲亀︐，︵（︶）︙…';
/** Radicals, Hebrew and Arabic presentation forms, and upright punctuation. */
const FORM = /[\u2e80-\u2fdf\ufb1d-\ufdff\ufe10-\ufe19\ufe30-\ufe48\ufe70-\ufefc]/g;
/** PDF.js takes the stretch in a justified line of Japanese or Chinese for a space after every character. */
const SPREAD = /(?<![^ ])[\u3001-\u30ff\u3400-\u9fff](?: [\u3001-\u30ff\u3400-\u9fff])+(?![^ 、。])/g;

export function asTyped(text: string, isJapanese: boolean): string {
  if (!/[\u2e80-\ufefc]/.test(text)) return text;
  const typed = (form: string): string => {
    if (form === '⼾' && isJapanese) return '戸';
    return LOOKALIKES.includes(form) ? LOOKALIKES[LOOKALIKES.indexOf(form) + 1] : form.normalize('NFKC');
  };
  return text.replace(FORM, typed).replace(SPREAD, (spread) => spread.replaceAll(' ', ''));
}

/** Set level, an exponent or a footnote mark would become one more digit of the number before it. */
export const raised = (text: string): string =>
  /^[\d,−–+ -]+$/.test(text) ? text.replace(/[\d−–-]/g, (sign) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(sign)] ?? '⁻') : text;
