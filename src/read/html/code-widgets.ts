// Marks the line numbers, language label, copy button and second colour theme beside a code sample.
// Each highlighter has its own class names, so these are recognised by their text.
import type { Block, Container } from '../../model/document.ts';

const COPY_LABEL =
  /^(?:(?:click to )?cop(?:y|ied)(?: (?:the |this )?(?:code|snippet|link|text|command|to clipboard|block))*|(?:コードを|クリップボードに)?コピー(?:する|しました)?|[复複][制製](?:代码|代碼)?|복사|(?:code )?kopieren|copi(?:er|ar|a)|с?копировать)[.!]?(?: copied!?)?$/iu;
/** How many elements up from a sample its widget may end. */
const MAX_WRAPPERS = 4;
const MAX_LABELS = 6;

export const isCopyLabel = (text: string): boolean => text.length <= 40 && COPY_LABEL.test(text);

/** Whether the texts count up by one from wherever they start. */
export function countsUp(texts: string[]): boolean {
  const first = Number.parseInt(texts[0], 10);
  return texts.every((text, at) => /^\d+[.:]?$/.test(text) && Number.parseInt(text, 10) === first + at);
}

/** The outermost nearby wrapper with few enough blocks to be just the sample, its line numbers and its labels. */
function widgetOf(code: Block, lines: number): Container {
  let widget = code.container;
  for (let steps = 0; steps < MAX_WRAPPERS && widget.parent; steps++) {
    if (widget.parent.end - widget.parent.first > lines + MAX_LABELS) break;
    widget = widget.parent;
  }
  return widget;
}

const isNamedGutter = ({ container }: Block): boolean =>
  /line[-_]?n|gutter/i.test(`${container.className} ${container.parent?.className}`);

/** Whether the block stands before the sample, in a wrapper of just those two. */
const isPairedWith = (code: Block, { index, container }: Block): boolean =>
  [container.parent, container.parent?.parent].some(
    (box) => box?.first === index && box.end === index + 2 && code.index === index + 1,
  );

function markNumbers(code: Block, side: Block[], lines: number): void {
  const numbered = side.filter(
    ({ kind, text }) => kind !== 'heading' && kind !== 'row' && /^\s*\d[\d\s.]*$/.test(text),
  );
  const numbers = numbered.flatMap((block) => block.text.trim().split(/\s+/));
  if (Math.abs(numbers.length - lines) > 1 || !countsUp(numbers)) return;
  // One number alone may be a step's, and printed output can count up too: those need a gutter's name.
  const isPlain = numbers.length > 1 && numbered.every((block) => block.kind !== 'code' || isPairedWith(code, block));
  if (isPlain || numbered.some(isNamedGutter)) for (const block of numbered) block.furniture = 'line numbers';
}

function markLabels(side: Block[], language: string | undefined): void {
  for (const block of side) {
    if (block.kind !== 'paragraph' || block.text.length > 40 || block.container.tag === 'p') continue;
    if (isCopyLabel(block.text)) block.furniture = 'a copy button';
    else if (block.text.toLowerCase() === language) block.furniture = "a code sample's language label";
  }
}

/** A highlighter writes a sample once for each colour theme. A program's output may equal its source. */
function isSecondTheme(code: Block, previous: Block | undefined): boolean {
  if (previous?.kind !== 'code' || previous.text !== code.text || previous.hiddenBy !== code.hiddenBy) return false;
  const { className, parent } = code.container;
  return previous.language === code.language && !/output|result/i.test(`${className} ${parent?.className}`);
}

/** Marks the furniture around each code sample. Blocks must be numbered. */
export function markCodeFurniture(blocks: Block[]): void {
  for (const code of blocks.filter(({ kind }) => kind === 'code')) {
    if (code.furniture) continue;
    const previous = blocks[code.index - (blocks[code.index - 1]?.furniture ? 2 : 1)];
    if (isSecondTheme(code, previous)) code.furniture = 'a code sample in a second colour theme';
    const lines = code.text.split('\n').length;
    const { first, end } = widgetOf(code, lines);
    if (end - first < 2) continue;
    for (const side of [blocks.slice(first, code.index), blocks.slice(code.index + 1, end)]) {
      markNumbers(code, side, lines);
      markLabels(side, code.language);
    }
  }
}
