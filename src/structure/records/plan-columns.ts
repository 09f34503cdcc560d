// Plans that are the columns of a table: names in its first row, and prices there or in a row below.
import { EXTRA, FREE, ON_REQUEST, RIBBON, TIER } from '../../lang/plans.ts';
import { leadsToOtherSum } from '../../lang/price-labels.ts';
import { PRICE_LABEL } from '../../lang/shopping.ts';
import { sliceText } from '../../model/blocks.ts';
import type { Block, Range, Slice } from '../../model/document.ts';
import { type Records, ROLE } from '../../model/structure.ts';
import { planNameIn } from './plan-names.ts';
import { type Sum, sumsAt } from './prices.ts';
import { createRecord, giveRole, type RecordPage } from './record-page.ts';
import { setPrices } from './reductions.ts';

const MAX_COLUMNS = 9;
const MAX_NAME_CHARS = 60;
const MAX_PRICE_CHARS = 12;
const MAX_ROWS = 200;
/** Columns with such names are the variants of one price. */
const NO_PLAN = /^\d{4}$|pric|cost|total|monthly|annual|yearly|preis|prix|料金|価格|費用|報酬|[月年金]額|税[込抜別]/i;

const within = (sums: Sum[], { start, end }: Range): Sum[] =>
  sums.filter((sum) => sum.start >= start && sum.start < end);

const textIn = ({ text }: Block, { start, end }: Range): string => text.slice(start, end);

/** Whether a row states what each column costs. */
function isPriceRow(page: RecordPage, at: number, isFirst: boolean): boolean {
  const block = page.blocks[at];
  const { cells = [] } = block;
  const sums = sumsAt(page, at);
  if (sums.length === 0) return false;
  const states = (cell: Range): boolean => within(sums, cell).length > 0 || FREE.test(textIn(block, cell));
  const answers = (cell: Range): boolean => states(cell) || ON_REQUEST.test(textIn(block, cell));
  if (2 * cells.filter(answers).length < cells.length - 1) return false;
  // A row may have a label of its own after that of its group.
  const label = block.text.slice(0, cells[Math.max(0, cells.findIndex(states) - 1)].end);
  if (isFirst) return true;
  if (states(cells[0]))
    return (
      / per |[/／]|月額/.test(block.text) ||
      cells.every((cell) => cell.end - cell.start < MAX_PRICE_CHARS && states(cell))
    );
  return !leadsToOtherSum(label) && !EXTRA.test(label) && (PRICE_LABEL.test(label) || TIER.test(label));
}

/** The name is before any price in the head of its column, or else on the line below it. */
function columnName(cell: Slice, sum: Sum | undefined): Slice {
  const name = planNameIn(cell, sum);
  const below = sum && name.end === name.start ? cell.block.text.indexOf('\n', sum.end) + 1 : 0;
  return below > 0 && below < cell.end ? planNameIn({ ...cell, start: below }, undefined) : name;
}

function addTable(page: RecordPage, found: Records, start: number, end: number): void {
  if (end - start > MAX_ROWS) return;
  // A row above the names may hold only a ribbon.
  const first = page.blocks[start].text.trim().replace(RIBBON, '') === '' && start + 1 < end ? start + 1 : start;
  const header = page.blocks[first];
  const cells = header.cells as Range[];
  if (cells.length < 2 || cells.length > MAX_COLUMNS) return;
  const namesTier = (text: string): boolean => TIER.test(text);
  const labels = page.blocks.slice(first + 1, end).map(({ text }) => text.split('\t', 1)[0]);
  // The plans are the rows.
  if (
    2 * labels.filter(namesTier).length > Math.max(2, labels.length) &&
    !header.text.split('\t').slice(1).some(namesTier)
  )
    return;
  let at = first;
  while (at < end && !isPriceRow(page, at, at === first)) at++;
  if (at === end) return;
  const sums = sumsAt(page, at);
  const block = page.blocks[at];
  const records = cells.flatMap((cell, column) => {
    const priceCell = block.cells?.[column] ?? { start: 0, end: 0 };
    const own = within(sums, priceCell);
    const isFree = FREE.test(textIn(block, priceCell));
    const name = columnName({ block: header, ...cell }, at === first ? own[0] : undefined);
    const text = sliceText(name);
    if (
      !/\p{L}/u.test(text) ||
      text.length > MAX_NAME_CHARS ||
      NO_PLAN.test(text) ||
      (column === 0 && own.length === 0 && !isFree)
    )
      return [];
    const record = createRecord('plan', { element: header.container, start, end });
    record.column = column;
    record.name = name;
    if (isFree) record.price = { block, ...priceCell, isJoined: false };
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
