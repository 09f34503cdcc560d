// The progress bar of a batch or a search.
import { withCommas } from '../runtime/bill.ts';
import { printError } from '../runtime/terminal.ts';

export interface Standing {
  done: number;
  failed: number;
  /** The sources met so far. */
  listed: number;
  isListComplete: boolean;
}

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

/** A bar on stderr, drawn only if that is a terminal. */
export class Progress {
  private readonly timer: NodeJS.Timeout | undefined;
  private isDrawn = false;

  constructor(standing: () => Standing) {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
    const draw = (): void => {
      printError(ERASE_LINE + describe(standing()).slice(0, (process.stderr.columns || 80) - 1));
      this.isDrawn = true;
    };
    this.timer = setInterval(draw, REDRAW_MS).unref();
    draw();
  }

  /** Makes way for other text, until the next redraw. */
  erase(): void {
    if (this.isDrawn) printError(ERASE_LINE);
    this.isDrawn = false;
  }

  stop(): void {
    clearInterval(this.timer);
    this.erase();
  }
}

function describe({ done, failed, listed, isListComplete }: Standing): string {
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / Math.max(listed, done, 1))).padEnd(BAR_WIDTH, '-');
  const failures = failed > 0 ? `, ${withCommas(failed)} failed` : '';
  return `[${bar}] ${withCommas(done)} of ${withCommas(listed)}${isListComplete ? '' : '+'}${failures}`;
}
