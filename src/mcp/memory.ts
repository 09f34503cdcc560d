import { REMEMBER_MINUTES } from './limits.ts';

const MAX_ENTRIES = 256;
const MAX_BYTES = 32_000_000;

interface Entry<Value> {
  value: Value;
  bytes: number;
  /** Timers stand still while a computer sleeps, and the date does not. */
  expiresAt: number;
  timer: NodeJS.Timeout;
}

/** Holds values for a fixed time. When it is full the least recently used go, but never the newest. */
export class Memory<Value> {
  private readonly entries = new Map<string, Entry<Value>>();
  private bytes = 0;

  get(key: string): Value | undefined {
    const entry = this.entries.get(key);
    if (!entry || entry.expiresAt <= Date.now()) return undefined;
    this.entries.delete(key);
    this.entries.set(key, entry);
    return entry.value;
  }

  set(key: string, value: Value, valueBytes: number): void {
    this.forget(key);
    const lifetimeMs = REMEMBER_MINUTES * 60_000;
    const timer = setTimeout(() => this.forget(key), lifetimeMs).unref();
    const bytes = valueBytes + 2 * key.length;
    this.entries.set(key, { value, bytes, expiresAt: Date.now() + lifetimeMs, timer });
    this.bytes += bytes;
    for (const oldest of this.entries.keys()) {
      if (oldest === key || (this.entries.size <= MAX_ENTRIES && this.bytes <= MAX_BYTES)) break;
      this.forget(oldest);
    }
  }

  private forget(key: string): void {
    const entry = this.entries.get(key);
    if (!entry) return;
    clearTimeout(entry.timer);
    this.bytes -= entry.bytes;
    this.entries.delete(key);
  }
}
