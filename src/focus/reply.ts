// Gives as much of a reading as fits the limit. Every reply is counted as it will be returned, so the cap always holds.
import { lengthOf, sliceText, wholeSlice } from '../model/blocks.ts';
import type { Slice } from '../model/document.ts';
import type { Excerpt } from '../model/excerpt.ts';
import { OptionError } from '../model/warnings.ts';
import { escapeInline, escapeLineStarts } from '../write/markdown/escape.ts';
import { renderTitle } from '../write/markdown/render.ts';
import { takeFitting } from '../write/split.ts';
import { type Cursors, type Position, pageChanged } from './cursor.ts';
import { inserted, type Job, type Printed, paragraphs, type Reading } from './reading.ts';
import { clip } from './sections.ts';

/** When not even a few words fit, the notes shrink, and at last all but the page's words go. */
type Dress = 'full' | 'terse' | 'bare';

type Title = Omit<Printed, 'layout'>;

const SMALLEST_CUT: Record<Dress, number> = { full: 24, terse: 8, bare: 2 };
/** A reply with this share of its room left takes part of the next item. */
const ROOM_WORTH_FILLING = 0.3;
const SMALLEST_FILL = 200;
const TITLE_SHARE = 0.3;
/** What markup adds to an item, in characters. */
const ITEM_MARKUP = 8;
const ESTIMATED_TRIES = 4;
/** How far past the item that didn't fit a smaller one is looked for. Its bits take three digits of a cursor. */
const LOOK_AHEAD = 9;
const OVERTAKING_TRIES = 3;

export function reply(job: Job, reading: Reading, cursors: Cursors): Excerpt {
  const { cursor } = job.settings;
  const from = cursor ? cursors.read(cursor) : { item: 0, offset: 0, given: 0 };
  const first = reading.items[from.item];
  if (cursor && (!first || (from.offset > 0 && from.offset >= lengthOf(first)))) throw pageChanged();
  for (const dress of ['full', 'terse', 'bare'] as const) {
    const excerpt = new Fitter(job, reading, cursors, from, dress).fit();
    if (excerpt) return excerpt;
  }
  throw new OptionError(`maxTokens of ${job.settings.maxTokens} leaves no room for any of this page's text. Raise it.`);
}

class Fitter {
  private readonly job: Job;
  private readonly reading: Reading;
  private readonly cursors: Cursors;
  private readonly from: Position;
  private readonly dress: Dress;
  private readonly title: Title;
  /** The items that this reply may hold. */
  private readonly items: Slice[] = [];
  /** Where each of them is in the reading, and after them the next one that has not been given. */
  private readonly places: number[] = [];

  constructor(job: Job, reading: Reading, cursors: Cursors, from: Position, dress: Dress) {
    this.job = job;
    this.reading = reading;
    this.cursors = cursors;
    this.from = from;
    this.dress = dress;
    this.title = dress === 'bare' ? { text: '', slices: [] } : titleLine(job);
    const end = (job.limit < Infinity && reading.enough?.(from.item)) || reading.items.length;
    let place = from.item;
    for (; place < end || this.wasGiven(place); place++) {
      if (this.wasGiven(place)) continue;
      this.items.push(reading.items[place]);
      this.places.push(place);
    }
    this.places.push(place);
    if (from.offset > 0) this.items[0] = { ...this.items[0], start: this.items[0].start + from.offset };
  }

  fit(): Excerpt | undefined {
    const { items, job } = this;
    if (items.length === 0 || job.limit === Infinity) return this.fitting(this.write(items.length));
    const [count, whole] = this.longestRun();
    if (count === items.length) return whole;
    const room = job.limit - (whole?.tokens ?? 0);
    const hasText = items.slice(0, count).some((item) => item.block.kind !== 'heading');
    if (!whole || (this.reading.fills && (!hasText || room > job.limit * ROOM_WORTH_FILLING))) {
      const cut = this.withPartOf(count, room, whole && hasText ? SMALLEST_FILL : SMALLEST_CUT[this.dress]);
      if (cut || !whole) return cut;
    }
    if (!this.reading.fills) return this.toppedUp(count, whole);
    if (!hasText) return whole;
    // A heading belongs with the text that follows it.
    const last = items.slice(0, count).findLastIndex((item) => item.block.kind !== 'heading');
    return (last + 1 < count && this.fitting(this.write(last + 1))) || whole;
  }

  /** Aims by characters, corrects by the count, and falls back on halving. */
  private longestRun(): [number, Excerpt | undefined] {
    const { items, job } = this;
    let best: Excerpt | undefined;
    let fits = 0;
    let tooMany = items.length + 1;
    let count = 0;
    let chars = 0;
    let target = job.limit * job.charsPerToken * (this.reading.fills ? 1 : 0.75);
    for (let tries = 0; fits + 1 < tooMany; tries++) {
      const halving = tries >= ESTIMATED_TRIES && tooMany <= items.length;
      const middle = (fits + tooMany) >> 1;
      const size = (at: number) => lengthOf(items[at]) + ITEM_MARKUP;
      while (count > fits && (count >= tooMany || (halving ? count > middle : chars > target))) chars -= size(--count);
      while (count + 1 < tooMany && (halving ? count < middle : chars + size(count) <= target)) chars += size(count++);
      if (count === fits) {
        const isNearEnd = fits + 1 === items.length;
        if (best && !isNearEnd && chars + size(count) > target + ITEM_MARKUP) break;
        if (size(count) > 20 * Math.max(target, job.limit)) break;
        chars += size(count++);
      }
      const excerpt = this.write(count);
      if (excerpt.tokens <= job.limit) [fits, best] = [count, excerpt];
      else tooMany = count;
      target = (chars * job.limit) / Math.max(1, excerpt.tokens);
    }
    return [fits, best];
  }

