// Collects why a call left pages unread, for its one `partial-site` warning.
import { SITE_LIMITS } from '../model/site.ts';
import type { Failure, Warning } from '../model/warnings.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { LongRest } from './hosts.ts';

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

  /** A dead link leaves no page unread. */
  fail(url: string, failure: Failure): void {
    if (isMissing(failure) || !this.hasTime()) return;
    if (failure instanceof LongRest) this.halt(failure.message);
    else if (failure.status === 429) this.halt('The site limits the rate of requests. Try again later.');
    else this.failures.set(url, failure);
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

  private hasTime(): boolean {
    const isOver = this.deadline.remainingMs === 0 || this.deadline.signal.aborted;
    if (isOver) this.add('The time ran out.');
    return !isOver;
  }
}

export const isMissing = ({ status }: Failure): boolean => status === 404 || status === 410;
