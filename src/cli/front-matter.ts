// What the CLI prints around a page's Markdown: front matter, and with --stats the token bill.
import type { Result, Tokenizer } from '../index.ts';
import { type Bill, billLines, billOf } from '../runtime/bill.ts';
import { printable, printableJson } from '../runtime/terminal.ts';
import type { Flags } from './flags.ts';

/** In the order in which they give way to content under a tight cap. */
const PARTS = ['counts', 'query', 'title', 'bill', 'fetched_at', 'source_url'] as const;
/** The most that the frame may take of --max-tokens. */
const SHARE_OF_CAP = 0.25;
/** Text can count a little more when joined than in parts. */
const SEAM_TOKENS = 2;

const LARGEST_COUNT = 999_999_999;
/** Stands in for the bill while that is still unknown. */
const LONGEST_BILL: Bill = {
  raw_html_tokens: LARGEST_COUNT,
  clean_text_tokens: LARGEST_COUNT,
  final_tokens: LARGEST_COUNT,
  saved_tokens: LARGEST_COUNT,
  reduction_percent: 100.1,
};

export class Frame {
  private readonly name: string;
  private readonly query: string | undefined;
  private readonly startedAt = new Date().toISOString();
  private parts: (typeof PARTS)[number][];

  constructor(name: string, { query, stats }: Flags) {
    this.name = name;
    this.query = query;
    this.parts = PARTS.filter((part) => stats || (part !== 'counts' && part !== 'bill'));
  }

  get holdsBill(): boolean {
    return this.parts.includes('bill');
  }

  /** Leaves out what the cap has no room for, and gives the tokens to keep free for the rest. */
  fit(title: string | undefined, source: Result['source'], cap: { maxTokens?: number; tokenizer: Tokenizer }): number {
    if (!cap.maxTokens) return 0;
    for (; ; this.parts.shift()) {
      const before = cap.tokenizer.count(this.opening(title, source, LONGEST_BILL));
      const tokens = before + cap.tokenizer.count(this.closing(LONGEST_BILL, true)) + SEAM_TOKENS;
      if (tokens <= cap.maxTokens * SHARE_OF_CAP) return tokens;
    }
  }

  around({ markdown, state, source, usage }: Result): string {
    const bill = billOf(usage);
    const body = printable(markdown.endsWith('\n') ? markdown.slice(0, -1) : markdown);
    return this.opening(state.title, source, bill) + body + this.closing(bill, usage.rawTokensEstimated);
  }

  private opening(title: string | undefined, source: Result['source'], bill: Bill): string {
    const { url = this.name, fetchedAt = this.startedAt } = source;
    const fields = Object.entries({ title, source_url: url, fetched_at: fetchedAt, query: this.query });
    const shown = [
      ...fields.filter(([key, value]) => value && this.parts.some((part) => part === key)),
      ...(this.parts.includes('counts') ? Object.entries(bill) : []),
    ];
    if (shown.length === 0) return '';
    return `---\n${shown.map(([key, value]) => `${key}: ${printableJson(value)}\n`).join('')}---\n\n`;
  }

  private closing(bill: Bill, rawEstimated: boolean | undefined): string {
    return this.holdsBill ? `\n\n## Token bill\n\n\`\`\`text\n${billLines(bill, rawEstimated)}\`\`\`\n` : '\n';
  }
}
