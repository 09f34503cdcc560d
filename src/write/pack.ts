// Packs pieces into chunks, each as full as its budget allows.
import type { Slice } from '../model/document.ts';
import type { Piece } from '../model/excerpt.ts';
import type { Settings } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import { OptionError } from '../model/warnings.ts';
import { once } from '../runtime/memo.ts';
import { fitsIn, largestFitting } from './fit.ts';
import { type RenderStyle, renderBody, renderStyle, renderTitle } from './markdown/render.ts';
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

function introducesNext(piece: Piece, next: Piece | undefined, { pairEndedBy }: RenderStyle): boolean {
  if (isNote(piece)) return piece.place !== undefined;
  const { block } = piece;
  if (block.kind === 'heading' || block.kind === 'term' || block === block.group?.header) return true;
  return next !== undefined && !isNote(next) && pairEndedBy?.(next.block)?.first === block;
}

/** Pieces as they would stand in a chunk. Counting costs more than rendering, so it waits until it is needed. */
interface Draft {
  pieces: Piece[];
  text: string;
  tokens(): number;
}

const totalSize = (pieces: Piece[]): number => pieces.reduce((sum, piece) => sum + sizeOf(piece), 0);

const packed = ({ pieces, text, tokens }: Draft): Packed => ({ pieces, text, tokens: tokens() });

class Packer {
  private readonly queue: Piece[];
  private readonly settings: Settings;
  private readonly style: RenderStyle;
  private readonly test: PackTest | undefined;
  private position = 0;
  /** How much plain text the last chunk held: the starting guess for the next. */
  private capacity: number;
  private tokensFillFirst = false;

  constructor(pieces: Piece[], settings: Settings, style: RenderStyle, test: PackTest | undefined) {
    this.queue = [...pieces];
    this.settings = settings;
    this.style = style;
    this.test = test;
    this.capacity = settings.budget.maxChars * 0.95;
  }

  get isDone(): boolean {
    return this.position >= this.queue.length;
  }

  /** The next chunk as `render` writes it, or undefined if its markup leaves no room for any text. */
  next(render: Renderer): Packed | undefined {
    const whole = this.takeWhole(render);
    const { pieces } = whole;
    const following = this.queue.at(this.position + pieces.length);
    if (following && (pieces.length === 0 || this.isOversized(following, render))) {
      let fitting = whole;
      const fits = (part: Piece): boolean => {
        const draft = this.draft([...pieces, part], render);
        if (this.fits(draft)) fitting = draft;
        return fitting === draft;
      };
      const head = openingThatFits(following, fits, this.capacity);
      if (head && (pieces.length === 0 || sizeOf(head) > this.capacity / 4)) {
        const isCut = sizeOf(head) < sizeOf(following);
        this.position += pieces.length;
        if (isCut) this.queue[this.position] = partOf(following, sizeOf(head));
        else this.position++;
        return { ...packed(this.learnFrom(fitting)), isCut };
      }
    }
    if (pieces.length === 0) return undefined;
    this.position += pieces.length;
    return packed(whole);
  }

  private draft(pieces: Piece[], render: Renderer): Draft {
    const text = render(pieces);
    return { pieces, text, tokens: once(() => this.settings.tokenizer.count(text)) };
  }

  private fits(draft: Draft): boolean {
    const { maxChars, maxTokens } = this.settings.budget;
    return draft.text.length <= maxChars && draft.tokens() <= maxTokens && (this.test?.(packed(draft)) ?? true);
  }

  private learnFrom(draft: Draft): Draft {
    if (draft.pieces.length > 0) this.capacity = Math.max(this.capacity / 2, totalSize(draft.pieces));
    return draft;
  }

  private isOversized(piece: Piece, render: Renderer): boolean {
    const size = sizeOf(piece);
    return (
      size > this.settings.budget.maxChars || (size > this.capacity / 4 && !this.fits(this.draft([piece], render)))
    );
  }

  private takeWhole(render: Renderer): Draft {
    const { queue, position } = this;
    const { maxChars, maxTokens } = this.settings.budget;
    const most = countWithin(queue, position, maxChars, 1);
    const drafts = new Map<number, Draft>();
    const first = (count: number): Draft => {
      const draft = drafts.get(count) ?? this.draft(queue.slice(position, position + count), render);
      drafts.set(count, draft);
      return draft;
    };
    /** How full a trial is shows about where the chunk ends, so the search takes single steps from there. */
    const take = (trial: Draft, fullness: number, fits: (draft: Draft) => boolean): Draft => {
      const room = fullness && (totalSize(trial.pieces) + trial.pieces.length) / fullness;
      const guess = countWithin(queue, position, Math.min(room, maxChars), 1);
      const count = largestFitting(most, guess, (count) => fits(first(count)), 0, 1);
      // A heading goes with its text, and a key with its value.
      const trimmed =
        first(count).pieces.findLastIndex((piece, at) => !introducesNext(piece, queue[position + at + 1], this.style)) +
        1;
      const endsEarly = position + count < queue.length && trimmed > 0 && trimmed < count && fits(first(trimmed));
      return this.learnFrom(first(endsEarly ? trimmed : count));
    };
    let trial = first(countWithin(queue, position, this.capacity, 1));
    // Tokens are left out of the search until they have filled a chunk.
    if (!this.tokensFillFirst) {
      trial = take(trial, trial.text.length / maxChars, ({ text }) => text.length <= maxChars);
      if (this.fits(trial)) return trial;
      this.tokensFillFirst = true;
    }
    const fullness = Math.max(trial.text.length / maxChars, trial.tokens() / maxTokens);
    return take(trial, fullness, (draft) => this.fits(draft));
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
  const packer = new Packer(pieces, settings, style, test);
  const titled: Renderer = (part) => renderBody(page, part as Slice[], style);
  const plain: Renderer = (part) => renderPieces(part, style);
  // Under a budget smaller than a table's header or a list's markers, the text goes without them.
  const bare: Renderer = (part) => part.map(plainText).join('\n');
  const packs: Packed[] = [];
  while (!packer.isDone) {
    const withTitle = addsTitle && packs.length === 0 && fitsIn(renderTitle(page), settings.budget, settings.tokenizer);
    const pack = (withTitle ? packer.next(titled) : undefined) ?? packer.next(plain) ?? packer.next(bare);
    if (!pack) throw new OptionError('The chunk budget is too small for a single character under this tokenizer.');
    // White space alone, or an image too long for any chunk, makes none.
    if (pack.text) packs.push(pack);
    else packs.at(-1)?.pieces.push(...pack.pieces.filter(sizeOf));
  }
  return packs;
}
