// Writes as much of what `focus` chose as fits the limit. Each draft is counted as it will be returned, so the cap holds.
import { clip } from '../lang/split.ts';
import { wholeSlice } from '../model/blocks.ts';
import type { Excerpt, Focus, Note, Piece, Position } from '../model/excerpt.ts';
import type { Budget, Settings, Tokenizer } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import { anchorLabel } from '../model/section-tree.ts';
import { OptionError } from '../model/warnings.ts';
import { pageChanged, writeCursor } from '../runtime/cursor.ts';
import { fitsIn, largestFitting, shareOf } from './fit.ts';
import { pathOf } from './labels.ts';
import { escapeInline, escapeLineStarts, escapeText } from './markdown/escape.ts';
import { renderStyle, renderTitle } from './markdown/render.ts';
import { sectionsToCome } from './outline.ts';
import {
  countWithin,
  isNote,
  note,
  openingThatFits,
  partOf,
  plainText,
  remark,
  renderPieces,
  sizeOf,
  sourcesOf,
} from './pieces.ts';
import { type TakenUnit, type View, viewOf } from './views.ts';
import { isWithin, limitOf, wholeExcerpt } from './whole.ts';

/** How much stands around the page's words. When not even a few words fit, the notes shrink, and at last they go. */
type Verbosity = 'full' | 'terse' | 'bare';

/** The fewest characters that are worth giving of a unit. */
const SMALLEST_CUT: Record<Verbosity, number> = { full: 24, terse: 8, bare: 1 };
/** Text in page order with this share of its room left takes part of the next block, if this much of it fits. */
const [ROOM_WORTH_FILLING, SMALLEST_FILL] = [0.3, 200];
const [TITLE_SHARE, SHORTEST_TITLE] = [0.3, 8];
const LABEL_CHARS = 70;
/** What markup adds to a unit, in characters. */
const UNIT_MARKUP = 8;
/** How far past the unit that didn't fit a smaller one is looked for. Its bits take three digits of a cursor. */
const LOOK_AHEAD = 9;
const OVERTAKING_TRIES = 3;
/** Shares of the room: what a large unit takes, and what is left after one that only just fits. */
const [LARGE_UNIT, TIGHT] = [0.1, 0.05];

export function writeExcerpt(page: AnalysedPage, focus: Focus, settings: Settings): Excerpt {
  const style = renderStyle(page, settings);
  const view = viewOf(page, focus, style, settings.tokenizer);
  const [unit, , offset] = focus.from;
  if (settings.cursor && (unit >= view.units.length || (offset > 0 && offset >= sizeOf(view.units[unit]))))
    throw pageChanged();
  for (const verbosity of ['full', 'terse', 'bare'] as const) {
    const excerpt = fill(draftsOf(page, focus, view, settings, verbosity));
    if (excerpt) return excerpt;
  }
  throw new OptionError(
    `${settings.maxTokens ? `maxTokens of ${settings.maxTokens}` : 'maxChars'} leaves no room for any of this page's text. Raise it.`,
  );
}

interface Drafts {
  /** The units that the excerpt may hold, in their order. */
  waiting: TakenUnit[];
  /** The excerpt with `count` whole units and these others, if it fits. One of the others may be the next unit's opening. */
  write(count: number, others?: TakenUnit[]): Excerpt | undefined;
  /** About how many more characters there is room for. */
  roomAfter(excerpt?: Excerpt): number;
  isPageOrder: boolean;
  isTitle(piece: Piece): boolean;
  /** A draft with fewer notes can still be tried. */
  mayShrink: boolean;
  smallestCut: number;
  mayOvertake: View['mayOvertake'];
}

