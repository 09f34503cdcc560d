// All of a page's kept content as Markdown, written once for each style and tokenizer.
import { wholeSlice } from '../model/blocks.ts';
import { type Excerpt, keptBlocks } from '../model/excerpt.ts';
import type { Budget, Settings, Tokenizer } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import { memoise } from '../runtime/memo.ts';
import { type RenderStyle, renderBody, renderStyle } from './markdown/render.ts';

export const wholeExcerpt = memoise((page: AnalysedPage, style: RenderStyle, tokenizer: Tokenizer): Excerpt => {
  const slices = keptBlocks(page).map(wholeSlice);
  const markdown = renderBody(page, slices, style);
  const tokens = tokenizer.count(markdown);
  return { markdown, tokens, cleanTokens: tokens, slices, warnings: [] };
});

/** What the Markdown may take. A cap that is not set is Infinity. */
export const limitOf = ({ maxTokens = Infinity, maxChars = Infinity, reserveTokens = 0 }: Settings): Budget => ({
  maxTokens: maxTokens - reserveTokens,
  maxChars,
});

export const isWithin = ({ markdown, tokens }: Excerpt, { maxTokens, maxChars }: Budget): boolean =>
  tokens <= maxTokens && markdown.length <= maxChars;

export function wholeIfItFits(page: AnalysedPage, settings: Settings): Excerpt | undefined {
  const whole = wholeExcerpt(page, renderStyle(page, settings), settings.tokenizer);
  return isWithin(whole, limitOf(settings)) ? whole : undefined;
}
