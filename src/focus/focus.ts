import { wholeSlice } from '../model/blocks.ts';
import type { Slice } from '../model/document.ts';
import type { Excerpt } from '../model/excerpt.ts';
import type { Settings } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { renderBody, renderStyle } from '../write/markdown/render.ts';

export interface FocusHints {
  /** The decoded fragment of the URL that was asked for. */
  fragment?: string;
  /** Tokens to keep free under `maxTokens`, for what a front end prints around the Markdown. */
  reserved?: number;
  /** Ends the wait for a caller's judge. */
  deadline?: Deadline;
}

/** Picks the part of the page that the options ask for, and renders it. */
export async function focus(page: AnalysedPage, settings: Settings, hints: FocusHints = {}): Promise<Excerpt> {
  const slices = keptSlices(page);
  const style = renderStyle(page, settings);
  const markdown = renderBody(page, slices, style);
  const tokens = settings.tokenizer.count(markdown);
  const whole: Excerpt = { markdown, tokens, cleanTokens: tokens, slices, warnings: [] };

  const { query, section, cursor, view, selector, task, maxTokens = Infinity } = settings;
  const limit = maxTokens - (hints.reserved ?? 0);
  const asksForPart = query || section || hints.fragment || cursor || view !== 'content' || (selector && task);
  if (!asksForPart && tokens <= limit) return whole;
  const { narrow } = await import('./narrow.ts');
  const charsPerToken = (markdown.length + 4) / (tokens + 1);
  return narrow({ page, settings, style, limit, cleanTokens: tokens, charsPerToken }, whole, hints);
}

function keptSlices({ document, selection, titleBlock }: AnalysedPage): Slice[] {
  const slices = titleBlock ? [wholeSlice(titleBlock)] : [];
  for (const block of document.blocks) {
    if (selection.kept[block.index] && block !== titleBlock) slices.push(wholeSlice(block));
  }
  return slices;
}