/** Chooses among the drafts: as many whole units as fit, and then what makes good use of the room left. */
function fill(drafts: Drafts): Excerpt | undefined {
  const { waiting, write, roomAfter, isPageOrder, smallestCut } = drafts;
  const room = roomAfter();
  if (waiting.length === 0 || room === Infinity) return write(waiting.length);
  const pieces = waiting.map(({ piece }) => piece);
  const within = (share: number) => countWithin(pieces, 0, room * share, UNIT_MARKUP);
  // All of the units need no closing notes, so they may fit where fewer don't.
  let best = within(1.5) === waiting.length ? write(waiting.length) : undefined;
  if (best) return best;
  const keeps = (draft: Excerpt | undefined): boolean => {
    best = draft ?? best;
    return draft !== undefined;
  };
  const count = largestFitting(within(20), within(0.83), (count) => keeps(write(count)));
  if (count === waiting.length) return best;

  const { at, piece } = waiting[count];
  const textEnd = pieces.slice(0, count).findLastIndex((piece) => isNote(piece) || piece.block.kind !== 'heading') + 1;
  const hasOnlyTitle = count === 1 && drafts.isTitle(pieces[0]);
  if (!best || hasOnlyTitle || (isPageOrder && (textEnd === 0 || roomAfter(best) > room * ROOM_WORTH_FILLING))) {
    const withPart = (part: Piece) =>
      sizeOf(part) < sizeOf(piece) ? write(count, [{ at, piece: part }]) : write(count + 1);
    const least = textEnd > 0 ? SMALLEST_FILL : smallestCut;
    const part = openingThatFits(piece, (part) => withPart(part) !== undefined, roomAfter(best), least);
    // Shorter notes may leave room for more than the title.
    if (part || !best || (hasOnlyTitle && !isPageOrder && drafts.mayShrink)) return part && withPart(part);
  }
  // A heading belongs with the text that follows it.
  if (isPageOrder) return (textEnd > 0 && textEnd < count && write(textEnd)) || best;

  // Late in the ranking scores are close, so two small units are worth more than one large one that only just fits.
  const isSqueezedIn = count > 1 && sizeOf(pieces[count - 1]) > room * LARGE_UNIT && roomAfter(best) < room * TIGHT;
  const instead = isSqueezedIn ? toppedUp(drafts, count - 1, write(count - 1)) : undefined;
  return (instead && instead.added > 1 ? instead : toppedUp(drafts, count, best)).excerpt;
}

/** Lets small units go ahead of the first one that `excerpt` lacks. */
function toppedUp({ waiting, write, roomAfter, mayOvertake }: Drafts, count: number, excerpt: Excerpt | undefined) {
  const early: TakenUnit[] = [];
  let tries = 0;
  for (const unit of waiting.slice(count + 1, count + 1 + LOOK_AHEAD)) {
    const isSmall = sizeOf(unit.piece) + 2 * UNIT_MARKUP <= roomAfter(excerpt);
    if (unit.at > waiting[count].at + LOOK_AHEAD || !isSmall || !mayOvertake?.(unit.at)) continue;
    const fuller = tries++ < OVERTAKING_TRIES ? write(count, [...early, unit]) : undefined;
    if (fuller) early.push(unit);
    excerpt = fuller ?? excerpt;
  }
  return { excerpt, added: early.length };
}

