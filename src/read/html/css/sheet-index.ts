// Finds a page's `<style>` rules that can change what it says, without parsing them. Most of a sheet is only looks.
import { addTo } from '../../../model/multimap.ts';
import { withoutComments } from './declarations.ts';

/** One rule as the page wrote it. */
export interface WrittenRule {
  selectors: string;
  /** The mark of the component whose elements alone it styles, if any. It has been cut from `selectors`. */
  scope: string;
  body: string;
  /** The preludes of the at-rules around it, such as `@media print`. */
  conditions: string[];
  order: number;
}

interface Sheet {
  css: string;
  /** Where it starts in the page. */
  offset: number;
  media: string | undefined;
}

/** Tests that the rule has this declaration too, before or after. */
const beside = (declaration: string): string => `(?:(?=[^{}]{0,200}${declaration})|(?<=${declaration}[^{}]{0,200}))`;
const SHIFTED_TYPE = `relative${beside('font-size')}${beside(String.raw`[{;\s](?:top|bottom)\s*:`)}`;

/** The declarations that change meaning. Each branch opens with a sign and looks back, which keeps the search fast. */
const TELLING = new RegExp(
  String.raw`:\s*(?:none(?<=display\s*:\s*none)|hidden(?<=visibility\s*:\s*hidden)|0(?<=(?:opacity|font-size)\s*:\s*0)[a-z]*\s*[;}!]` +
    String.raw`|rect\(|inset\(|-\d{3,}(?:px|r?em)|transparent(?<=[{;\s]color\s*:\s*transparent)|super|sub\b|pre\b|break-spaces|${SHIFTED_TYPE})` +
    '|-(?:through|alpha|latin|roman)|katakana|hiragana',
  'gi',
);
const UNDOING = /(?:display|visibility|opacity|white-space)\s*:(?!\s*(?:none|hidden))/gi;
const ALWAYS = /^@(?:layer\b|media\s+(?:only\s+)?(?:screen|all)(?:\s*,[\w\s,]+)?\s*$)/i;
const NEVER = /keyframes|^@media\s+(?:only\s+)?print$/i;
const NAME = /[.#](?:[^\s.#:[\\>+~,]|\\.)+/;
const NAMES = new RegExp(`${NAME.source}|(?<=^|,)[a-z][\\w-]*`, 'g');
/** All but the last part of each selector of a list. */
const ANCESTORS = /(^|,)[^,]*[\s>+~](?=[^\s,])/g;
/** Vue, Astro, Angular and Svelte put a component's mark on its elements, and add it to its selectors. */
const SCOPE = /\[((?:data-v|data-astro-cid|_ngcontent)-[\w-]+)\]|:where\(\.((?:svelte|astro)-\w+)\)/g;
/** Rules nested deeper than this are under some condition, whatever the rest says. */
const MAX_CONDITIONS = 8;
const [OPENING_BRACE, CLOSING_BRACE] = [0x7b, 0x7d];
/** A style element in one of the others is not applied. */
const OPENER = /<!--|<(style|script|noscript|template|textarea)(?=[\s>])([^<>]*)>/gi;

const CLOSERS = new Map(
  ['style', 'script', 'noscript', 'template', 'textarea'].map((name) => [name, new RegExp(`</${name}`, 'gi')]),
);
const COMMENT_END = /-->/g;

/** Where each `<style` stands. Capitals are rare, and a search that ignores case takes twice as long. */
function styleTags(html: string): number[] {
  if (html.includes('YLE>')) return Array.from(html.matchAll(/<style/gi), ({ index }) => index);
  const found: number[] = [];
  for (let at = html.indexOf('<style'); at >= 0; at = html.indexOf('<style', at + 1)) found.push(at);
  return found;
}

function closerAfter(html: string, name: string | undefined, from: number): number {
  const closer = CLOSERS.get(name ?? '') ?? COMMENT_END;
  // A sheet has no `<` before its end, and a search for one sign is by far the fastest.
  closer.lastIndex = name ? Math.max(from, html.indexOf('<', from)) : from;
  return closer.exec(html)?.index ?? html.length;
}

/** A first look, which doesn't mind where the tags stand. */
function mayTell(html: string, tags: number[]): boolean {
  let end = 0;
  return tags.some((start) => {
    if (start < end) return false;
    end = closerAfter(html, 'style', start);
    return html.slice(start, end).search(TELLING) >= 0;
  });
}

function findSheets(html: string, lastTag: number): Sheet[] {
  const sheets: Sheet[] = [];
  for (OPENER.lastIndex = 0; OPENER.lastIndex <= lastTag; ) {
    const opener = OPENER.exec(html);
    if (!opener) break;
    const name = opener[1]?.toLowerCase();
    const start = OPENER.lastIndex;
    OPENER.lastIndex = closerAfter(html, name, start);
    if (name !== 'style') continue;
    const media = /\smedia\s*=\s*["']?([^"']+)/i.exec(opener[2])?.[1];
    sheets.push({ css: html.slice(start, OPENER.lastIndex), offset: start, media });
  }
  return sheets;
}

/** What stands before a rule's brace, without comments and the statements before it. */
function preludeOf(written: string): string {
  const bare = withoutComments(written).replace('<!--', '');
  return bare.slice(bare.lastIndexOf(';') + 1).trim();
}

export const alwaysHolds = ({ conditions }: WrittenRule): boolean =>
  conditions.every((condition) => ALWAYS.test(condition));

const unescaped = (name: string): string => (name.includes('\\') ? name.replaceAll('\\', '') : name);

/** The first class or id of a selector, or else its last tag. */
const firstName = (selector: string): string | undefined =>
  unescaped(NAME.exec(selector)?.[0] ?? '') || selector.trim().split(/[\s>]/).at(-1)?.split(':')[0].toLowerCase();

/** Where the rules of a page's sheets stand. Names are written as in a selector: `.class`, `#id` or `tag`. */
export class SheetIndex {
  /** The rules that change meaning and hold on every screen, by a name that the page must use for them to apply. */
  readonly telling = new Map<string, WrittenRule[]>();
  private readonly html: string;
  private readonly sheets: Sheet[];
  /** For each rule with no other inside it: where it starts, where its body does, and the at-rules around it. */
  private readonly starts: number[] = [];
  private readonly bodies: number[] = [];
  private readonly ends: number[] = [];
  private readonly conditions: string[][] = [];
  private undoers: Map<string, number[]> | undefined;
  private readonly cut = new Map<number, WrittenRule>();

  constructor(html: string, sheets: Sheet[]) {
    this.html = html;
    this.sheets = sheets;
    for (const sheet of sheets) this.locateRules(sheet);
    for (const order of this.rulesWith(TELLING)) this.addTelling(this.written(order));
  }

  /** The rules that may undo a telling one, among those with this name in their selector. */
  undoing(name: string): WrittenRule[] {
    this.undoers ??= this.findUndoers();
    const rules = Array.from(new Set(this.undoers.get(name)), (order) => this.written(order));
    return rules.filter(({ conditions }) => !conditions.some((condition) => NEVER.test(condition)));
  }

  /** The rules whose body has a match. */
  private rulesWith(declaration: RegExp): number[] {
    const found: number[] = [];
    for (const { css, offset } of this.sheets) {
      for (declaration.lastIndex = 0; declaration.test(css); ) {
        const end = offset + declaration.lastIndex;
        const order = this.ruleAt(end - 1);
        if (order < 0 || end <= this.bodies[order] || end > this.ends[order]) continue;
        declaration.lastIndex = this.ends[order] - offset;
        found.push(order);
      }
    }
    return found;
  }

  private findUndoers(): Map<string, number[]> {
    const undoers = new Map<string, number[]>();
    for (const order of this.rulesWith(UNDOING)) {
      const selectors = this.html.slice(this.starts[order], this.bodies[order]);
      selectors
        .replace(ANCESTORS, '$1')
        .match(NAMES)
        ?.forEach((name) => {
          addTo(undoers, unescaped(name), order);
        });
    }
    return undoers;
  }

  private addTelling(rule: WrittenRule): void {
    if (!alwaysHolds(rule)) return;
    const drawsNumber = rule.body.includes('counter(');
    for (const selector of rule.selectors.split(',')) {
      const name = (drawsNumber || !/(?<!\\)[:[+~)]/.test(selector)) && firstName(selector);
      if (name && this.telling.get(name)?.at(-1) !== rule) addTo(this.telling, name, rule);
    }
  }

  private written(order: number): WrittenRule {
    let rule = this.cut.get(order);
    if (!rule) {
      let scope = '';
      const selectors = preludeOf(this.html.slice(this.starts[order], this.bodies[order])).replace(
        SCOPE,
        (_, attribute, name) => {
          scope = attribute ?? name;
          return '';
        },
      );
      const body = this.html.slice(this.bodies[order] + 1, this.ends[order] - 1);
      rule = { selectors, scope, body, conditions: this.conditions[order], order };
      this.cut.set(order, rule);
    }
    return rule;
  }

  /** The last rule that starts at or before this position, or -1. */
  private ruleAt(position: number): number {
    let low = 0;
    let high = this.starts.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.starts[middle] <= position) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  private locateRules({ css, offset, media }: Sheet): void {
    // Comments and strings are matched so that their braces are passed over.
    const toBrace = /[{}]|\/\*[\s\S]*?(?:\*\/|$)|"[^"\n]*"|'[^'\n]*'/g;
    const outer: string[][] = [];
    let conditions = media ? [`@media ${media}`] : [];
    let start = 0;
    let body = -1;
    while (toBrace.test(css)) {
      const end = toBrace.lastIndex;
      const sign = css.charCodeAt(end - 1);
      if (sign === OPENING_BRACE) {
        if (body >= 0) {
          outer.push(conditions);
          if (conditions.length < MAX_CONDITIONS) conditions = [...conditions, preludeOf(css.slice(start, body))];
          start = body + 1;
        }
        body = end - 1;
      } else if (sign === CLOSING_BRACE) {
        if (body < 0) conditions = outer.pop() ?? conditions;
        else {
          this.starts.push(offset + start);
          this.bodies.push(offset + body);
          this.ends.push(offset + end);
          this.conditions.push(conditions);
        }
        start = end;
        body = -1;
      }
    }
  }
}

/** Undefined if no rule matters. */
export function indexSheets(html: string): SheetIndex | undefined {
  const tags = styleTags(html);
  if (!mayTell(html, tags)) return undefined;
  const index = new SheetIndex(html, findSheets(html, tags[tags.length - 1]));
  return index.telling.size > 0 ? index : undefined;
}
