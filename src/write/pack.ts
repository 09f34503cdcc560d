import { lengthOf, sliceText } from '../model/blocks.ts';
import type { Slice } from '../model/document.ts';
import type { Settings } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import { OptionError } from '../model/warnings.ts';
import type { Inserts, Renderer } from './inserts.ts';
import { renderBody, renderSlices, renderStyle, renderTitle } from './markdown/render.ts';
import { largestPassing, takeFitting } from './split.ts';

export interface Packed {
  slices: Slice[];
  text: string;
  tokens: number;
}

const introducesNext = ({ block }: Slice): boolean =>
  block.kind === 'heading' || block.kind === 'term' || block === block.group?.header;

class Packer {
  private readonly queue: Slice[];
  private readonly settings: Settings;
  private position = 0;
  /** How much plain text the last chunk held: the starting guess for the next. */
  private capacity: number;
  private tokensFillFirst = false;

  constructor(slices: Slice[], settings: Settings) {
    this.queue = [...slices];
    this.settings = settings;
    this.capacity = settings.budget.maxChars * 0.95;
  }

  get isDone(): boolean {
    return this.position >= this.queue.length;
  }

  fits(text: string): boolean {
    const { budget, tokenizer } = this.settings;
    return text.length <= budget.maxChars && tokenizer.count(text) <= budget.maxTokens;
  }

  /** The next chunk as `render` writes it, or undefined if its markup leaves no room for any text. */
  next(render: Renderer): Packed | undefined {
    const packed = this.takeWhole(render);
    const following = this.queue[this.position + packed.slices.length];
    if (following && (packed.slices.length === 0 || this.isOversized(following, render))) {
      const head = takeFitting(following, (part) => this.fits(render([...packed.slices, part])), this.capacity);
      if (head && (packed.slices.length === 0 || lengthOf(head) > this.capacity / 4)) {
        this.position += packed.slices.length;
        if (head.end === following.end) this.position++;
        else this.queue[this.position] = { ...following, start: head.end };
        return this.measured([...packed.slices, head], render);
      }
    }
    if (packed.slices.length === 0) return undefined;
    this.position += packed.slices.length;
    return packed;
  }

  private measured(slices: Slice[], render: Renderer): Packed {
    const text = render(slices);
    if (slices.length > 0)
      this.capacity = Math.max(
        this.capacity / 2,
        slices.reduce((sum, slice) => sum + lengthOf(slice), 0),
      );
    return { slices, text, tokens: this.settings.tokenizer.count(text) };
  }

  private isOversized(slice: Slice, render: Renderer): boolean {
    return (
      lengthOf(slice) > this.settings.budget.maxChars ||
      (lengthOf(slice) > this.capacity / 4 && !this.fits(render([slice])))
    );
  }

  /** How many of the waiting slices, up to `most`, hold at most this much text. */
  private countWithin(chars: number, most = this.queue.length - this.position): number {
    let count = 0;
    for (let sum = 0; count < most; count++) {
      sum += lengthOf(this.queue[this.position + count]) + 1;
      if (sum > chars + 1) break;
    }
    return count;
  }

  private takeWhole(render: Renderer): Packed {
    const { maxChars, maxTokens } = this.settings.budget;
    const waiting = this.queue.length - this.position;
    const first = (count: number): Slice[] => this.queue.slice(this.position, this.position + count);
    const take = (guess: number, fits: (text: string) => boolean): Packed => {
      const passes = (size: number): boolean => this.countWithin(maxChars, size) === size && fits(render(first(size)));
      const count = largestPassing(waiting, guess, passes);
      const trimmed = count < waiting ? this.withoutDanglingHeads(count) : count;
      return this.measured(first(trimmed < count && passes(trimmed) ? trimmed : count), render);
    };
    let guess = this.countWithin(this.capacity);
    // Rendering is cheaper than counting, so tokens are left out of the search until they have filled a chunk.
    if (!this.tokensFillFirst) {
      const packed = take(guess, (text) => text.length <= maxChars);
      if (packed.tokens <= maxTokens) return packed;
      this.tokensFillFirst = true;
      guess = (packed.slices.length * maxTokens) / packed.tokens;
    }
    return take(guess, (text) => this.fits(text));
  }

  private withoutDanglingHeads(count: number): number {
    let kept = count;
    while (kept > 0 && introducesNext(this.queue[this.position + kept - 1])) kept--;
    return kept || count;
  }
}

/** Fills one chunk after another. Only a block too large for a chunk of its own is split. Inserts bring their own title. */
export function packSlices(page: AnalysedPage, slices: Slice[], settings: Settings, inserts?: Inserts): Packed[] {
  const style = renderStyle(page, settings);
  const packer = new Packer(slices, settings);
  const pageText: Renderer = (part) => renderSlices(part, style);
  const plain = inserts?.around(pageText) ?? pageText;
  const titled: Renderer = (part) => renderBody(page, part, style);
  // Under a budget smaller than a table's header or a list's markers, the text goes without them.
  const bare: Renderer = (part) => part.map(sliceText).join('\n');
  const packs: Packed[] = [];
  while (!packer.isDone) {
    const withTitle = !inserts && packs.length === 0 && packer.fits(renderTitle(page));
    const packed = (withTitle ? packer.next(titled) : undefined) ?? packer.next(plain) ?? packer.next(bare);
    if (!packed) throw new OptionError('The chunk budget is too small for a single character under this tokenizer.');
    // White space alone, or an image too long for any chunk, makes none.
    if (packed.text) packs.push(packed);
    else packs.at(-1)?.slices.push(...packed.slices.filter(lengthOf));
  }
  return packs;
}
