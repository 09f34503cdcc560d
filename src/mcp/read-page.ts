// The text of a `read_page` reply: the Markdown, then its warnings and its source, all within the caps.
import { type Metadata, OptionError, type Page, type PageOptions, type Result, type Warning } from '../index.ts';
import { countTokens } from './fits.ts';
import { CHARS_PER_TOKEN, MAX_URL_CHARS, REPLY, shortWarning } from './limits.ts';

export interface Reading {
  text: string;
  /** Without its Markdown. */
  result: Result;
}

/** The most that the footer takes of the cap, before its source and then its details give way. */
const FOOTER_SHARE = 0.3;
/** For the codes of the warnings that focusing adds, and for text counting more when joined than in parts. */
const SPARE_TOKENS = 12;
/** Aiming under the cap on characters saves a second run. */
const AIM = 0.92;
const NOTABLE_AGE_MINUTES = 1;

export async function readPage(page: Page, request: PageOptions): Promise<Reading> {
  const { maxTokens = REPLY.maxTokens } = request;
  const caps = { maxTokens, maxChars: Math.max(REPLY.maxChars, maxTokens * CHARS_PER_TOKEN) };
  const options = { ...request, maxTokens, facts: false, chunks: false };
  const footerOf = (metadata: Metadata, warnings: string[][]) =>
    footer(sourceLine(page.source, metadata), warnings, maxTokens * FOOTER_SHARE);

  // The library caps only tokens, so the cap on characters is met by giving it fewer.
  let room = maxTokens - countTokens(footerOf(page.metadata, page.warnings.map(wordings))) - SPARE_TOKENS;
  for (;;) {
    const result = await page.sieve({ ...options, reserveTokens: maxTokens - room });
    const bare = { ...result, markdown: '' };
    if (!result.ok) return { text: '', result: bare };

    const closing = footerOf(result.state, warningsToShow(result));
    const text = result.markdown.trimEnd() + closing;
    const { finalTokens } = result.usage;
    const sum = finalTokens + countTokens(closing);
    const tokens = sum + SPARE_TOKENS < maxTokens ? sum : countTokens(text);
    if (tokens <= maxTokens && text.length <= caps.maxChars) return { text, result: bare };

    const forChars = text.length > caps.maxChars ? (finalTokens * caps.maxChars * AIM) / text.length : Infinity;
    room = Math.floor(Math.min(finalTokens - Math.max(1, tokens - maxTokens), forChars));
    if (room <= 0) throw new OptionError(`maxTokens of ${maxTokens} leaves no room for this page's text. Raise it.`);
  }
}

/** A warning's line in full, and as short as it can be. */
const wordings = (warning: Warning): string[] => [
  `[${warning.code}: ${shortWarning(warning).detail}]`,
  `[${warning.code}]`,
];

/** What the Markdown's own notes already say is not said twice. */
function warningsToShow({ warnings, markdown, next }: Result): string[][] {
  return warnings.map((warning) => {
    const [full, short] = wordings(warning);
    if (warning.code !== 'truncated' || !next) return [markdown.includes(warning.detail) ? short : full, short];
    const line = markdown.includes(next) ? short : `[truncated: cursor ${next}]`;
    return [line, line];
  });
}

function sourceLine({ url, fetchedAt }: Page['source'], { publishedAt, updatedAt }: Metadata): string {
  const minutes = fetchedAt ? Math.floor((Date.now() - Date.parse(fetchedAt)) / 60_000) : 0;
  const parts = [
    url && url.length <= MAX_URL_CHARS && `Source: ${url}`,
    publishedAt && `published ${publishedAt}`,
    updatedAt && `updated ${updatedAt}`,
    minutes >= NOTABLE_AGE_MINUTES && `fetched ${minutes} min ago`,
  ].filter(Boolean);
  return parts.length > 0 ? `[${parts.join(' | ')}]` : '';
}

function footer(source: string, warnings: string[][], maxTokens: number): string {
  const [full, short] = [0, 1].map((at) => warnings.map((lines) => lines[at]));
  const forms = [[...full, source], full, short].map((lines) => lines.filter(Boolean).join('\n'));
  const form = forms.find((text) => countTokens(text) <= maxTokens) ?? forms[2];
  return form && `\n\n${form}`;
}
