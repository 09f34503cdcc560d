// The interface for reading an element's whole content as one string.
import type { Attributes } from './attributes.ts';
import type { Tag } from './tags.ts';

/** Takes over the content of one element, such as a code sample or a formula, and turns it into one string. */
export interface ContentCollector {
  /** Returns false to skip the element. */
  open(tag: Tag, attributes: Attributes): boolean;
  close(): void;
  text(written: string): void;
  finish(): string;
}

/** Gathers text as written, whatever elements it stands in. */
export class WrittenText implements ContentCollector {
  private written = '';

  open(): boolean {
    return true;
  }

  close(): void {}

  text(written: string): void {
    this.written += written;
  }

  finish(): string {
    return this.written;
  }
}
