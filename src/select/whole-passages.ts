// Makes lists, tables and passages whole, each once and under its heading, since the model judges blocks one by one.

import { enclosingGroup } from '../model/blocks.ts';
import type { Block, Group } from '../model/document.ts';
import { CHROME, CONTROLS } from '../model/landmarks.ts';
import { addTo } from '../model/multimap.ts';
import { isProseAt, isWithin, linkShare } from '../model/structure.ts';
import { holderOf } from './flow.ts';
import { keptWords, type Verdict } from './verdict.ts';

/** With this share of its words kept, a list or table is kept whole. */
const WHOLE_GROUP_SHARE = 0.4;
/** Items with more blocks than this are cards, whose buttons and badges may go. */
const MAX_PLAIN_ITEM_BLOCKS = 1.5;
const MAX_HOLE_BLOCKS = 3;
const MIN_HEADING_SCORE = 0.12;

/** The table, definition, quotation or list that a block is a line of. */
function unitOf(block: Block): Group | undefined {
  if (!block.group || block.kind === 'row') return block.group;
  if (block.kind === 'item') return enclosingGroup(block, 'list');
  return block.group.kind === 'definition' || block.group.kind === 'quote' ? block.group : undefined;
}

function completeUnits({ survey, kept }: Verdict): void {
  const units = new Map<Group, number[]>();
  survey.blocks.forEach((block, at) => {
    const unit = unitOf(block);
    if (unit) addTo(units, unit, at);
  });
  for (const [unit, members] of units) {
    const first = members.findIndex((at) => kept[at]);
    const last = members.findLastIndex((at) => kept[at]);
    if (first < 0) continue;
    const isCards =
      unit.kind === 'list' && members[members.length - 1] - members[0] + 1 > MAX_PLAIN_ITEM_BLOCKS * members.length;
    let words = 0;
    let wordsKept = 0;
    for (const at of members) {
      words += survey.words[at];
      if (kept[at]) wordsKept += survey.words[at];
    }
    const isWhole = wordsKept >= WHOLE_GROUP_SHARE * words;
    if (isCards && !(isWhole && members.every((at) => kept[at] || isProseAt(survey, at)))) continue;
    for (const at of isWhole ? members : members.slice(first, last))
      if (!isWithin(survey, survey.blocks[at], CONTROLS)) kept[at] = 1;
    if (unit.header) kept[members[0]] = 1;
  }
}

/** Whether a dropped block between two kept ones is part of the same passage. */
function belongsBetween({ survey, scores }: Verdict, at: number, before: number, after: number): boolean {
  const { blocks, tree } = survey;
  const block = blocks[at];
  if (block.kind === 'code' || block.spans.some((span) => span.kind === 'math'))
    return !isWithin(survey, block, CONTROLS);
  const isSibling = tree.paths[at] === tree.paths[before] || tree.paths[at] === tree.paths[after];
  return isSibling && linkShare(survey, at) < 0.5 && scores[at] > (isProseAt(survey, at) ? 0.08 : 0.2);
}

function fillHoles(verdict: Verdict): void {
  const { kept, survey } = verdict;
  let before = -1;
  for (let after = 0; after < kept.length; after++) {
    if (!kept[after]) continue;
    if (before >= 0 && after - before - 1 <= MAX_HOLE_BLOCKS) {
      for (let at = before + 1; at < after; at++) if (belongsBetween(verdict, at, before, after)) kept[at] = 1;
    }
    // A sample that ends the text has no kept block after it.
    if (survey.blocks[after + 1]?.kind === 'code' && !isWithin(survey, survey.blocks[after + 1], CHROME))
      kept[after + 1] = 1;
    before = after;
  }
}

/** Whether a dropped heading belongs to the kept text under it, and not to a box that stands before that text. */
function headsKeptText(verdict: Verdict, at: number, end: number): boolean {
  const { survey, kept, scores } = verdict;
  const { blocks, wordsBefore } = survey;
  if (end === at + 1) return kept[end] === 1 && blocks[end].level > blocks[at].level && scores[at] > MIN_HEADING_SCORE;
  if (2 * keptWords(verdict, at + 1, end) <= wordsBefore[end] - wordsBefore[at + 1]) return false;
  const isInFlow = holderOf(blocks[at]) === holderOf(blocks[kept.indexOf(1, at + 1)]);
  return (
    isInFlow ||
    (kept[at + 1] === 1 && linkShare(survey, at) < 0.5 && scores[at] > MIN_HEADING_SCORE) ||
    scores[at] > 0.3
  );
}

function keepHeadings(verdict: Verdict): void {
  const { survey, kept } = verdict;
  const { headings } = survey.sections;
  const { blocks } = survey;
  for (let at = blocks.length - 2; at >= 0; at--) {
    if (kept[at]) continue;
    const { level, kind } = blocks[at];
    if (kind === 'term' && kept[at + 1] && blocks[at + 1].kind !== 'term') kept[at] = 1;
    if (level === 0 || at < survey.headline) continue;
    let end = at + 1;
    while (headings[end] === at) end++;
    if (headsKeptText(verdict, at, end)) kept[at] = 1;
  }
}

/** Pages repeat their headline in a sticky bar, a print header or a second layout. */
function dropRepeatedHeadline({ survey, kept }: Verdict): void {
  const { headline, originals, proseBefore, words } = survey;
  if (headline < 0 || words[headline] < 4) return;
  for (let at = 0; at < kept.length && (at < headline || proseBefore[at] - proseBefore[headline] < 60); at++) {
    if (at !== headline && originals[at] === originals[headline] && words[at] === words[headline]) kept[at] = 0;
  }
}

/** Responsive pages hold a passage twice, one copy for each width. */
function dropTwinPassages({ survey, kept }: Verdict): void {
  const { blocks, originals, tree } = survey;
  for (let at = 1; at < kept.length; at++) {
    const original = originals[at];
    if (
      !kept[at] ||
      original === at ||
      at - original > MAX_HOLE_BLOCKS ||
      !kept[original] ||
      blocks[at].group ||
      blocks[at].kind === 'code'
    )
      continue;
    const isTwin =
      blocks[at].container.parent !== blocks[original].container.parent && !tree.records[blocks[at].container.index];
    if (isTwin && isProseAt(survey, at) && blocks[at].text === blocks[original].text) kept[at] = 0;
  }
}

export function completePassages(verdict: Verdict): void {
  completeUnits(verdict);
  fillHoles(verdict);
  keepHeadings(verdict);
  dropRepeatedHeadline(verdict);
  if (verdict.pageType !== 'documentation' && verdict.pageType !== 'forum') dropTwinPassages(verdict);
}
