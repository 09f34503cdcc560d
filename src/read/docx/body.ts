// Writes Word's paragraphs, tables and text boxes as plain HTML.
import { escapeUTF8 } from 'entities/escape';
import { child, findAll, isOn, isTrue, setting, type Xml } from '../office/xml.ts';
import { Flow, labelled } from './flow.ts';
import { shadeOf, UNKNOWN_GROUND } from './ink.ts';
import type { Numbering } from './numbering.ts';
import { bookmark, isRemoved, type RunReader } from './runs.ts';
import { formatOf, outlineLevel, type Styles } from './styles.ts';
import { tableHtml } from './table.ts';

/** Where a block stands. */
export interface Place {
  flow: Flow;
  ground: string;
  isInGrid: boolean;
  /** Called before each heading. */
  endSection?(): void;
}

/** Contracts set whole clauses in heading styles, for their numbers. */
const MAX_HEADING = 250;
/** A picture or shape behind the text may lie under about a page of paragraphs. */
const BACKDROP_REACH = 30;

const isBackdrop = (drawing: Xml): boolean =>
  drawing.children.some(({ attributes: { behindDoc, style } }) => isTrue(behindDoc) || style?.includes('z-index:-'));

export class BodyWriter {
  /** Parts in other formats, which Word converts only when it opens the file. */
  unreadParts = 0;
  private readonly styles: Styles;
  private readonly numbering: Numbering;
  private readonly runs: RunReader;
  private overBackdrop = 0;
  /** Bookmarks that wait for a paragraph with text. */
  private bookmarks = '';

  constructor(styles: Styles, numbering: Numbering, runs: RunReader) {
    this.styles = styles;
    this.numbering = numbering;
    this.runs = runs;
  }

  write(element: Xml, place: Place): void {
    const { name } = element;
    if (name === 'p') this.writeParagraph(element, place);
    else if (name === 'tbl') this.writeTable(element, place);
    else if (name === 'bookmarkStart') this.bookmarks += bookmark(element);
    else if (name === 'altChunk') this.unreadParts++;
    else if (!isRemoved(element)) for (const part of element.children) this.write(part, place);
  }

  /** The blocks in a cell, a text box or a note. */
  htmlOf(element: Xml, ground: string, isInGrid = false): string {
    const flow = new Flow();
    this.write(element, { flow, ground, isInGrid });
    return flow.finish();
  }

  private writeTable(table: Xml, { flow, ground, isInGrid }: Place): void {
    const style = this.styles.get(setting(child(table, 'tblPr'), 'tblStyle'));
    flow.add(tableHtml(table, style, ground, isInGrid, this.htmlOf.bind(this)));
  }

  private writeParagraph(element: Xml, { flow, ground, isInGrid, endSection }: Place): void {
    const properties = child(element, 'pPr');
    const own = formatOf(properties);
    const style = this.styles.get(own.pStyle?.attributes.val ?? this.styles.normal);
    const styledLevel = Math.min(6, outlineLevel(properties) ?? style.level);
    if (styledLevel) endSection?.();
    if (element.children.some((run) => run.children.some(isBackdrop))) this.overBackdrop = BACKDROP_REACH;
    const shade = shadeOf(own.shd ?? style.paragraph.shd);
    const { line, drawings } = this.runs.read(
      element,
      style,
      shade ?? (this.overBackdrop > 0 ? UNKNOWN_GROUND : ground),
    );
    this.overBackdrop--;

    const mark = formatOf(own.rPr);
    const isGone = !line.shown && (mark.del || mark.moveFrom || own.sectPr || isOn(mark.vanish ?? style.run.vanish));
    const item = isGone ? undefined : this.numbering.next(own, style);
    const level = line.shown > MAX_HEADING ? 0 : styledLevel;
    const html = this.bookmarks + line.finish();
    this.bookmarks = '';
    if (style.role === 'code') flow.add(`${html}\n`, 'pre');
    else if (isInGrid && item?.label) flow.add(`<p>${labelled(item.label, html)}</p>`);
    else if (!line.shown && !(level && item?.label && !html)) flow.addAside(html && `<p>${html}</p>`);
    else if (level && style.role === 'title') flow.add(`<h1 class="title">${labelled(item?.label, html)}</h1>`);
    else if (level) flow.add(`<h${level}>${labelled(item?.label, html)}</h${level}>`);
    else if (item) flow.addItem(html, item);
    else flow.add(`<p>${html}</p>`, style.role === 'quote' ? 'blockquote' : '');
    for (const drawing of drawings) this.writeDrawing(drawing, flow);
  }

  private writeDrawing(drawing: Xml, flow: Flow): void {
    const { descr, hidden } = child(drawing.children[0], 'docPr')?.attributes ?? {};
    if (isTrue(hidden)) return;
    const boxes = findAll(drawing, 'txbxContent');
    for (const box of boxes) flow.add(this.htmlOf(box, UNKNOWN_GROUND));
    if (descr && boxes.length === 0) flow.addAside(`<img src="" alt="${escapeUTF8(descr)}">`);
  }
}
