// Slices of text, source code or data, as written. Code is fenced, and an excerpt says which lines it is.
import type { Range, Slice } from '../model/document.ts';
import { countLineBreaks, type ListedBlock, lineLabel, pointerOf } from '../model/listing.ts';
import { fenceFor } from './markdown/escape.ts';

/** Slices with nothing left out between them, as a range of the file. */
interface Run extends Range {
  first: ListedBlock;
}

/** Under a heading path, a run needs its own path only if it lies deeper. */
export function renderListing(slices: readonly Slice[], isUnderPath: boolean): string {
  const runs: Run[] = [];
  for (const [at, { block, start, end }] of slices.entries()) {
    const first = block as ListedBlock;
    const before = slices[at - 1];
    const followsBlock = before?.block.index === block.index - 1 && before.end === before.block.text.length;
    if (start === 0 ? followsBlock : before?.block === block && before.end === start)
      runs[runs.length - 1].end = first.offset + end;
    else runs.push({ first, start: first.offset + start, end: first.offset + end });
  }
  return runs
    .map((run) => renderRun(run, isUnderPath))
    .filter(Boolean)
    .join('\n\n');
}

function renderRun({ first, start, end }: Run, isUnderPath: boolean): string {
  const { text, language, extent, isBare, isData } = first.listing;
  const code = text.slice(start, end).trimEnd();
  const isWhole = start === extent.start && end === extent.end;
  if (!code || !language || (isWhole && isBare)) return code;
  const fence = fenceFor(code, 3);
  if (isWhole) return `${fence}${language}\n${code}\n${fence}`;

  const line = first.line + countLineBreaks(text, first.offset, start);
  const lines = lineLabel(line, line + countLineBreaks(code, 0, code.length));
  const needsPath = isData && first.part && !(isUnderPath && first.part.isSection);
  const path = needsPath ? ` ${pointerOf(first.part).replace(/[\s`%\p{Cc}]/gu, encodeURIComponent)}` : '';
  return `${fence}${language} ${lines}${path}\n${code}\n${fence}`;
}
