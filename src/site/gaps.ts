// Collects why a call left pages unread, for its one `partial-site` warning.
import { SITE_LIMITS } from '../model/site.ts';
import { Failure, type Warning } from '../model/warnings.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { LongRest } from './hosts.ts';

export class LeadsAway extends Failure {
  constructor() {
    super('address-refused', 'It redirects away from the pages of the site.');
  }
}

export class Gaps {
  private readonly deadline: Deadline;
  private readonly causes = new Set<string>();
  private readonly failures = new Map<string, Failure>();
  private bytes = 0;
  private isHalted = false;

  constructor(deadline: Deadline) {
    this.deadline = deadline;
  }

  add(cause: string): void {
    this.causes.add(cause);
  }

  /** Ends the asking. What is under way still counts. */
  halt(cause: string): void {
    this.add(cause);
    this.isHalted = true;
  }

  spend(bytes: number): void {
    this.bytes += bytes;
  }

  /** A dead link, a way out of the site and an empty page leave nothing unread. */
  fail(url: string, failure: Failure): void {
    if (isMissing(failure) || failure instanceof LeadsAway || failure.code === 'no-main-content') return;
    if (!this.endsWith(failure)) this.failures.set(url, failure);
  }

  /** Whether the failure is no fault of one page, but the end of the asking. */
  endsWith(failure: Failure): boolean {
    const isRefusal = failure instanceof LongRest || failure.status === 429;
    if (isRefusal)
      this.halt(failure.status ? 'The site limits the rate of requests. Try again later.' : failure.message);
    return isRefusal || !this.hasTime();
  }

  /** Whether more may be asked for. Call it only when there is more to ask for, and nothing is under way. */
  mayGoOn(): boolean {
    if (this.bytes >= SITE_LIMITS.bytes) this.halt(`The limit of ${SITE_LIMITS.bytes / 1e6} MB was reached.`);
    return this.hasTime() && !this.isHalted;
  }

  /** They are sorted, so that the order of replies does not show. */
  warnings(): Warning[] {
    const causes = [...this.causes].sort();
    const [first, ...others] = [...this.failures.keys()].sort();
    const which = others.length > 0 ? `${first} and ${others.length} more` : first;
    if (first) causes.push(`Could not read ${which}: ${this.failures.get(first)?.message}`);
    return causes.length > 0 ? [{ code: 'partial-site', detail: causes.join(' ') }] : [];
  }

  hasTime(): boolean {
    const isOver = this.deadline.remainingMs === 0 || this.deadline.signal.aborted;
    if (isOver) this.add('The time ran out.');
    return !isOver;
  }
}

export const isMissing = ({ status }: Failure): boolean => status === 404 || status === 410;
