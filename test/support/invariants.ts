// What must hold for any input. The property tests and the fuzzer both check it.
import assert from 'node:assert/strict';
import type { Block, Container, Document, Range } from '../../src/model/document.ts';
import type { Settings } from '../../src/model/options.ts';
import type { Result } from '../../src/model/result.ts';

const liesIn = ({ start, end }: Range, { text }: Block): boolean => start >= 0 && start <= end && end <= text.length;

function checkSpans(block: Block): void {
  const open: Range[] = [];
  let lastStart = 0;
  for (const span of block.spans) {
    assert(liesIn(span, block), 'a span lies outside its block');
    if (span.kind === 'image') continue;
    assert(span.start >= lastStart, 'spans are out of order');
    while (open.length > 0 && open[open.length - 1].end <= span.start) open.pop();
    assert(span.end <= (open.at(-1) ?? span).end, 'spans cross');
    open.push(span);
    lastStart = span.start;
  }
  for (const mark of block.marks) assert(liesIn(mark, block), 'a mark lies outside its block');
}

function checkCells({ kind, cells, text, group }: Block): void {
  assert.equal(kind === 'row', cells !== undefined, 'only rows have cells');
  if (!cells) return;
  assert(group?.kind === 'table' && cells.length <= group.columns, 'a row is wider than its table');
  assert.equal(cells.map(({ start, end }) => text.slice(start, end)).join('\t'), text, 'cells do not tile their row');
}

function checkContainer({ parent, index, depth, first, end }: Container, position: number): void {
  assert.equal(index, position, 'a container is misnumbered');
  if (!parent) return;
  assert(parent.index < index && depth === parent.depth + 1, 'a container is misplaced');
  assert(end <= first || (parent.first <= first && end <= parent.end), "a container's blocks leave its parent");
}

export function checkDocument({ blocks, containers }: Document): void {
  containers.forEach(checkContainer);
  for (const [position, block] of blocks.entries()) {
    assert.equal(block.index, position, 'a block is misnumbered');
    assert(block.container.first <= position && position < block.container.end, 'a block lies outside its container');
    assert.equal(block.kind === 'heading', block.level > 0, 'only headings have a level');
    checkSpans(block);
    checkCells(block);
  }
}

export function checkChunks({ state, usage, markdown }: Result, { budget, tokenizer }: Settings): void {
  assert.equal(usage.finalTokens, tokenizer.count(markdown), 'finalTokens is not exact');
  for (const { text, chars, tokens } of state.chunks) {
    assert(chars === text.length && tokens === tokenizer.count(text), 'a chunk misstates its size');
    assert(chars <= budget.maxChars && tokens <= budget.maxTokens, 'a chunk passes a cap');
    assert(text.isWellFormed() || !markdown.isWellFormed(), 'a chunk splits a character');
  }
}

export function checkFacts({ state }: Result): void {
  const cited = new Set(['metadata', ...state.chunks.flatMap((chunk) => chunk.blocks)]);
  for (const { value, max = value, unit, label, context, from } of state.facts) {
    assert(Number.isFinite(value) && Number.isFinite(max) && unit !== '', 'a fact has no value or unit');
    assert(max >= value, 'a range runs backwards');
    assert(label.length > 0 && label.length <= 80 && context.length <= 200, "a fact's label or context is too long");
    assert(cited.has(from), 'a fact cites a block that was not returned');
  }
}

export function checkDate(date: string | undefined): void {
  if (date === undefined) return;
  const day = date.length === 7 ? `${date}-01` : date;
  assert(/^\d{4}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day), 'a date is not in the calendar');
}
