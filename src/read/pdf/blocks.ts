// Turns a PDF's paragraphs, headings, lists and tables into blocks and groups.
import { createBlock, createGroup } from '../../model/create.ts';
import type { Block, Container, Group } from '../../model/document.ts';
import { leftEdge, type Segment, tally } from './geometry.ts';
import { codeText, type Joiner, MARKER, withoutLeader } from './join-text.ts';
import type { Passage, SetLine } from './passages.ts';
import type { Table } from './tables.ts';

export interface PagedBlock {
  page: number;
  /** The page that the block ends on. */
  lastPage: number;
  block: Block;
}

const MAX_HEADING = 160;
const SECTION_NUMBER = /^(?:\d+|[A-Z](?=\.\d))((?:\.\d+)*)\.? /;

export class BlockBuilder {
  private readonly built: PagedBlock[] = [];
  /** The list items that are still open, outermost first. */
  private items: { group: Group; indent: number; textIndent: number; tagged: object | undefined }[] = [];
  private lastTable: { table: Table; group: Group; page: number } | undefined;
  private readonly root: Container;
  private readonly joiner: Joiner;
  private readonly bodySize: number;

  constructor(root: Container, joiner: Joiner, bodySize: number) {
    this.root = root;
    this.joiner = joiner;
    this.bodySize = bodySize;
  }

  build(passages: Passage[]): PagedBlock[] {
    const ranks = passages.map(({ lines }) => (lines ? this.headingRank(lines) : undefined));
    // "Note" and "Warning" label a box; the text after it is not their section.
    const uses = tally(passages.flatMap(({ lines }, index) => (lines && ranks[index] ? [lines[0].text] : [])));
    for (const [index, { lines }] of passages.entries()) {
      if (lines && lines[0].size < 1.05 * this.bodySize && (uses.get(lines[0].text) ?? 0) > 4) ranks[index] = undefined;
    }
    const levels = headingLevels(ranks);
    for (const [index, { page, lines, table }] of passages.entries()) {
      if (table) {
        this.addTable(table, page);
        continue;
      }
      const level = lines[0].tag?.level || levels.get(ranks[index]) || 0;
      this.built.push({ page, lastPage: lines[lines.length - 1].region.page, block: this.toBlock(lines, level) });
      this.lastTable = undefined;
    }
    return this.built;
  }

  /** Greater for a more prominent heading; undefined for what is none. */
  private headingRank(lines: SetLine[]): number | undefined {
    const [{ size, style }] = lines;
    const text = lines.map((line) => line.text).join(' ');
    if (lines.length > 3 || text.length > MAX_HEADING || style === 'entry' || !/\p{L}/u.test(text)) return undefined;
    const number = SECTION_NUMBER.exec(text);
    if (size > 1.14 * this.bodySize) return /[,;。、]$/.test(text) ? undefined : Math.round(size);
    const isBold = style === 'bold' && lines.every((line) => line.style === 'bold') && size > 0.95 * this.bodySize;
    if (!isBold || /[.,;:。、：]$/.test(text) || (!number && (lines.length > 1 || MARKER.test(text)))) return undefined;
    // Among headings of one size, the deeper number is the lower heading.
    return Math.round(size) - (number ? number[1].split('.').length : 5) / 10;
  }

  private toBlock(lines: SetLine[], level: number): Block {
    const block = createBlock('paragraph', '', this.root);
    if (level === 0 && lines.every(({ style }) => style === 'code')) {
      block.kind = 'code';
      block.text = toCode(lines);
      block.group = this.enclosingItem(lines[0]);
      return block;
    }
    this.joiner.append(
      block,
      lines.map(({ runs }) => runs),
    );
    if (level > 0) {
      block.kind = 'heading';
      block.level = level;
      this.items = [];
    } else if (lines[lines.length - 1].style === 'entry') {
      block.text = withoutLeader(block.text);
      block.spans = [];
      this.items = [];
    } else {
      this.placeInList(block, lines[0]);
    }
    return block;
  }

  private placeInList(block: Block, line: SetLine): void {
    const marker = MARKER.exec(block.text);
    // Browsers draw bullets as shapes, so that only the tags tell of them.
    const tagged = line.tag?.item;
    const isItem = marker
      ? marker[0].length < block.text.length
      : tagged && !this.items.some((item) => item.tagged === tagged);
    if (isItem) {
      const indent = line.left - line.margin;
      let sibling: Group | undefined;
      while (this.items.length > 0 && indent < this.items[this.items.length - 1].indent + 0.8 * line.size) {
        sibling = this.items.pop()?.group;
      }
      const bullet = marker?.[1] ? `${marker[1]}.` : '-';
      const sameList = sibling && (sibling.marker === '-') === (bullet === '-') ? sibling.parent : undefined;
      const group = createGroup('item', sameList ?? createGroup('list', this.items.at(-1)?.group), bullet);
      const [first, second] = line.runs;
      const textStart = second && first.text.length <= 4 ? second.left : first.left + line.size;
      this.items.push({ group, indent, textIndent: textStart - line.margin, tagged });
      dropStart(block, marker?.[0].length ?? 0);
    }
    block.group = isItem ? this.items.at(-1)?.group : this.enclosingItem(line);
    if (block.group) block.kind = 'item';
  }

