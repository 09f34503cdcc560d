// Decides what the focusing options ask for: which blocks, in what order, and under which notes.
import type { Block } from '../model/document.ts';
import type { Excerpt } from '../model/excerpt.ts';
import type { Warning } from '../model/warnings.ts';
import { within } from '../runtime/within.ts';
import { bestPassages } from './best-passages.ts';
import { Cursors } from './cursor.ts';
import type { FocusHints } from './focus.ts';
import { inPageOrder } from './in-order.ts';
import { judge } from './judge.ts';
import { linksReading } from './links.ts';
import { outlineReading } from './outline.ts';
import { type Job, paragraphs, placeAt, type Reading } from './reading.ts';
import { relevantFirst } from './reorder.ts';
import { reply } from './reply.ts';
import { scopeOfFragment, scopeOfSection } from './scope.ts';
import { parseQuery, search } from './search.ts';
import { type Outline, outlineOf } from './sections.ts';

/** `whole` is all of the kept content. */
export async function narrow(job: Job, whole: Excerpt, { fragment, deadline }: FocusHints): Promise<Excerpt> {
  const { page, settings } = job;
  const { selector, task } = settings;
  const section = settings.section?.trim();
  let outline = outlineOf(
    page,
    whole.slices.map(({ block }) => block),
  );
  const scope = section
    ? scopeOfSection(page, outline, section)
    : fragment
      ? scopeOfFragment(page, outline, fragment)
      : undefined;
  const withTitle = (blocks: Block[]) =>
    page.titleBlock ? [page.titleBlock, ...blocks.filter((block) => block !== page.titleBlock)] : blocks;

  let blocks = scope?.blocks;
  const warnings: Warning[] = [];
  if (selector && task) {
    const verdict = judge(blocks ?? outline.blocks, selector, task);
    blocks = await (deadline ? within(deadline.signal, verdict) : verdict);
    if (blocks.length === 0) warnings.push({ code: 'no-match', detail: 'The selector kept no block for this task.' });
  }
  if (blocks) outline = outlineOf(page, withTitle(blocks));

  const reading = await readingOf(job, outline, !blocks);
  const advice = section ? '' : ' Without the #fragment, the URL gives the whole page.';
  if (scope) reading.note = paragraphs(`[Only the section ${scope.label}.${advice}]`, reading.note);
  if (blocks && reading.fills) reading.partial = scope ? 'Part of the section.' : 'Part of what the selector kept.';
  const opening = scope?.blocks[0] ?? page.titleBlock;
  if (opening && (reading.fills || reading.sourcesOf)) reading.place = placeAt(opening);
  reading.warnings = warnings.concat(reading.warnings ?? []);
  return reply(job, reading, new Cursors(settings, scope && fragment, () => contentOf(job, whole, reading)));
}

async function readingOf(job: Job, outline: Outline, isWholePage: boolean): Promise<Reading> {
  const { page, settings } = job;
  if (settings.view === 'outline') return outlineReading(job, outline);
  const query = settings.query?.trim() ? await parseQuery(settings.query, page) : undefined;
  if (settings.view === 'links') return linksReading(job, outline, query, isWholePage);
  if (!query) return inPageOrder(job, outline);

  const isLimited = job.limit < Infinity || Boolean(settings.cursor);
  const found = search(page, outline, query, isWholePage && isLimited);
  if (found) return isLimited ? bestPassages(job, found) : relevantFirst(job, found);

  const noMatch = (detail: string): Warning[] => [{ code: 'no-match', detail }];
  if (!isLimited) {
    const detail = 'Nothing in the content matches the query, so it is in page order. Try other words.';
    return { ...inPageOrder(job, outline), warnings: noMatch(detail) };
  }
  const hasOutline = outline.sections.length > (isWholePage ? 1 : 2);
  const instead = hasOutline ? 'Try other words, or a section of this outline.' : 'This is the text from its start.';
  const detail = `Nothing matches the query. ${instead}`;
  const reading = hasOutline ? outlineReading(job, outline) : inPageOrder(job, outline);
  return { ...reading, note: `[${detail}]`, warnings: noMatch(detail) };
}

/** All that a cursor's position depends on. */
function contentOf({ page, settings }: Job, whole: Excerpt, { items, sourcesOf }: Reading): string {
  let content = `${whole.markdown}\0${items.length}`;
  for (const { block } of items.filter(({ start }) => start === 0)) {
    if (sourcesOf || !page.selection.kept[block.index]) content += `\0${block.text}`;
    else if (settings.selector) content += `\0${block.index}`;
  }
  return content;
}
