// A price list that is typed as one paragraph, with a break after each name and its sum. Its records share their block.
import { leadsToOtherSum } from '../../lang/price-labels.ts';
import { hasWord } from '../../lang/prose.ts';
import { sliceText } from '../../model/blocks.ts';
import { type PageRecord, type Records, ROLE } from '../../model/structure.ts';
import { haveOwnNames } from './groups.ts';
import { linesByBuild } from './price-lines.ts';
import { endsText, isPriceLabel, priceLinesAt, sumsAt, withoutSign } from './prices.ts';
import { createRecord, type RecordPage } from './record-page.ts';
import { setPrices } from './reductions.ts';

const MIN_LINES = 3;
const BULLET = /^[^\p{L}\d(（「【"“]*/u;

const namesOtherSums = (label: string): boolean => leadsToOtherSum(label.replace(/\s*[(（].*/, ''));

function recordsAt(page: RecordPage, at: number): PageRecord[] {
  const block = page.blocks[at];
  const lines = priceLinesAt(page, at);
  if (lines.length === 0) return [];
  // Postage is listed by region, under a line that says so.
  const label = block.text.slice(0, lines[0].start).trimEnd() || (page.blocks[at - 1]?.text ?? '');
  if (namesOtherSums(label.slice(label.lastIndexOf('\n') + 1))) return [];
  return lines.flatMap((line) => {
    const sums = sumsAt(page, at).filter(({ start }) => line.start <= start && start < line.end);
    const price = sums.find((sum) => sum.standing === 'now' && endsText(sum));
    const before = block.text.slice(line.start, price?.start ?? line.start);
    const start = line.start + (BULLET.exec(before) as RegExpExecArray)[0].length;
    const name = { block, start, end: line.start + withoutSign(before).length };
    if (!hasWord(sliceText(name)) || isPriceLabel(`${sliceText(name)}:`)) return [];
    const record = createRecord('product', { element: block.container, start: at, end: at + 1 });
    record.name = name;
    record.isLine = true;
    setPrices(page, record, sums, price);
    return record;
  });
}

/** `pricesBefore` counts the candidates that may state a price. */
export function addBrokenLines(page: RecordPage, found: Records, pricesBefore: Int32Array): void {
  for (const records of linesByBuild(page, pricesBefore, recordsAt)) {
    if (records.length < MIN_LINES || !haveOwnNames(records)) continue;
    found.runs.push({ kind: 'product', records });
    for (const { start } of records) found.roles[start] = ROLE.name | ROLE.price;
  }
}