  /** Closes the items that the line is not indented under. */
  private enclosingItem(line: SetLine): Group | undefined {
    const indent = line.left - line.margin;
    const holder = this.items.findLastIndex((item) =>
      item.tagged
        ? item.tagged === line.tag?.item
        : Math.abs(indent - item.textIndent) < 0.25 * line.size || (line.style === 'code' && indent > item.textIndent),
    );
    this.items.length = holder + 1;
    return this.items.at(-1)?.group;
  }

  private addTable(table: Table, page: number): void {
    this.items = [];
    const earlier = this.lastTable;
    const rows = table.rows.map((cells) => this.toRow(cells));
    const goesOn = earlier && earlier.page === page - 1 && sameColumns(earlier.table, table);
    const repeatsHeader = goesOn && earlier.group.header?.text === rows[0].text;
    const group = repeatsHeader || (goesOn && !isSetOff(table.rows)) ? earlier.group : createGroup('table');
    if (group !== earlier?.group && (isSetOff(table.rows) || labelsFigures(rows))) group.header = rows[0];
    group.columns = table.columns.length;
    for (const block of rows) {
      if (repeatsHeader && block === rows[0]) continue;
      block.group = group;
      this.built.push({ page, lastPage: page, block });
    }
    this.lastTable = { table, group, page };
  }

  private toRow(cells: Segment[][]): Block {
    const block = createBlock('row', '', this.root);
    block.cells = cells.map((segments, column) => {
      if (column > 0) block.text += '\t';
      const start = block.text.length;
      this.joiner.append(
        block,
        segments.map(({ runs }) => runs),
      );
      return { start, end: block.text.length };
    });
    return block;
  }
}

/** Sizes that only a title page uses would push the real headings down, so they share the top level. */
function headingLevels(ranks: (number | undefined)[]): Map<number | undefined, number> {
  const used = ranks.filter((rank) => rank !== undefined).sort((a, b) => b - a);
  const levels = new Map<number | undefined, number>();
  let level = 0;
  for (const [index, rank] of used.entries()) {
    if (levels.has(rank)) continue;
    const followsLoneSize = used.length > 20 && index > 1 && used[index - 2] !== used[index - 1];
    if (!followsLoneSize) level++;
    levels.set(rank, Math.min(level, 6));
  }
  return levels;
}

function toCode(lines: SetLine[]): string {
  const margins = new Map(lines.map(({ region }) => [region, 0]));
  for (const region of margins.keys()) margins.set(region, leftEdge(lines.filter((line) => line.region === region)));
  const steps = lines.map((line, index) =>
    lines[index - 1]?.region === line.region ? line.y - lines[index - 1].y : 0,
  );
  const usual = steps.reduce(
    (least, step) => (step > 0.8 * lines[0].size ? Math.min(least, step) : least),
    1.5 * lines[0].size,
  );
  return lines
    .map((line, index) => (steps[index] > 1.6 * usual ? '\n' : '') + codeText(line.runs, margins.get(line.region) ?? 0))
    .join('\n');
}

function dropStart(block: Block, length: number): void {
  block.text = block.text.slice(length);
  for (const span of block.spans) {
    span.start = Math.max(0, span.start - length);
    span.end -= length;
  }
  block.spans = block.spans.filter(({ end }) => end > 0);
}

const sameColumns = ({ columns: a }: Table, { columns: b }: Table): boolean =>
  a.length === b.length && a.every((column, index) => column.left < b[index].right && b[index].left < column.right);

/** The first row is bold, and the second is not. */
function isSetOff([first, second = []]: Segment[][][]): boolean {
  const isBold = (row: Segment[][]): boolean => row.flat().every(({ runs }) => runs[0].bold);
  return isBold(first) && !isBold(second);
}

/** In a table of names and values, the first row has figures like the others. */
const labelsFigures = ([first, ...rest]: Block[]): boolean =>
  rest.length > 0 && !/\t\W?\d/.test(first.text.replace(/\b(?:19|20)\d\d\b/g, ''));
