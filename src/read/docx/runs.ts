// Reads what a paragraph holds: text, links, symbols, check boxes, equations and references to notes.
import { escapeUTF8 } from 'entities/escape';
import type { Relations } from '../office/archive.ts';
import { child, findAll, isOn, setting, type Xml } from '../office/xml.ts';
import { equationText } from './equation.ts';
import { Fields, fieldLink } from './fields.ts';
import { isUnseen } from './ink.ts';
import { Line, linkTag, UNSEEN_TAG } from './line.ts';
import type { Notes } from './notes.ts';
import { type Format, formatOf, type Style, type Styles } from './styles.ts';
import { checkBox, inFont } from './symbols.ts';

/** A paragraph while it is read. */
interface Paragraph {
  line: Line;
  style: Style;
  ground: string;
  drawings: Xml[];
}

/** Changes that are tracked count as accepted. */
export const isRemoved = ({ name }: Xml): boolean => name === 'del' || name === 'moveFrom';

export const bookmark = ({ attributes: { name = '_GoBack' } }: Xml): string =>
  name === '_GoBack' ? '' : `<a id="${escapeUTF8(name)}"></a>`;

const CHARACTERS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);

function characterOf({ attributes: { char = '', font } }: Xml): string {
  const code = Number.parseInt(char, 16);
  return code <= 0x10ffff && code > 0 ? inFont(String.fromCodePoint(code), font) : '';
}

export class RunReader {
  private readonly styles: Styles;
  private readonly relations: Relations;
  private readonly notes: Notes;
  private readonly fields = new Fields();

  constructor(styles: Styles, relations: Relations, notes: Notes) {
    this.styles = styles;
    this.relations = relations;
    this.notes = notes;
  }

  read(element: Xml, style: Style, ground: string): Paragraph {
    const paragraph: Paragraph = { line: new Line(), style, ground, drawings: [] };
    this.readChildren(element, paragraph);
    this.fields.endInstructions();
    return paragraph;
  }

  private readChildren({ children }: Xml, paragraph: Paragraph, href?: string): void {
    for (const part of children) {
      const { name, attributes } = part;
      const box = name === 'sdt' && child(child(part, 'sdtPr'), 'checkbox');
      if (name === 'r') this.readRun(part, paragraph, href);
      else if (box) this.readCheckBox(part, box, paragraph);
      else if (name === 'hyperlink') {
        const target = this.relations.get(attributes.id)?.target ?? '';
        this.readChildren(part, paragraph, attributes.anchor ? `${target}#${attributes.anchor}` : target);
      } else if (name === 'fldSimple') this.readChildren(part, paragraph, fieldLink(attributes.instr ?? '') ?? href);
      else if (name === 'bookmarkStart') paragraph.line.mark(bookmark(part));
      else if (name === 'oMath') paragraph.line.write(equationText(part), []);
      else if (name !== 'pPr' && !isRemoved(part)) this.readChildren(part, paragraph, href);
    }
  }

  /** The control's state is shown, since its own sign may be any character of any font, or missing. */
  private readCheckBox(control: Xml, box: Xml, paragraph: Paragraph): void {
    const [run] = findAll(control, 'r');
    const isHidden = isUnseen(formatOf(child(run, 'rPr')), paragraph.ground);
    paragraph.line.write(checkBox(isOn(child(box, 'checked'))), isHidden ? [UNSEEN_TAG] : []);
  }

  private readRun(run: Xml, paragraph: Paragraph, href: string | undefined): void {
    const { line, style, ground } = paragraph;
    const properties = child(run, 'rPr');
    const own = this.styles.get(setting(properties, 'rStyle'));
    const format: Format = { ...this.styles.defaults, ...style.run, ...own.run, ...formatOf(properties) };
    const isHidden = isUnseen(format, ground);
    const position = shiftOf(format, style.run.sz ?? this.styles.defaults.sz) ?? format.vertAlign?.attributes.val;
    for (const part of run.children) {
      if (part === properties) continue;
      if (part.name === 'ruby') this.readChildren(child(part, 'rubyBase') ?? part, paragraph, href);
      else if (part.name === 'drawing' || part.name === 'pict' || part.name === 'object') {
        if (!isOn(format.vanish)) paragraph.drawings.push(part);
      } else {
        const text = this.textOf(part, format, isHidden);
        // White spaces still part the words around them.
        if (isHidden && !text.trim()) line.mark(text && ' ');
        else if (isHidden) line.write(text, [UNSEEN_TAG]);
        else if (part.name.endsWith('Reference')) line.write(text, []);
        else line.write(text, tagsOf(format, style, own, position, href || this.fields.href));
      }
    }
  }

  private textOf(part: Xml, format: Format, isHidden: boolean): string {
    const { name } = part;
    if (name === 'fldChar') return this.fields.step(part);
    if (name === 'instrText') this.fields.instruct(part.text);
    if (this.fields.isInInstruction) return '';
    if (name === 't') return inFont(part.text.replace(/[\r\n]/g, ' '), format.rFonts?.attributes.ascii);
    if (name === 'sym' || name === 'symEx') return characterOf(part);
    if (name === 'footnoteReference' || name === 'endnoteReference') return isHidden ? '' : this.notes.refer(part);
    return CHARACTERS.get(name) ?? '';
  }
}

/** In half-points. */
const [LEAST_SHIFT, DEFAULT_SIZE] = [4, 20];

/** LibreOffice writes a superscript of a set height as smaller type that is moved up. */
function shiftOf({ position, sz }: Format, usualSize: Xml | undefined): string | undefined {
  const shift = Number(position?.attributes.val);
  const isSmaller = Number(sz?.attributes.val) < Number(usualSize?.attributes.val ?? DEFAULT_SIZE);
  if (!isSmaller || !(Math.abs(shift) >= LEAST_SHIFT)) return undefined;
  return shift > 0 ? 'superscript' : 'subscript';
}

function tagsOf(
  format: Format,
  paragraph: Style,
  own: Style,
  position: string | undefined,
  href: string | undefined,
): string[] {
  const tags: string[] = [];
  if (href) tags.push(linkTag(href));
  if (isOn(format.strike) || isOn(format.dstrike)) tags.push('<s>');
  if (isOn(format.b)) tags.push('<b>');
  // A style that sets whole paragraphs in italics stresses nothing.
  if (isOn(format.i) && !isOn(paragraph.run.i)) tags.push('<i>');
  if (own.role === 'code' && paragraph.role !== 'code') tags.push('<code>');
  if (position === 'superscript') tags.push('<sup>');
  if (position === 'subscript') tags.push('<sub>');
  return tags;
}
