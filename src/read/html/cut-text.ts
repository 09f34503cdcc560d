// Takes a stretch out of a block that the reader has written.
import { createSpan, refill } from '../../model/create.ts';
import type { Block, Range } from '../../model/document.ts';

/** Not for rows, whose cells would have to move too. */
export function cutText(block: Block, { start, end }: Range): void {
  const moved = (at: number): number => (at <= start ? at : Math.max(start, at - (end - start)));
  const isLeft = (range: Range): boolean => range.start < start || range.end > end;
  block.text = block.text.slice(0, start) + block.text.slice(end);
  const spans = block.spans
    .filter(isLeft)
    .map((span) => createSpan(span.kind, moved(span.start), moved(span.end), span.href, span.alt));
  const marks = block.marks
    .filter(isLeft)
    .map(({ element, start, end }) => ({ element, start: moved(start), end: moved(end) }));
  refill(block.spans, spans);
  refill(block.marks, marks);
}
