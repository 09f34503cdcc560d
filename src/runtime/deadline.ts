// The time limit of a call.
import { ADVICE } from '../model/advice.ts';
import { Failure } from '../model/warnings.ts';

/** `performance` takes a millisecond to load. */
export const uptimeMs = (): number => process.uptime() * 1000;

/** One time limit over a whole call, joined with the caller's abort signal. */
export class Deadline {
  private readonly timeoutMs: number;
  private readonly endsAt: number;
  private readonly caller: AbortSignal | undefined;
  private controller: AbortController | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(timeoutMs: number, caller?: AbortSignal, spentMs = 0) {
    this.timeoutMs = timeoutMs;
    this.endsAt = uptimeMs() + timeoutMs - spentMs;
    this.caller = caller;
  }

  get remainingMs(): number {
    return Math.max(0, this.endsAt - uptimeMs());
  }

  /** Aborts with what `check` throws. Made on demand, since a call that does no I/O needs no timer. */
  get signal(): AbortSignal {
    if (!this.controller) {
      const controller = new AbortController();
      this.controller = controller;
      this.timer = setTimeout(() => controller.abort(this.expiry()), this.remainingMs);
      if (this.caller?.aborted) this.forwardAbort();
      else this.caller?.addEventListener('abort', this.forwardAbort);
    }
    return this.controller.signal;
  }

  /** Throws the caller's abort reason, or a `fetch-failed` failure once the time is up. */
  check(): void {
    this.caller?.throwIfAborted();
    this.controller?.signal.throwIfAborted();
    if (this.remainingMs === 0) throw this.expiry();
  }

  /** Call it when the work ends, so that neither the timer nor the caller's signal holds on to it. */
  release(): void {
    clearTimeout(this.timer);
    this.caller?.removeEventListener('abort', this.forwardAbort);
  }

  private readonly forwardAbort = (): void => this.controller?.abort(this.caller?.reason);

  private expiry(): Failure {
    return new Failure('fetch-failed', `Timed out after ${this.timeoutMs / 1000} s. ${ADVICE.retryOrTimeout}`);
  }
}

/** Runs `work` under a deadline of its own. The caller's abort comes before any other error. */
export async function underDeadline<Value>(
  { timeoutMs, signal }: { timeoutMs: number; signal?: AbortSignal },
  work: (deadline: Deadline) => Promise<Value>,
  spentMs = 0,
): Promise<Value> {
  const deadline = new Deadline(timeoutMs, signal, spentMs);
  try {
    signal?.throwIfAborted();
    return await work(deadline);
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    deadline.release();
  }
}
