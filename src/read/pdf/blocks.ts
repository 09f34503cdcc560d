// Turns a PDF's paragraphs, headings, lists and tables into blocks and groups.
import { createBlock, createGroup } from '../../model/create.ts';
import type { Block, Container, Group, Span } from '../../model/document.ts';
import { checkCount } from '../../model/limits.ts';
import { type Cell, leftEdge, overlapOf, type Table } from './geometry.ts';
import { codeText, type Joiner, MARKER, withoutLeader } from './join-text.ts';
import type { Passage } from './passages.ts';
import type { SetLine } from './set-lines.ts';

export interface PagedBlock {
  page: number;
  /** The page that the block ends on. */
  lastPage: number;
  block: Block;
}

export class BlockBuilder {
  private readonly built: PagedBlock[] = [];
  /** The list items that are still open, outermost first. */
  private items: { group: Group; indent: number; textIndent: number; tagged: object | undefined }[] = [];
  private lastTable: { table: Table; group: Group; page: number } | undefined;
  private cells = 0;
  private readonly root: Container;
  private readonly joiner: Joiner;

  constructor(root: Container, joiner: Joiner) {
    this.root = root;
    this.joiner = joiner;
  }

  /** `levels` has the heading level of each passage, or 0. */
  build(passages: Passage[], levels: number[]): PagedBlock[] {
    for (const [index, { page, lines, table }] of passages.entries()) {
      if (table) {
        this.addTable(table, page);
        continue;
      }
      this.built.push({
        page,
        lastPage: lines[lines.length - 1].region.page,
        block: this.toBlock(lines, levels[index]),
      });
      this.lastTable = undefined;
    }
    return this.built;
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
    if (block.spans.length > 0) block.spans = block.spans.filter((span) => !spellsTarget(block, span));
    if (level > 0) {
      block.kind = 'heading';
      block.level = level;
      this.items = [];
    } else if (lines[lines.length - 1].style === 'entry') {
      const text = withoutLeader(block.text);
      if (text !== block.text) block.spans = spansBefore(block, text.indexOf(' … '));
      block.text = text;
      this.items = [];
    } else {
      this.placeInList(block, lines[0]);
    }
    return block;
  }

  private placeInList(block: Block, line: SetLine): void {
    const marker = MARKER.exec(block.text);
    // An item with no bullet is known only by its tag.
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
    this.cells += table.rows.length * table.columns.length;
    checkCount('cells', this.cells);
    const rows = table.rows.map((cells) => this.toRow(cells));
    const goesOn = earlier && earlier.page === page - 1 && sameColumns(earlier.table, table);
    const repeatsHeader = goesOn && earlier.group.header?.text === rows[0].text;
    const group = repeatsHeader || (goesOn && !isSetOff(table.rows)) ? earlier.group : createGroup('table');
    if (group !== earlier?.group && (table.isHeaded || isSetOff(table.rows) || labelsFigures(rows)))
      group.header = rows[0];
    group.columns = table.columns.length;
    let first = repeatsHeader ? 1 : 0;
    if (group === earlier?.group && first < rows.length && endsRow(earlier.table, table.rows[first])) {
      const [cut, start, rest] = [
        this.built[this.built.length - 1],
        earlier.table.rows.at(-1) ?? [],
        table.rows[first++],
      ];
      cut.block = this.toRow(start.map((cell, column) => [...cell, ...rest[column]]));
      cut.block.group = group;
      cut.lastPage = page;
    }
    for (const block of rows.slice(first)) {
      block.group = group;
      this.built.push({ page, lastPage: page, block });
    }
    this.lastTable = { table, group, page };
  }

  private toRow(cells: Cell[]): Block {
    const block = createBlock('row', '', this.root);
    block.cells = cells.map((lines, column) => {
      if (column > 0) block.text += '\t';
      const start = block.text.length;
      this.joiner.append(block, lines);
      return { start, end: block.text.length };
    });
    return block;
  }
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

/** An address that is written out needs no link. */
const spellsTarget = ({ text }: Block, { href, start, end }: Span): boolean =>
  href?.replace(/^mailto:|\/$/g, '') === text.slice(start, end).replace(/[/.,]$/, '');

const spansBefore = ({ spans }: Block, end: number): Span[] =>
  spans.filter((span) => span.start < end).map((span) => ({ ...span, end: Math.min(span.end, end) }));

function dropStart(block: Block, length: number): void {
  block.text = block.text.slice(length);
  for (const span of block.spans) {
    span.start = Math.max(0, span.start - length);
    span.end -= length;
  }
  block.spans = block.spans.filter(({ end }) => end > 0);
}

const sameColumns = ({ columns: a }: Table, { columns: b }: Table): boolean =>
  a.length === b.length && a.every((column, index) => overlapOf(column, b[index]) > 0);

/** The page broke inside a row: the rest has no name, as all rows before it have, and starts in mid-sentence. */
function endsRow({ rows }: Table, cells: Cell[]): boolean {
  const isNamed = ([name]: Cell[]): boolean => name.length > 0 && !/^\p{Ll}/u.test(name[0][0].text);
  const goesOn = (cell: Cell): boolean => cell.length > 0 && /^[\p{Ll}\p{Lo}]/u.test(cell[0][0].text);
  const hasFigure = cells.some((cell) => cell.length > 0 && !cell.flat().some(({ text }) => /\p{L}/u.test(text)));
  return rows.length > 2 && rows.slice(1).every(isNamed) && !isNamed(cells) && cells.some(goesOn) && !hasFigure;
}

/** The first row is bold, and the second is not. */
function isSetOff([first, second = []]: Cell[][]): boolean {
  const isBold = (row: Cell[]): boolean => row.flat().every(([run]) => run.bold);
  return isBold(first) && !isBold(second);
}

/** In a table of names and values, the first row has figures like the others. */
const labelsFigures = ([first, ...rest]: Block[]): boolean =>
  rest.length > 0 && !/\t\W?\d/.test(first.text.replace(/\b(?:19|20)\d\d\b/g, ''));
