import { decodeHTMLAttribute } from 'entities/decode';
import { NameTable } from './name-table.ts';

/** The attributes that the reader uses, each a slot. Names that share a slot mean the same to it. */
export const Attribute = {
  class: 0,
  id: 1,
  href: 2,
  style: 3,
  role: 4,
  hidden: 5,
  ariaHidden: 6,
  label: 7,
  itemprop: 8,
  itemtype: 9,
  rel: 10,
  value: 11,
  name: 12,
  property: 13,
  type: 14,
  src: 15,
  lazySrc: 16,
  alt: 17,
  lang: 18,
  codeLanguage: 19,
  colspan: 20,
  rowspan: 21,
  number: 22,
  reversed: 23,
  controls: 24,
  labelledBy: 25,
  scripted: 26,
  shadowRoot: 27,
  open: 28,
  title: 29,
  display: 30,
} as const;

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
  codeLanguage: 'data-lang data-language',
  colspan: 'colspan',
  rowspan: 'rowspan',
  number: 'start value',
  reversed: 'reversed',
  controls: 'aria-controls data-target data-bs-target',
  labelledBy: 'aria-labelledby',
  scripted:
    'x-show x-cloak x-collapse v-cloak v-show ng-cloak ng-show data-state data-aos data-w-id data-framer-appear-id',
  shadowRoot: 'shadowrootmode shadowroot',
  open: 'open',
  title: 'title',
  display: 'display',
};

const SLOTS = new NameTable(
  Object.entries(Attribute).flatMap(([key, slot]) =>
    NAMES[key as keyof typeof Attribute].split(' ').map((name) => [name, slot] as const),
  ),
);

/** The current start tag's attributes, held as offsets: a value becomes a string only if it is asked for. */
export class Attributes {
  readonly source: string;
  /** One bit for each slot. */
  present = 0;
  readonly starts = new Int32Array(31);
  readonly ends = new Int32Array(31);
  private reading = -1;

  constructor(source: string) {
    this.source = source;
  }

  has(slot: number): boolean {
    return (this.present & (1 << slot)) !== 0;
  }

  get(slot: number): string {
    const value = this.written(slot);
    return value.includes('&') ? decodeHTMLAttribute(value) : value;
  }

  /** The value with its entities left alone, for names and keywords. */
  written(slot: number): string {
    return this.has(slot) ? this.source.slice(this.starts[slot], this.ends[slot]) : '';
  }

  readName(start: number, end: number): void {
    const slot = SLOTS.get(this.source, start, end);
    // The first of two like-named attributes wins.
    this.reading = slot === undefined || this.has(slot) ? -1 : slot;
    if (this.reading < 0) return;
    this.present |= 1 << this.reading;
    this.starts[this.reading] = 0;
    this.ends[this.reading] = 0;
  }

  readValue(start: number, end: number): void {
    if (this.reading < 0) return;
    this.starts[this.reading] = start;
    this.ends[this.reading] = end;
  }
}
