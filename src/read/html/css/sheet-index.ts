// Finds a page's `<style>` rules that can change what it says, without parsing them. Most of a sheet is only looks.
import { addTo } from '../../../model/multimap.ts';

/** One rule as the page wrote it. */
export interface WrittenRule {
  css: string;
  /** The preludes of the at-rules around it, such as `@media print`. */
  conditions: string[];
  order: number;
}

/** Rules by a name in the last part of their selector: `.class`, `#id` or `tag`. */
export interface SheetIndex {
  rules: Map<string, WrittenRule[]>;
  /** The names with a rule that changes meaning. The other rules can only undo one. */
  telling: Set<string>;
}

interface Sheet {
  css: string;
  media: string | undefined;
}

const TELLING = new RegExp(
  [
    String.raw`display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|(?:opacity|font-size)\s*:\s*0[a-z]*\s*[;}!]`,
    String.raw`clip(?:-path)?\s*:\s*(?:rect|inset)|:\s*-\d{3,}(?:px|r?em)|[{;\s]color\s*:\s*transparent`,
    String.raw`line-through|vertical-align\s*:\s*su|white-space\s*:\s*(?:pre|break)|(?:low|upp)er-(?:alpha|latin|roman)`,
  ].join('|'),
  'i',
);
const UNDOING = /display|visibility|opacity|list-style|white-space|text-decoration/i;
/** A style element in one of the others is not applied. */
const OPENER = /<!--|<(style|script|noscript|template|textarea)(?=[\s>])([^<>]*)>/gi;

function findSheets(html: string): Sheet[] {
  const sheets: Sheet[] = [];
  const style = /<style/gi;
  for (let position = 0; style.test(html); style.lastIndex = position) {
    while (position < style.lastIndex) {
      OPENER.lastIndex = position;
      const [opener, name, attributes] = OPENER.exec(html) ?? [];
      if (!opener) return sheets;
      const closer = new RegExp(name ? `</${name}` : '-->', 'gi');
      closer.lastIndex = OPENER.lastIndex;
      position = closer.exec(html)?.index ?? html.length;
      if (name?.toLowerCase() !== 'style') continue;
      const media = /\smedia\s*=\s*["']?([^"']+)/i.exec(attributes)?.[1];
      sheets.push({ css: html.slice(OPENER.lastIndex, position), media });
    }
  }
  return sheets;
}

/** The first class or id in the last part of a selector, or else its tag. */
function subjectName(selector: string): string | undefined {
  const bare = selector.trim();
  let start = bare.length;
  while (start > 0 && !' \t\n>+~'.includes(bare[start - 1])) start--;
  const subject = bare.slice(start);
  const name = /[.#](?:[^\s.#:[\\]|\\.)+/.exec(subject)?.[0];
  return name?.replaceAll('\\', '') ?? /^[a-z][\w-]*/i.exec(subject)?.[0].toLowerCase();
}

/** Calls `visit` for each rule that has no other inside it. */
function cutRules({ css, media }: Sheet, visit: (selectors: string, body: string, conditions: string[]) => void): void {
  const marks = /[{}]|\/\*[\s\S]*?(?:\*\/|$)|"[^"\n]*"|'[^'\n]*'/g;
  const around = media ? [`@media ${media}`] : [];
  let [start, bodyStart] = [0, -1];
  while (marks.test(css)) {
    const end = marks.lastIndex;
    const mark = css[end - 1];
    if (mark === '{') {
      if (bodyStart >= 0) {
        around.push(css.slice(start, bodyStart));
        start = bodyStart + 1;
      }
      bodyStart = end - 1;
    } else if (mark === '}') {
      if (bodyStart >= 0) visit(css.slice(start, bodyStart), css.slice(bodyStart, end), around);
      else if (around.length > (media ? 1 : 0)) around.pop();
      [start, bodyStart] = [end, -1];
    }
  }
}

/** What stands before a rule's brace, without comments and the statements before it. */
function preludeOf(written: string): string {
  const bare = written.replace(/\/\*[\s\S]*?(?:\*\/|$)|<!--/g, '');
  return bare.slice(bare.lastIndexOf(';') + 1).trim();
}

/** Rules nested deeper than this are under some condition, whatever the rest says. */
const MAX_CONDITIONS = 8;

/** Undefined if no rule matters. */
export function indexSheets(html: string): SheetIndex | undefined {
  const sheets = findSheets(html);
  if (!sheets.some(({ css }) => TELLING.test(css))) return undefined;
  const index: SheetIndex = { rules: new Map(), telling: new Set() };
  let order = 0;
  const add = (written: string, body: string, around: string[]): void => {
    const isTelling = TELLING.test(body);
    if (!isTelling && !UNDOING.test(body)) return;
    const selectors = preludeOf(written);
    const conditions = around.slice(0, MAX_CONDITIONS).map((prelude) => preludeOf(prelude.slice(-300)));
    if (conditions.some((condition) => /keyframes|^@media\s+(?:only\s+)?print$/i.test(condition))) return;
    const rule = { css: selectors + body, conditions, order: order++ };
    for (const selector of selectors.replace(/\([^()]*\)|\[[^[\]]*\]/g, '').split(',')) {
      const name = subjectName(selector);
      if (!name) continue;
      if (index.rules.get(name)?.at(-1) !== rule) addTo(index.rules, name, rule);
      if (isTelling) index.telling.add(name);
    }
  };
  for (const sheet of sheets) cutRules(sheet, add);
  return index.telling.size > 0 ? index : undefined;
}
