/** Lets a fixed number of callers in at once, the others in the order in which they came. */
export class Limiter {
  private readonly places: number;
  private free: number;
  private readonly waiting: (() => void)[] = [];

  constructor(places: number) {
    this.places = places;
    this.free = places;
  }

  async enter(): Promise<void> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  leave(): void {
    const next = this.waiting.shift();
    if (next) next();
    else this.free++;
  }

  async run<Value>(work: () => Promise<Value>): Promise<Value> {
    await this.enter();
    try {
      return await work();
    } finally {
      this.leave();
    }
  }

  /** Waits until everyone has left, by taking every place. */
  async drain(): Promise<void> {
    for (let taken = 0; taken < this.places; taken++) await this.enter();
  }
}
