// The attributes of the current start tag.
import { decodeHTMLAttribute } from 'entities/decode';
import { traitsOfClasses } from './class-traits.ts';
import { type InlineStyle, NO_STYLE, parseStyle, type SheetStyle } from './inline-style.ts';
import { NameTable, slotOf } from './name-table.ts';

/** The attributes that the reader uses, each a slot. */
export enum Attribute {
  class,
  id,
  href,
  style,
  role,
  hidden,
  ariaHidden,
  label,
  itemprop,
  itemtype,
  rel,
  value,
  name,
  property,
  type,
  src,
  lazySrc,
  alt,
  lang,
  codeLanguage,
  colspan,
  rowspan,
  number,
  reversed,
  controls,
  expanded,
  toggles,
  labelledBy,
  scripted,
  shadowRoot,
  slot,
  open,
  close,
  checked,
  disabled,
  title,
  display,
  tex,
  mathNode,
  glyph,
  level,
  taskState,
  taskId,
  height,
  computed,
}

/** Names that share a slot mean the same to the reader. */
const NAMES: Record<keyof typeof Attribute, string> = {
  class: 'class',
  id: 'id',
  href: 'href',
  style: 'style',
  role: 'role',
  hidden: 'hidden',
  ariaHidden: 'aria-hidden',
  label: 'aria-label data-testid data-test-id data-test data-component data-widget_type data-section-type',
  itemprop: 'itemprop',
  itemtype: 'itemtype',
  rel: 'rel',
  value: 'content datetime',
  name: 'name http-equiv',
  property: 'property',
  type: 'type encoding',
  src: 'src',
  lazySrc: 'data-src data-lazy-src data-original',
  alt: 'alt alttext',
  lang: 'lang xml:lang',
  codeLanguage: 'data-lang data-language language data-code-language data-enlighter-language',
  colspan: 'colspan aria-colspan',
  rowspan: 'rowspan aria-rowspan',
  number: 'start value',
  reversed: 'reversed',
  controls: 'aria-controls data-target data-bs-target',
  expanded: 'aria-expanded',
  toggles: 'data-toggle data-bs-toggle',
  labelledBy: 'aria-labelledby',
  scripted:
    'x-show x-cloak x-collapse v-cloak v-show ng-cloak ng-show data-state data-aos data-w-id data-framer-appear-id',
  shadowRoot: 'shadowrootmode shadowroot',
  slot: 'slot',
  open: 'open',
  close: 'close',
  checked: 'checked',
  disabled: 'disabled',
  title: 'title',
  display: 'display',
  tex: 'data-latex data-tex data-math',
  mathNode: 'data-mml-node',
  glyph: 'data-c',
  level: 'aria-level data-aria-level',
  taskState: 'data-checked aria-checked data-list data-task-state data-done',
  taskId: 'data-inline-task-id data-task-id',
  height: 'height',
  computed: 'data-styles-computed',
};

const KEYS = Object.keys(NAMES) as (keyof typeof Attribute)[];

const SLOTS = new NameTable(
  KEYS.flatMap((key) => NAMES[key].split(' ').map((name) => [name, Attribute[key]] as const)),
);

/** The current start tag's attributes, held as offsets: a value becomes a string only if it is asked for. */
export class Attributes {
  readonly source: string;
  /** How many of the slots are filled. */
  count = 0;
  /** Where the element's content starts. */
  tagEnd = 0;
  /** What the page's style sheets say of the element. `style` includes it. */
  sheetStyle: SheetStyle | undefined;
  private readonly starts = new Int32Array(KEYS.length);
  private readonly ends = new Int32Array(KEYS.length);
  /** The number of the tag that last filled each slot, so that a new tag has nothing to clear. */
  private readonly filledBy = new Int32Array(KEYS.length);
  private tagNumber = 1;
  private reading = -1;
  private traits = -1;
  private ownStyle: InlineStyle | undefined;
  /** Pages repeat their styles. */
  private readonly styles = new Map<string, InlineStyle>();

  constructor(source: string) {
    this.source = source;
  }

  get classTraits(): number {
    const slot = Attribute.class;
    if (this.traits < 0)
      this.traits = this.has(slot) ? traitsOfClasses(this.source, this.starts[slot], this.ends[slot]) : 0;
    return this.traits;
  }

  get style(): InlineStyle {
    if (!this.has(Attribute.style) && !this.sheetStyle) return NO_STYLE;
    this.ownStyle ??= this.parsed((this.sheetStyle?.declarations ?? '') + this.get(Attribute.style));
    return this.ownStyle;
  }

  /** Whether any word of the value has its slot marked in this table. */
  hasWordIn(slot: number, marked: Uint8Array): boolean {
    if (!this.has(slot)) return false;
    const { source } = this;
    const end = this.ends[slot];
    for (let start = this.starts[slot], at = start; at <= end; at++) {
      if (at < end && source.charCodeAt(at) > 32) continue;
      if (at > start && marked[slotOf(source, start, at)]) return true;
      start = at + 1;
    }
    return false;
  }

  has(slot: number): boolean {
    return this.filledBy[slot] === this.tagNumber;
  }

  get(slot: number): string {
    if (!this.has(slot)) return '';
    const value = this.written(slot);
    return value.includes('&') ? decodeHTMLAttribute(value) : value;
  }

  /** The value with its entities left alone, for names and keywords. */
  written(slot: number): string {
    return this.has(slot) ? this.source.slice(this.starts[slot], this.ends[slot]) : '';
  }

  clear(): void {
    this.tagNumber++;
    this.count = 0;
    this.traits = -1;
    this.ownStyle = undefined;
    this.sheetStyle = undefined;
  }

  readName(start: number, end: number): void {
    const slot = SLOTS.get(this.source, start, end);
    // The first of two like-named attributes wins.
    this.reading = slot === undefined || this.has(slot) ? -1 : slot;
    if (this.reading < 0) return;
    this.filledBy[this.reading] = this.tagNumber;
    this.count++;
    this.starts[this.reading] = 0;
    this.ends[this.reading] = 0;
  }

  readValue(start: number, end: number): void {
    if (this.reading < 0) return;
    this.starts[this.reading] = start;
    this.ends[this.reading] = end;
  }

  private parsed(written: string): InlineStyle {
    let style = this.styles.get(written);
    if (!style) {
      style = parseStyle(written);
      if (written.length < 1000) this.styles.set(written, style);
    }
    return style;
  }
}
