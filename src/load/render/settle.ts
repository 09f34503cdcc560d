// Decides when a page has finished building its text.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { ADVICE } from '../../model/advice.ts';
import { Failure, type Warning } from '../../model/warnings.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import type { Relay } from './relay.ts';

const POLL_MS = 100;
/** Kept back from the deadline, to read the page in. */
const RESERVE_MS = 1500;
/** With less text than this, a page is taken to be a shell or a spinner. */
const THIN_CHARACTERS = 200;

/** Runs before the page's scripts, and counts the timers that are soon due, since one may bring the content. */
export const COUNT_TIMERS = `{
  const due = new Set();
  const { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = (handler, delay, ...rest) => {
    const id = set(handler, delay, ...rest);
    if (!(delay > 10000)) {
      due.add(id);
      set(() => due.delete(id), delay);
    }
    return id;
  };
  window.clearTimeout = (id) => (due.delete(id), clear(id));
  Object.defineProperty(window, Symbol.for('due timers'), { value: due });
}`;

/** Defines `roots`: the open shadow roots, at any depth. */
export const FIND_ROOTS = `
  const roots = [];
  const visit = (root) => {
    for (const { shadowRoot } of root.querySelectorAll('*')) if (shadowRoot) roots.push(shadowRoot), visit(shadowRoot);
  };
  visit(document);`;

const PROBE = `(() => {${FIND_ROOTS}
  const parts = [document.body, ...roots.flatMap((root) => [...root.children])];
  return {
    characters: parts.reduce((sum, part) => sum + (part?.checkVisibility() ? part.innerText?.length ?? 0 : 0), 0),
    loading: document.readyState !== 'complete' || document.querySelector('[aria-busy=true]') !== null,
    timers: window[Symbol.for('due timers')].size,
  };
})()`;

interface Probe {
  characters: number;
  loading: boolean;
  timers: number;
}

/** How long the text must have stopped growing. Analytics and long polls never end, so each wait is bounded. */
function patienceMs({ characters, loading, timers }: Probe, requests: number): number {
  const thin = characters < THIN_CHARACTERS;
  if (requests > 0 || loading) return thin ? Number.POSITIVE_INFINITY : 10_000;
  if (timers > 0) return thin ? 10_000 : 3000;
  return thin ? 2000 : 500;
}

const unfinished = (cause: string, advice: string): Warning[] => [
  { code: 'thin-content', detail: `The page was read ${cause}, so part of it may be missing. ${advice}` },
];

/** Resolves when the page should be read, with a warning if it had not come to rest. */
export async function settle(page: Page, relay: Relay, deadline: Deadline): Promise<Warning[]> {
  const reserve = Math.min(RESERVE_MS, deadline.remainingMs / 4);
  let { page: shown } = relay;
  let [longest, grewAt, busyAt] = [-1, 0, 0];
  for (;;) {
    await sleep(POLL_MS, undefined, { signal: relay.signal });
    // A navigation destroys the context that a probe runs in.
    const probe = await page.evaluate<Probe>(PROBE).catch((error) => {
      if (page.isClosed() || /crashed/.test(String(error))) throw error;
      return { characters: 0, loading: true, timers: 0 };
    });
    const now = performance.now();
    // Only growth counts as change, so that a clock or a carousel does not hold the page open.
    if (probe.characters > longest || relay.page !== shown)
      [longest, grewAt, shown] = [probe.characters, now, relay.page];
    if (relay.pending > 0) busyAt = now;
    // A reply that has just arrived has not been drawn yet.
    const patience = patienceMs(probe, now - busyAt < 3 * POLL_MS ? 1 : 0);
    const isAtRest = now - grewAt >= patience;
    if (!isAtRest && deadline.remainingMs > reserve) continue;
    if (probe.characters < THIN_CHARACTERS && relay.pending > 0) {
      throw new Failure('fetch-failed', `Timed out while the page was still fetching its content. ${ADVICE.timeout}`);
    }
    if (probe.characters === 0 && relay.firstFailure) throw relay.firstFailure;
    if (!isAtRest) return unfinished('at the time limit, while it was still loading', ADVICE.timeout);
    return relay.pending > 0 ? unfinished('while one of its requests had no answer', 'If it is, try again.') : [];
  }
}