  private withPartOf(count: number, room: number, smallest: number): Excerpt | undefined {
    const item = this.items[count];
    let chars = Math.max(smallest, Math.min(Math.floor(room * this.job.charsPerToken), lengthOf(item) - 1));
    for (;;) {
      const most = chars;
      const part = takeFitting(item, (slice) => lengthOf(slice) <= most, most);
      if (!part) break;
      const excerpt = part.end < item.end ? this.write(count, part) : this.write(count + 1);
      if (excerpt.tokens <= this.job.limit) return excerpt;
      if (most === smallest) break;
      chars = Math.max(smallest, Math.floor(Math.min(most, lengthOf(part)) * 0.75));
    }
    return undefined;
  }

  private toppedUp(count: number, whole: Excerpt): Excerpt {
    const { items, places, job } = this;
    const extras: number[] = [];
    let best = whole;
    for (let at = count + 1, tries = 0; at < items.length && tries < OVERTAKING_TRIES; at++) {
      if (places[at] > places[count] + LOOK_AHEAD) break;
      const isSmall = lengthOf(items[at]) + 2 * ITEM_MARKUP <= (job.limit - best.tokens) * job.charsPerToken;
      if (!isSmall || !this.reading.mayOvertake?.(places[at])) continue;
      tries++;
      const fuller = this.fitting(this.write(count, undefined, [...extras, at]));
      if (fuller) extras.push(at);
      best = fuller ?? best;
    }
    return best;
  }

  private wasGiven(place: number): boolean {
    const bit = place - this.from.item - 1;
    return bit >= 0 && bit < LOOK_AHEAD && (this.from.given & (1 << bit)) !== 0;
  }

  private fitting(excerpt: Excerpt): Excerpt | undefined {
    return excerpt.tokens <= this.job.limit ? excerpt : undefined;
  }

  /** The reply that holds `count` whole items, and then perhaps the first part of the next, or some later ones. */
  private write(count: number, part?: Slice, extras: number[] = []): Excerpt {
    const { job, reading, items, places, dress } = this;
    const run = items.slice(0, count).concat(extras.map((at) => items[at]));
    if (part) run.push(part);
    const item = places[count];
    let given = 0;
    for (let bit = 0; bit < LOOK_AHEAD; bit++) {
      if (this.wasGiven(item + bit + 1) || extras.some((at) => places[at] === item + bit + 1)) given |= 1 << bit;
    }
    const isPartial = item < reading.items.length;
    const next = isPartial
      ? this.cursors.write({ item, offset: part ? part.end - reading.items[item].start : 0, given })
      : undefined;
    const { text, slices, layout } = dress === 'bare' ? this.bare(run) : this.dressed(run, item, next);
    const warnings = [...(reading.warnings ?? [])];
    // A reply that holds all that is relevant was not cut short. Its note offers the cursor all the same.
    const isEnough = count === items.length && dress !== 'bare';
    if (next && !isEnough) warnings.push({ code: 'truncated', detail: closingNote(reading, next) });
    const tokens = job.settings.tokenizer.count(text);
    return { markdown: text, tokens, cleanTokens: job.cleanTokens, slices, layout, ...(next && { next }), warnings };
  }

  private bare(run: Slice[]): Printed {
    if (this.reading.sourcesOf) return this.reading.print(run, this.from.item, true);
    return { text: escapeLineStarts(escapeInline(run.map(sliceText).join('\n'))), slices: run, layout: run };
  }

  private dressed(run: Slice[], item: number, next: string | undefined): Printed {
    const { job, reading, from, title } = this;
    const isFull = this.dress === 'full';
    // The title line stands for the title's block in the reply that reaches it, and is only context in any other.
    const [titleSlice] = title.slices;
    const rest = run.filter((slice) => slice.block !== titleSlice?.block || lengthOf(slice) < lengthOf(titleSlice));
    const body = reading.print(rest, from.item, !isFull);
    const closing = next && `[${isFull ? closingNote(reading, next) : `More: cursor ${next}`}]`;
    const ahead = next && isFull ? reading.ahead?.(item) : undefined;
    const note = isFull ? reading.note : undefined;
    const sources = rest.length < run.length ? [titleSlice] : [];
    const place = job.settings.cursor ? undefined : reading.place;
    return {
      text: paragraphs(title.text, note, body.text, ahead, closing),
      slices: [...sources, ...body.slices],
      layout: [
        ...(title.text ? [{ text: title.text, sources, place }] : []),
        ...inserted(note, place),
        ...body.layout,
        ...(ahead ? ahead.split('\n') : []).map((text) => ({ text, sources: [], tight: true })),
        ...inserted(closing),
      ],
    };
  }
}

const closingNote = ({ partial }: Reading, next: string): string => `${partial} For more, repeat with cursor ${next}`;

/** A title that would take too much of the limit is cut short. */
function titleLine({ page, settings, limit }: Job): Title {
  const room = limit * TITLE_SHARE;
  let text = renderTitle(page);
  let tokens = limit === Infinity ? 0 : settings.tokenizer.count(text);
  if (tokens <= room) return { text, slices: text && page.titleBlock ? [wholeSlice(page.titleBlock)] : [] };
  while (tokens > room) {
    const chars = Math.floor(text.length * Math.min(0.9, room / tokens));
    if (chars < 8) return { text: '', slices: [] };
    text = clip(text, chars);
    tokens = settings.tokenizer.count(text);
  }
  return { text, slices: [] };
}
