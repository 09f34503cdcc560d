// Numbers footnotes and endnotes in the order in which the text refers to them.
import { isTrue, type Xml } from '../office/xml.ts';
import { numeral } from './numerals.ts';

export type NoteKind = 'footnote' | 'endnote';

export class Notes {
  /** By id, the labels of the notes that the text refers to. */
  private readonly labels: Record<NoteKind, Map<string | undefined, string>> = {
    footnote: new Map(),
    endnote: new Map(),
  };
  /** The notes that are yet to be written. */
  readonly waiting: Record<NoteKind, { id: string | undefined; label: string }[]> = { footnote: [], endnote: [] };
  private readonly counts = { footnote: 0, endnote: 0 };

  /** The label for a reference, such as `[1]`. A note with a mark of its own has that in its text, and no number. */
  refer({ name, attributes: { id, customMarkFollows } }: Xml): string {
    const kind = name === 'footnoteReference' ? 'footnote' : 'endnote';
    const format = kind === 'footnote' ? 'decimal' : 'lowerRoman';
    const label =
      this.labels[kind].get(id) ?? (isTrue(customMarkFollows) ? '' : `[${numeral(++this.counts[kind], format)}]`);
    if (!this.labels[kind].has(id)) this.waiting[kind].push({ id, label });
    this.labels[kind].set(id, label);
    return label;
  }
}
