// The text of a `read_page` reply: the Markdown, then its warnings and its source, all within the caps.
import { LIMITS, o200kTokenizer, type Page, type PageOptions, type Result } from '../index.ts';
import { footer, wordings } from './footer.ts';
import { charsFor, REPLY } from './limits.ts';

/** The most that the footer takes of the cap, before its source and then its details give way. */
const FOOTER_SHARE = 0.3;
/** For the codes of the warnings that focusing adds, a cursor, and text counting more when joined than in parts. */
const SPARE = { tokens: 24, chars: 100 };
const NOTABLE_AGE_MINUTES = 1;

export async function readPage(page: Page, request: PageOptions): Promise<{ text: string; result: Result }> {
  const { maxTokens = REPLY.maxTokens } = request;
  const maxChars = charsFor(maxTokens);
  const share = maxTokens * FOOTER_SHARE;
  const foreseen = footer(
    sourceLine(page),
    page.warnings.map((warning) => wordings(warning)),
    share,
  );
  const reserveTokens = o200kTokenizer.count(foreseen) + SPARE.tokens;
  const room = { maxTokens, reserveTokens, maxChars: maxChars - foreseen.length - SPARE.chars };
  const result = await page.sieve({ ...request, ...room, facts: false, chunks: false });
  const markdown = result.markdown.trimEnd();
  const left = Math.min(share + SPARE.tokens, maxTokens - result.usage.finalTokens - 2);
  return {
    text: markdown + footer(sourceLine(page), warningsToShow(result), left, maxChars - markdown.length),
    result,
  };
}

function warningsToShow({ warnings, markdown, next }: Result): string[][] {
  return warnings.map((warning) => {
    if (warning.code !== 'truncated' || !next) return wordings(warning, markdown);
    const line = markdown.includes(next) ? '[truncated]' : `[truncated: cursor ${next}]`;
    return [line, line];
  });
}

function sourceLine({ source: { url, fetchedAt }, metadata: { publishedAt, updatedAt } }: Page): string {
  const minutes = fetchedAt ? Math.floor((Date.now() - Date.parse(fetchedAt)) / 60_000) : 0;
  const parts = [
    url && url.length <= LIMITS.urlChars && `Source: ${url}`,
    publishedAt && `published ${publishedAt}`,
    updatedAt && `updated ${updatedAt}`,
    minutes >= NOTABLE_AGE_MINUTES && `fetched ${minutes} min ago`,
  ].filter(Boolean);
  return parts.length > 0 ? `[${parts.join(' | ')}]` : '';
}
