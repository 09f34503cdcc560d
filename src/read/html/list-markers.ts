// The marker of a list item: the page's own letter or numeral.
import { Attribute, type Attributes } from './attributes.ts';

const STYLE_NAME = /(lower|upper)[-_]?(alpha|latin|roman)/i;
const TYPES = new Map(Object.entries({ a: 'lower-alpha', A: 'upper-alpha', i: 'lower-roman', I: 'upper-roman' }));
const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const MAX_ROMAN = 3999;
const KANA_STYLE = /(hiragana|katakana)(-iroha)?/;
export const AIUEO = 'ｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜｦﾝ';
export const IROHA = 'ｲﾛﾊﾆﾎﾍﾄﾁﾘﾇﾙｦﾜｶﾖﾀﾚｿﾂﾈﾅﾗﾑｳヰﾉｵｸﾔﾏｹﾌｺｴﾃｱｻｷﾕﾒﾐｼヱﾋﾓｾｽﾝ';

/** How a list or an item says that it is numbered, in the words of CSS; empty if it doesn't. */
export function numberingOf(attributes: Attributes): string {
  if (attributes.count === 0 && !attributes.sheetStyle) return '';
  const named = STYLE_NAME.exec(attributes.written(Attribute.class))?.[0];
  return attributes.style.numbering || (TYPES.get(attributes.written(Attribute.type)) ?? named ?? '');
}

export const isLettered = (numbering: string): boolean => numbering !== '' && STYLE_NAME.test(numbering);

export function roman(number: number): string {
  let [numeral, rest] = ['', number];
  for (const [sign, value] of ROMAN) for (; rest >= value; rest -= value) numeral += sign;
  return numeral;
}

const letters = (number: number): string =>
  number > 0 ? letters(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26)) : '';

/** Markdown numbers only with digits and a dot, so any other label follows a bullet. */
export const markerWith = (label: string): string => (/^\d{1,9}\.$/.test(label) ? label : `- ${label}`);

function kanaFor(number: number, numbering: string): string | undefined {
  const [, script, isIroha] = KANA_STYLE.exec(numbering) ?? [];
  const katakana = script && (isIroha ? IROHA : AIUEO)[number - 1]?.normalize('NFKC');
  return katakana && script === 'hiragana' ? String.fromCharCode(katakana.charCodeAt(0) - 0x60) : katakana;
}

export function markerFor(number: number, numbering: string): string {
  const kana = numbering && kanaFor(number, numbering);
  if (kana) return markerWith(`${kana}.`);
  const [, size, kind] = STYLE_NAME.exec(numbering.toLowerCase()) ?? [];
  if (!kind || number < 1 || number > MAX_ROMAN) return `${number}.`;
  const lower = kind === 'roman' ? roman(number) : letters(number);
  const label = size === 'upper' ? lower.toUpperCase() : lower;
  if (/["']\(["']/.test(numbering)) return markerWith(`(${label})`);
  return markerWith(/["']\)/.test(numbering) ? `${label})` : `${label}.`);
}

/** Whether an item's text opens with a label that takes the place of the list's number. */
export function hasOwnLabel(text: string, marker: string, numbering: string): boolean {
  const label = /^(?:\(\w{1,4}\)|\d+(?:\.\d+)+\.?|\w{1,4}[.)])(?= )/.exec(text)?.[0];
  return (
    label !== undefined && (numbering.startsWith('none') || label.replace(/^\(|[.)]$/g, '') === marker.slice(0, -1))
  );
}
