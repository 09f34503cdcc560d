// The text of a `read_page` reply: the Markdown, then its warnings and its source, all within the caps.
import { o200kTokenizer, type Page, type PageOptions, type Result, type Warning } from '../index.ts';
import { CHARS_PER_TOKEN, MAX_URL_CHARS, REPLY } from './limits.ts';

/** The most that the footer takes of the cap, before its source and then its details give way. */
const FOOTER_SHARE = 0.3;
/** For the codes of the warnings that focusing adds, a cursor, and text counting more when joined than in parts. */
const SPARE = { tokens: 24, chars: 100 };
const NOTABLE_AGE_MINUTES = 1;

export async function readPage(page: Page, request: PageOptions): Promise<{ text: string; result: Result }> {
  const { maxTokens = REPLY.maxTokens } = request;
  const maxChars = Math.max(REPLY.maxChars, Math.floor(maxTokens * CHARS_PER_TOKEN));
  const share = maxTokens * FOOTER_SHARE;
  const foreseen = footer(sourceLine(page), page.warnings.map(wordings), share);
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

/** A warning's line in full, and as short as it can be. */
const wordings = (warning: Warning): string[] => [`[${warning.code}: ${warning.detail}]`, `[${warning.code}]`];

/** What the Markdown's own notes already say is not said twice. */
function warningsToShow({ warnings, markdown, next }: Result): string[][] {
  return warnings.map((warning) => {
    const [full, short] = wordings(warning);
    if (warning.code !== 'truncated' || !next) return [markdown.includes(warning.detail) ? short : full, short];
    const line = markdown.includes(next) ? short : `[truncated: cursor ${next}]`;
    return [line, line];
  });
}

function sourceLine({ source: { url, fetchedAt }, metadata: { publishedAt, updatedAt } }: Page): string {
  const minutes = fetchedAt ? Math.floor((Date.now() - Date.parse(fetchedAt)) / 60_000) : 0;
  const parts = [
    url && url.length <= MAX_URL_CHARS && `Source: ${url}`,
    publishedAt && `published ${publishedAt}`,
    updatedAt && `updated ${updatedAt}`,
    minutes >= NOTABLE_AGE_MINUTES && `fetched ${minutes} min ago`,
  ].filter(Boolean);
  return parts.length > 0 ? `[${parts.join(' | ')}]` : '';
}

function footer(source: string, warnings: string[][], maxTokens: number, maxChars = Infinity): string {
  const [full, short] = [0, 1].map((at) => warnings.map((lines) => lines[at]));
  const forms = [[...full, source], full, short].map((lines) => lines.filter(Boolean).join('\n'));
  const form = forms.find((text) => text.length + 2 <= maxChars && o200kTokenizer.count(text) <= maxTokens) ?? forms[2];
  return form && `\n\n${form}`;
}
