// Packs pieces into chunks, each as full as its budget allows.
import type { Slice } from '../model/document.ts';
import type { Piece } from '../model/excerpt.ts';
import type { Settings } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import { OptionError } from '../model/warnings.ts';
import { fitsIn, largestFitting } from './fit.ts';
import { renderBody, renderStyle, renderTitle } from './markdown/render.ts';
import { countWithin, isNote, openingThatFits, partOf, plainText, renderPieces, sizeOf } from './pieces.ts';

export interface Packed {
  pieces: Piece[];
  text: string;
  tokens: number;
  /** Its last piece goes on in the next chunk. */
  isCut?: boolean;
}

/** A test that a chunk must pass, besides its budget. */
export type PackTest = (packed: Packed) => boolean;

type Renderer = (pieces: Piece[]) => string;

function introducesNext(piece: Piece): boolean {
  if (isNote(piece)) return piece.place !== undefined;
  const { block } = piece;
  return block.kind === 'heading' || block.kind === 'term' || block === block.group?.header;
}

class Packer {
  private readonly queue: Piece[];
  private readonly settings: Settings;
  private readonly test: PackTest | undefined;
  private position = 0;
  /** How much plain text the last chunk held: the starting guess for the next. */
  private capacity: number;
  private tokensFillFirst = false;

  constructor(pieces: Piece[], settings: Settings, test: PackTest | undefined) {
    this.queue = [...pieces];
    this.settings = settings;
    this.test = test;
    this.capacity = settings.budget.maxChars * 0.95;
  }

  get isDone(): boolean {
    return this.position >= this.queue.length;
  }

  /** The next chunk as `render` writes it, or undefined if its markup leaves no room for any text. */
  next(render: Renderer): Packed | undefined {
    const packed = this.takeWhole(render);
    const { pieces } = packed;
    const following = this.queue[this.position + pieces.length];
    if (following && (pieces.length === 0 || this.isOversized(following, render))) {
      const head = openingThatFits(following, (part) => this.fits([...pieces, part], render), this.capacity);
      if (head && (pieces.length === 0 || sizeOf(head) > this.capacity / 4)) {
        const isCut = sizeOf(head) < sizeOf(following);
        this.position += pieces.length;
        if (isCut) this.queue[this.position] = partOf(following, sizeOf(head));
        else this.position++;
        return { ...this.measured([...pieces, head], render), isCut };
      }
    }
    if (pieces.length === 0) return undefined;
    this.position += pieces.length;
    return packed;
  }

  private fits(pieces: Piece[], render: Renderer): boolean {
    const { budget, tokenizer } = this.settings;
    const text = render(pieces);
    return fitsIn(text, budget, tokenizer) && (this.test?.({ pieces, text, tokens: tokenizer.count(text) }) ?? true);
  }

  private measured(pieces: Piece[], render: Renderer): Packed {
    const text = render(pieces);
    const size = pieces.reduce((sum, piece) => sum + sizeOf(piece), 0);
    if (pieces.length > 0) this.capacity = Math.max(this.capacity / 2, size);
    return { pieces, text, tokens: this.settings.tokenizer.count(text) };
  }

  private isOversized(piece: Piece, render: Renderer): boolean {
    const size = sizeOf(piece);
    return size > this.settings.budget.maxChars || (size > this.capacity / 4 && !this.fits([piece], render));
  }

  private takeWhole(render: Renderer): Packed {
    const { queue, position } = this;
    const { maxChars, maxTokens } = this.settings.budget;
    const most = countWithin(queue, position, maxChars, 1);
    const first = (count: number): Piece[] => queue.slice(position, position + count);
    const take = (guess: number, fits: (pieces: Piece[]) => boolean): Packed => {
      const count = largestFitting(queue.length - position, guess, (count) => count <= most && fits(first(count)));
      // A heading goes with its text.
      const trimmed = first(count).findLastIndex((piece) => !introducesNext(piece)) + 1;
      const endsEarly = position + count < queue.length && trimmed > 0 && trimmed < count && fits(first(trimmed));
      return this.measured(first(endsEarly ? trimmed : count), render);
    };
    let guess = countWithin(queue, position, this.capacity, 1);
    // Rendering is cheaper than counting, so tokens are left out of the search until they have filled a chunk.
    if (!this.tokensFillFirst) {
      const packed = take(guess, (pieces) => render(pieces).length <= maxChars);
      if (packed.tokens <= maxTokens && (this.test?.(packed) ?? true)) return packed;
      this.tokensFillFirst = true;
      guess = packed.pieces.length * Math.min(1, maxTokens / packed.tokens);
    }
    return take(guess, (pieces) => this.fits(pieces, render));
  }
}

/** Only a piece too large for a chunk of its own is cut. With `addsTitle`, the pieces are all slices. */
export function packPieces(
  page: AnalysedPage,
  pieces: Piece[],
  settings: Settings,
  addsTitle: boolean,
  test?: PackTest,
): Packed[] {
  const style = renderStyle(page, settings);
  const packer = new Packer(pieces, settings, test);
  const titled: Renderer = (part) => renderBody(page, part as Slice[], style);
  const plain: Renderer = (part) => renderPieces(part, style);
  // Under a budget smaller than a table's header or a list's markers, the text goes without them.
  const bare: Renderer = (part) => part.map(plainText).join('\n');
  const packs: Packed[] = [];
  while (!packer.isDone) {
    const withTitle = addsTitle && packs.length === 0 && fitsIn(renderTitle(page), settings.budget, settings.tokenizer);
    const packed = (withTitle ? packer.next(titled) : undefined) ?? packer.next(plain) ?? packer.next(bare);
    if (!packed) throw new OptionError('The chunk budget is too small for a single character under this tokenizer.');
    // White space alone, or an image too long for any chunk, makes none.
    if (packed.text) packs.push(packed);
    else packs.at(-1)?.pieces.push(...packed.pieces.filter(sizeOf));
  }
  return packs;
}