function draftsOf(page: AnalysedPage, focus: Focus, view: View, settings: Settings, verbosity: Verbosity): Drafts {
  const { content, from, relevantEnd } = focus;
  const { tokenizer, cursor } = settings;
  const { units } = view;
  const limit = limitOf(settings);
  const style = renderStyle(page, settings);
  const { markdown: whole, cleanTokens } = wholeExcerpt(page, style, tokenizer);
  const charsPerToken = (whole.length + 4) / (cleanTokens + 1);
  const isFull = verbosity === 'full';
  const place = cursor ? undefined : view.place;
  const title = titleNote(page, limit, tokenizer);
  const notes = isFull ? openingRemarks(focus, view, settings).map((text) => remark(text, place)) : [];

  const [first, givenEarly, offset, wholeTables] = from;
  const wasGiven = (at: number) => at > first && at <= first + LOOK_AHEAD && (givenEarly & (1 << (at - first - 1))) > 0;
  const waiting: TakenUnit[] = [];
  let end = first;
  for (; end < (relevantEnd || units.length) || wasGiven(end); end++) {
    if (!wasGiven(end))
      waiting.push({ at: end, piece: end === first && offset ? partOf(units[end], offset) : units[end] });
  }

  const positionAfter = (count: number, others: TakenUnit[]): Position => {
    const next = waiting[count]?.at ?? end;
    const isGiven = (at: number) => wasGiven(at) || others.some((unit) => unit.at === at);
    let bits = 0;
    for (let bit = 0; bit < LOOK_AHEAD; bit++) if (isGiven(next + bit + 1)) bits |= 1 << bit;
    return [
      next,
      bits,
      others[0]?.at === next ? (next === first ? offset : 0) + sizeOf(others[0].piece) : 0,
      wholeTables,
    ];
  };

  const withNotes = (run: TakenUnit[], nextUnit: number, closing: string | undefined): Piece[] => {
    // The title line stands for the title's block in the excerpt that reaches it, and is only context in any other.
    const [source] = title.sources;
    const rest = run.filter(
      ({ piece }) => isNote(piece) || piece.block !== source?.block || sizeOf(piece) < source.end,
    );
    // A reader who follows cursors has seen the outline once.
    const showsRest = closing && isFull && !cursor && content.kind === 'text';
    return [
      ...(title.text ? [{ ...title, sources: rest.length < run.length ? [source] : [], place }] : []),
      ...notes,
      ...(view.layOut?.(rest, !isFull) ?? rest.map(({ piece }) => piece)),
      ...(showsRest ? sectionsToCome(content.tree, nextUnit, { limit, tokenizer, charsPerToken }) : []),
      ...(closing ? [remark(closing)] : []),
    ];
  };

  const write = (count: number, others: TakenUnit[] = []): Excerpt | undefined => {
    const run = waiting.slice(0, count).concat(others);
    const position = positionAfter(count, others);
    const next = position[0] < units.length ? writeCursor(position, focus.cursorKey) : undefined;
    const detail = `${view.partial} For more, repeat with cursor ${next}`;
    const closing = next && (isFull ? detail : `More: cursor ${next}`);
    const pieces =
      verbosity === 'bare' ? run.map(({ piece }) => unformatted(piece)) : withNotes(run, position[0], closing);
    const markdown = renderPieces(pieces, style);
    if (markdown.length > limit.maxChars) return undefined;
    const warnings = [...focus.warnings];
    // An excerpt that holds all that is relevant was not cut short. Its note offers the cursor all the same.
    if (next && (count < waiting.length || verbosity === 'bare')) warnings.push({ code: 'truncated', detail });
    const tokens = tokenizer.count(markdown);
    const excerpt = {
      markdown,
      tokens,
      cleanTokens,
      slices: sourcesOf(pieces),
      pieces,
      ...(next && { next }),
      warnings,
    };
    return isWithin(excerpt, limit) ? excerpt : undefined;
  };

  return {
    waiting,
    write,
    roomAfter: (used) =>
      Math.min((limit.maxTokens - (used?.tokens ?? 0)) * charsPerToken, limit.maxChars - (used?.markdown.length ?? 0)),
    isPageOrder: content.kind === 'text',
    isTitle: (piece) => !isNote(piece) && piece.block === page.titleBlock,
    mayShrink: verbosity !== 'bare',
    smallestCut: SMALLEST_CUT[verbosity],
    mayOvertake: view.mayOvertake,
  };
}

function openingRemarks({ scope, notes, warnings }: Focus, { caption }: View, { section }: Settings): string[] {
  const remarks = caption && !warnings.some(({ code }) => code === 'no-match') ? [...notes, caption] : notes;
  if (!scope) return remarks;
  const opening = scope.id ? '' : escapeText(clip(scope.name ?? scope.blocks[0].text, LABEL_CHARS));
  const label = ((scope.section ? pathOf(scope.section) : opening) + anchorLabel(scope.id)).trim();
  const advice = section?.trim() ? '' : ' Without the #fragment, the URL gives the whole page.';
  return [`Only the section ${label}.${advice}`, ...remarks];
}

const unformatted = (piece: Piece): Note =>
  isNote(piece) ? piece : { text: escapeLineStarts(escapeInline(plainText(piece))), sources: [piece], tight: true };

/** A title that would take too much of the limit is cut short. */
function titleNote(page: AnalysedPage, limit: Budget, tokenizer: Tokenizer): Note {
  const text = renderTitle(page);
  const fits = (chars: number) => fitsIn(clip(text, chars), shareOf(limit, TITLE_SHARE), tokenizer);
  if (fits(text.length)) return { text, sources: text && page.titleBlock ? [wholeSlice(page.titleBlock)] : [] };
  const chars = largestFitting(text.length - 1, limit.maxTokens, fits, 0.05);
  return note(chars < SHORTEST_TITLE ? '' : clip(text, chars));
}
