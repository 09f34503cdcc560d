// A price list whose every line is a name and its sum, as a menu's are. The headed groups of such lines are no cards.
import { CHROME, CONTROLS } from '../../model/landmarks.ts';
import { addTo } from '../../model/multimap.ts';
import { isWithin, linkShare } from '../../model/structure.ts';
import { haveOwnNames, LONG_LIST } from './groups.ts';
import { type Card, nameAt } from './names.ts';
import { sumsAt } from './prices.ts';
import { type RecordPage, shareOf } from './record-page.ts';

/** Room for a currency and a word such as "each". */
const MAX_TRAIL_CHARS = 8;
/** Where most stand alone, each is the price line of a card. */
const MIN_IN_A_ROW = 0.7;

function mayBePriceList(page: RecordPage, at: number): boolean {
  const block = page.blocks[at];
  return block.level === 0 && !block.cells && linkShare(page, at) === 0 && !isWithin(page, block, CHROME | CONTROLS);
}

/** What `linesAt` finds in the plain blocks that may state a price, in one list for each way that they are built. */
export function linesByBuild<Line>(
  page: RecordPage,
  pricesBefore: Int32Array,
  linesAt: (page: RecordPage, at: number) => Line[],
): Line[][] {
  const byBuild = new Map<number, Line[]>();
  for (let at = 0; at < page.blocks.length; at++) {
    if (pricesBefore[at + 1] === pricesBefore[at] || !mayBePriceList(page, at)) continue;
    for (const line of linesAt(page, at)) addTo(byBuild, page.tree.paths[at], line);
  }
  return [...byBuild.values()];
}

function wholeLineAt(page: RecordPage, at: number): Card[] {
  const block = page.blocks[at];
  const [sum, another] = sumsAt(page, at);
  if (sum?.standing !== 'now' || another || block.text.length - sum.end > MAX_TRAIL_CHARS) return [];
  const name = nameAt(page, at);
  return name && name.end <= sum.start ? [{ element: block.container, start: at, end: at + 1, name }] : [];
}

/** `pricesBefore` counts the candidates that may state a price. */
export function findPriceLines(page: RecordPage, pricesBefore: Int32Array): Card[][] {
  if (pricesBefore[page.blocks.length] < LONG_LIST) return [];
  return linesByBuild(page, pricesBefore, wholeLineAt).filter((lines) => {
    const places = new Set(lines.map(({ start }) => start));
    return (
      lines.length >= LONG_LIST &&
      haveOwnNames(lines) &&
      shareOf(lines, ({ start }) => places.has(start - 1) || places.has(start + 1)) >= MIN_IN_A_ROW
    );
  });
}
