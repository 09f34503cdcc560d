// A site's Crawl-delay.
import { DEFAULT_TIMEOUT_MS } from '../model/limits.ts';
import type { LoadingOptions } from '../model/options.ts';
import { Failure } from '../model/warnings.ts';
import { underDeadline } from '../runtime/deadline.ts';

/**
 * The pause that a site's robots.txt asks for between requests, in milliseconds. It is 0 if there is none, and also if
 * robots.txt cannot be had: loading the page then reports why.
 */
export async function crawlDelayMs(url: string, options: LoadingOptions = {}): Promise<number> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS, signal } = options;
  const { loadRobots } = await import('./url.ts');
  try {
    return (await underDeadline({ timeoutMs, signal }, (deadline) => loadRobots(url, options, deadline))).crawlDelayMs;
  } catch (error) {
    if (error instanceof Failure) return 0;
    throw error;
  }
}
