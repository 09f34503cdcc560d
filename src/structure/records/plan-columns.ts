// Plans that are the columns of a table: names in its first row, and prices there or in a row below.
import { PRICE_LABEL } from '../../lang/shopping.ts';
import type { Block, Range } from '../../model/document.ts';
import { type Records, ROLE } from '../../model/structure.ts';
import { type Sum, setPrices, sumsAt, withoutSign } from './prices.ts';
import { createRecord, giveRole, type RecordPage } from './record-page.ts';

const MAX_COLUMNS = 9;
const MAX_NAME_CHARS = 60;
const MAX_ROWS = 200;
/** Columns with such names are the variants of one price. */
const NO_PLAN = /^\d{4}$|pric|cost|total|monthly|annual|yearly|preis|prix|料金|価格|[月年]額|税[込抜別]/i;

const within = (sums: Sum[], { start, end }: Range): Sum[] =>
  sums.filter((sum) => sum.start >= start && sum.start < end);

/** The sums of a row that states what each column costs. */
function priceRow(page: RecordPage, at: number, isFirst: boolean): Sum[] | undefined {
  const { text, cells = [] } = page.blocks[at];
  const sums = sumsAt(page, at);
  const priced = cells.filter((cell) => within(sums, cell).length > 0).length;
  if (priced === 0 || 2 * priced < cells.length - 1) return undefined;
  const label = text.slice(0, cells[0].end);
  return isFirst || PRICE_LABEL.test(label) || (within(sums, cells[0]).length > 0 && / per |[/／]|月額/.test(text))
    ? sums
    : undefined;
}

/** A header's first line, up to any price. */
function nameIn({ text }: Block, cell: Range, sums: Sum[]): string {
  const [sum] = within(sums, cell);
  const written = sum ? withoutSign(text.slice(cell.start, sum.start)) : text.slice(cell.start, cell.end);
  return written.split('\n', 1)[0];
}

function addTable(page: RecordPage, found: Records, start: number, end: number): void {
  const header = page.blocks[start];
  const cells = header.cells as Range[];
  if (cells.length < 2 || cells.length > MAX_COLUMNS || end - start > MAX_ROWS) return;
  let at = start;
  while (at < end && !priceRow(page, at, at === start)) at++;
  if (at === end) return;
  const sums = priceRow(page, at, at === start) as Sum[];
  const row = page.blocks[at].cells as Range[];
  const records = cells.flatMap((cell, column) => {
    const name = nameIn(header, cell, at === start ? sums : []);
    const own = row[column] ? within(sums, row[column]) : [];
    if (!name || name.length > MAX_NAME_CHARS || NO_PLAN.test(name) || (column === 0 && own.length === 0)) return [];
    const record = createRecord('plan', { element: header.container, start, end });
    record.column = column;
    record.name = { block: header, start: cell.start, end: cell.start + name.length };
    setPrices(
      page,
      record,
      own,
      own.find(({ standing }) => standing === 'now'),
    );
    return [record];
  });
  if (records.length < 2) return;
  found.runs.push({ kind: 'plan', records });
  found.roles.fill(ROLE.body, start, end);
  for (const { name, price } of records) {
    giveRole(page, found, name, ROLE.name);
    giveRole(page, found, price, ROLE.price);
  }
}

export function addPlanColumns(page: RecordPage, found: Records): void {
  const { blocks } = page;
  for (let start = 0, end = 1; start < blocks.length; start = end++) {
    if (!blocks[start].cells) continue;
    while (blocks[end]?.cells && blocks[end].group === blocks[start].group) end++;
    addTable(page, found, start, end);
  }
}
