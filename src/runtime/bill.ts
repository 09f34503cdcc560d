// The token bill, under the names that ctxpack gives it.
import type { Usage } from '../model/result.ts';

export interface Counts {
  raw_html_tokens: number;
  clean_text_tokens: number;
  final_tokens: number;
}

export interface Bill extends Counts {
  saved_tokens: number;
  reduction_percent: number;
}

export function billOf({
  rawTokens,
  cleanTokens,
  finalTokens,
}: Pick<Usage, `${'raw' | 'clean' | 'final'}Tokens`>): Bill {
  const saved = Math.max(0, rawTokens - finalTokens);
  return {
    raw_html_tokens: rawTokens,
    clean_text_tokens: cleanTokens,
    final_tokens: finalTokens,
    saved_tokens: saved,
    reduction_percent: rawTokens > 0 ? Math.round((saved / rawTokens) * 1000) / 10 : 0,
  };
}

export const isCounts = (value: Partial<Counts> | null | undefined): value is Counts =>
  [value?.raw_html_tokens, value?.clean_text_tokens, value?.final_tokens].every(
    (count) => Number.isSafeInteger(count) && Number(count) >= 0,
  );

/** A running sum of bills. */
export class Total {
  runs = 0;
  private readonly usage = { rawTokens: 0, cleanTokens: 0, finalTokens: 0 };

  add(counts: Counts): void {
    this.runs++;
    this.usage.rawTokens += counts.raw_html_tokens;
    this.usage.cleanTokens += counts.clean_text_tokens;
    this.usage.finalTokens += counts.final_tokens;
  }

  get bill(): Bill {
    return billOf(this.usage);
  }
}

/** Written by hand: `toLocaleString` takes milliseconds to start. */
export const withCommas = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

export function billLines(bill: Bill, rawEstimated = false): string {
  return `Raw input: ${rawEstimated ? 'about ' : ''}${withCommas(bill.raw_html_tokens)} tokens
Clean text: ${withCommas(bill.clean_text_tokens)} tokens
Final: ${withCommas(bill.final_tokens)} tokens
Saved: ${withCommas(bill.saved_tokens)} tokens
Reduction: ${bill.reduction_percent.toFixed(1)}%
`;
}
