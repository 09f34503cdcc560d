// Inserts pose as blocks, so that they are packed and cut like the page's own text.
import { sliceText, wholeSlice } from '../model/blocks.ts';
import { createBlock, createContainer } from '../model/create.ts';
import type { Block, Slice } from '../model/document.ts';
import type { Insert, Layout } from '../model/excerpt.ts';

export type Renderer = (slices: Slice[]) => string;

export class Inserts {
  /** The whole layout. */
  readonly slices: Slice[];
  private readonly byBlock = new Map<Block, Insert>();

  constructor(layout: Layout) {
    const container = createContainer('html');
    this.slices = layout.map((item) => {
      if ('block' in item) return item;
      const block = createBlock(item.place ? 'heading' : 'paragraph', item.text, container);
      this.byBlock.set(block, item);
      return wholeSlice(block);
    });
  }

  of({ block }: Slice): Insert | undefined {
    return this.byBlock.get(block);
  }

  /** The page text that these slices are or quote. */
  sourcesOf(slices: Slice[]): Slice[] {
    return slices.flatMap((slice) => this.of(slice)?.sources ?? slice);
  }

  /** Writes inserts as they are, and leaves the runs of page text between them to `render`. */
  around(render: Renderer): Renderer {
    return (slices) => {
      let text = '';
      for (let at = 0, end = 1; at < slices.length; at = end++) {
        const insert = this.of(slices[at]);
        while (!insert && end < slices.length && !this.of(slices[end])) end++;
        const part = insert ? sliceText(slices[at]) : render(slices.slice(at, end));
        const isTight = insert?.tight && at > 0 && this.of(slices[at - 1])?.tight;
        text += text && part ? (isTight ? '\n' : '\n\n') + part : part;
      }
      return text;
    };
  }
}
