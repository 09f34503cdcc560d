// Renders, measures and cuts the pieces that Markdown is made of: slices of the page, and notes.
import { cutBefore } from '../lang/split.ts';
import { lengthOf, sliceText } from '../model/blocks.ts';
import type { Slice } from '../model/document.ts';
import { type Note, type Piece, type Place, textKindOf } from '../model/excerpt.ts';
import { largestFitting } from './fit.ts';
import { type RenderStyle, renderSlices } from './markdown/render.ts';

export const isNote = (piece: Piece): piece is Note => 'text' in piece;

export const note = (text: string, place?: Place): Note => ({ text, sources: [], place });

/** A note in ctxsieve's own words. */
export const remark = (text: string, place?: Place): Note => note(`[${text}]`, place);

export const plainText = (piece: Piece): string => (isNote(piece) ? piece.text : sliceText(piece));

export const sizeOf = (piece: Piece): number => (isNote(piece) ? piece.text.length : lengthOf(piece));

/** The page text that the pieces are, or quote. */
export function sourcesOf(pieces: Piece[]): Slice[] {
  const sources: Slice[] = [];
  for (const piece of pieces) {
    if (isNote(piece)) for (const source of piece.sources) sources.push(source);
    else if (!piece.isRepeat) sources.push(piece);
  }
  return sources;
}

/** The piece between two of its own offsets. */
export const partOf = (piece: Piece, from: number, to = sizeOf(piece)): Piece =>
  isNote(piece)
    ? { ...piece, text: piece.text.slice(from, to) }
    : { ...piece, start: piece.start + from, end: piece.start + to };

/** The one renderer. Notes are written as they are, and each run of slices between them as Markdown. */
export function renderPieces(pieces: Piece[], style: RenderStyle): string {
  let text = '';
  let wasTight = false;
  for (let at = 0, end = 1; at < pieces.length; at = end++) {
    const piece = pieces[at];
    while (!isNote(piece) && end < pieces.length && !isNote(pieces[end])) end++;
    const part = isNote(piece) ? piece.text : renderSlices(pieces.slice(at, end) as Slice[], style, piece.isUnderPath);
    const isTight = isNote(piece) && piece.tight === true;
    text += text && part ? (isTight && wasTight ? '\n' : '\n\n') + part : part;
    wasTight = isTight;
  }
  return text;
}

/** How many pieces from `from` on hold at most this many characters, if each takes `markup` more. */
export function countWithin(pieces: Piece[], from: number, chars: number, markup: number): number {
  let end = from;
  for (let sum = 0; end < pieces.length; end++) {
    sum += sizeOf(pieces[end]) + markup;
    if (sum > chars + markup) break;
  }
  return end - from;
}

/** The longest opening of the piece that fits and ends at a good place, unless not even `least` characters fit. */
export function openingThatFits(
  piece: Piece,
  fits: (part: Piece) => boolean,
  guess: number,
  least = 1,
): Piece | undefined {
  const text = plainText(piece);
  // A block of images has no text to cut.
  if (!text) return fits(piece) ? piece : undefined;
  let limit = largestFitting(text.length, guess, (length) => fits(partOf(piece, 0, length)), 0.02);
  if (limit === text.length) return piece;
  if (limit < least) return undefined;
  // Escapes and tokens can make a shorter text cost more, so the final cut is tested too.
  while (limit > 0) {
    const end = cutBefore(text, limit, isNote(piece) ? 'prose' : textKindOf(piece.block));
    if (end > 0 && fits(partOf(piece, 0, end))) return partOf(piece, 0, end);
    limit = end - 1;
  }
  return undefined;
}
