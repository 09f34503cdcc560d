// Finds the runs of cards, plans and entries: records that each have a name, and a link, a price or a date.
import { hashText, mix } from '../../lang/bags.ts';
import { keyOf } from '../../lang/titles.ts';
import { sliceText } from '../../model/blocks.ts';
import type { Block } from '../../model/document.ts';
import { bitOf, CONTROLS } from '../../model/landmarks.ts';
import { addTo } from '../../model/multimap.ts';
import { endOf, isPriceAt, isWithin, linkShare, startOf } from '../../model/structure.ts';
import { dateAt } from './dates.ts';
import { type Anchored, extentsAround, withFirsts, withOddSiblings } from './extents.ts';
import { cardLinks, MAX_NAME_WORDS, type Name, nameAt } from './names.ts';
import { pictureName } from './picture-names.ts';
import { bestOf, type Extent, median, placesOf, type RecordPage, shareOf } from './record-page.ts';

export interface Card extends Extent {
  name: Name;
}

const NO_RECORDS = CONTROLS | bitOf('nav') | bitOf('footer');
const INLINE = /^(?:a|span|b|strong|em|i|font|mark|bdi)$/;
/** Blocks that stand further apart are not of one run. */
const MAX_STRIDE = 150;
/** Shorter links, with nothing beside them, are a menu. */
const MIN_BARE_LINK_WORDS = 4;
const MIN_NAME_MERIT = 1.5;
/** A name with less merit gives way to the description of the record's picture. */
const WEAK_NAME = 1;
const MAX_EVENT_BLOCKS = 8;
const MIN_PRICED_ROWS = 4;
const MAX_SECTIONS = 4;
const MIN_SECTION_BLOCKS = 8;
const MAX_BRAND_WORDS = 3;
const SAMPLED_RECORDS = 8;
const SAMPLED_BLOCKS = 20;

/** A block of a record that could be its name. */
interface Offer {
  key: number;
  name: Name;
  /** Its place in the record. */
  step: number;
}

/** The places that say another block of their record again, in set words: "Shop X". */
function echoingPlaces(offers: Offer[][]): Set<number> {
  const frames = new Map<number, string[]>();
  const sample = offers.slice(0, SAMPLED_RECORDS);
  for (const all of sample) {
    const offered = all.slice(0, SAMPLED_BLOCKS);
    const texts = [...new Set(offered.map(({ name }) => sliceText(name)))];
    for (const { key, name } of offered) {
      const text = sliceText(name);
      const held = texts.find((other) => other !== text && other.length > 3 && text.includes(other));
      if (held) addTo(frames, key, text.replace(held, ''));
    }
  }
  const isSet = (words: string[]): boolean =>
    words.length > Math.max(2, 0.6 * sample.length) &&
    shareOf(words, (each) => each === words[words.length >> 1]) > 0.7;
  return new Set([...frames].filter(([, words]) => isSet(words)).map(([key]) => key));
}

/** A brief heading is a brand if the cards' addresses or pictures name the line below it instead. */
function belowBrands(
  page: RecordPage,
  extents: Extent[],
  offers: Offer[][],
  chosen: (Offer | undefined)[],
): (Offer | undefined)[] {
  if (shareOf(chosen, (best) => best && page.words[page.ranks[best.name.block.index]] <= MAX_BRAND_WORDS) < 0.8)
    return chosen;
  const below = chosen.map((best, place) => offers[place].find(({ step }) => best && step === best.step + 1));
  const isBrand = (extent: Extent, place: number): boolean => {
    const [heading, line] = [chosen[place], below[place]].map((offer) => (offer ? keyOf(sliceText(offer.name)) : ''));
    if (page.pricesBefore[extent.end] === page.pricesBefore[extent.start]) return false;
    if (line.length < 4 || isPriceAt(page, extent.start + (below[place] as Offer).step)) return false;
    const held = page.document.blocks.slice(extent.element.first, extent.element.end);
    const picture = held.flatMap(({ spans }) => spans).find(({ kind }) => kind === 'image');
    const sources = [cardLinks(page, extent)[0] ?? '', picture?.alt ?? ''].map(keyOf);
    return sources.some((source) => source.includes(line) && !source.includes(heading));
  };
  const sample = extents.slice(0, SAMPLED_RECORDS);
  if (sample.filter(isBrand).length < 0.7 * sample.length) return chosen;
  return below.map((offer, place) =>
    offer ? { ...offer, name: { ...offer.name, href: offer.name.href ?? chosen[place]?.name.href } } : chosen[place],
  );
}

const firstLink = ({ spans }: Block): string | undefined => spans.find(({ kind }) => kind === 'link')?.href;

class CardFinder {
  private readonly page: RecordPage;
  /** By candidate: equal for blocks that are set alike, and 0 for one that can name nothing. */
  private readonly keys: Int32Array;
  private readonly pricesBefore: Int32Array;

  constructor(page: RecordPage, pricesBefore: Int32Array) {
    this.page = page;
    this.keys = new Int32Array(page.blocks.length);
    this.pricesBefore = pricesBefore;
  }

  find(): Card[][] {
    const rivals = Array.from(this.likeBlocks(), (anchors) => this.weigh(anchors))
      .filter((rival) => rival !== undefined)
      .sort((a, b) => b.merit - a.merit);
    const taken = new Uint8Array(this.keys.length);
    const { headline } = this.page;
    // The headline may name the first card of a list, but what holds it further down is the page's own head.
    const isFree = ({ start, end }: Extent): boolean =>
      !taken.subarray(start, end).includes(1) && (headline <= start + 2 || headline >= end);
    const runs: Card[][] = [];
    for (const { extents } of rivals) {
      const free = extents.filter(isFree);
      if (free.length < 2 || 2 * free.length <= extents.length) continue;
      const all = withOddSiblings(this.page, withFirsts(this.page, free));
      if (this.areSections(all)) continue;
      const cards = this.named(all.filter(isFree));
      for (const { start, end } of cards) taken.fill(1, start, end);
      if (cards.length > 1) runs.push(cards);
    }
    return runs;
  }

  /** The sets of blocks that could be the names of a run. */
  private likeBlocks(): number[][] {
    const { page, keys, pricesBefore } = this;
    const { blocks, tree, words } = page;
    const tagPaths = new Int32Array(page.document.containers.length);
    for (const { index, parent, tag } of tree.elements)
      tagPaths[index] = hashText(tag, parent ? tagPaths[parent.index] : 0);
    const open = new Map<number, number[]>();
    const sets: number[][] = [];
    for (let at = 0; at < blocks.length; at++) {
      const block = blocks[at];
      const isLinked = linkShare(page, at) > 0;
      if ((at === page.headline && !isLinked) || isWithin(page, block, NO_RECORDS) || block === block.group?.header)
        continue;
      if (words[at] > MAX_NAME_WORDS && !block.cells && !(isLinked && block.spans[0].start === 0)) continue;
      let holder = block.container;
      while (
        holder.parent &&
        INLINE.test(holder.tag) &&
        endOf(page, holder.parent) - startOf(page, holder.parent) === 1
      )
        holder = holder.parent;
      const parent = holder.parent ?? holder;
      const isPlain = !isLinked && block.level === 0;
      // Lines that nothing else tells apart differ by which comes first.
      const goesOn =
        isLinked && block.level === 0 && at + 1 < blocks.length && firstLink(block) === firstLink(blocks[at + 1]);
      const form =
        Number(isLinked) + 2 * Number((isPlain || (goesOn && !holder.className)) && startOf(page, parent) === at);
      const build = mix(mix(tagPaths[holder.index], tree.signatures[holder.index]), tree.signatures[parent.index]);
      keys[at] = (mix(build, form + 4 * block.level) >> 2) | 1;
      if (at === page.headline) continue;
      // A table of plans often ends with one that has no price.
      const isNearPrice =
        pricesBefore[Math.min(blocks.length, at + 6)] > pricesBefore[block.cells && at > 0 ? at - 1 : at];
      if (isPlain && !isNearPrice && !/title|name|head/i.test(holder.className)) continue;
      const set = open.get(keys[at]);
      if (set && at - set[set.length - 1] <= MAX_STRIDE) {
        // A second copy of a name, for another screen, is no new record.
        const before = set[set.length - 1];
        if (at - before > 1 || page.originals[at] !== page.originals[before]) set.push(at);
      } else {
        sets.push([at]);
        open.set(keys[at], sets[sets.length - 1]);
      }
    }
    return sets.filter((set) => set.length > 2 || (set.length === 2 && pricesBefore[blocks.length] > 1));
  }

  /** The records around the anchors and how well they pass for a run, if they do. */
  private weigh(anchors: number[]): { extents: Anchored[]; merit: number } | undefined {
    const { page, pricesBefore } = this;
    const { words } = page;
    const [first, last] = [anchors[0], anchors[anchors.length - 1]];
    // Most sets are menus, which need no closer look.
    const areLines = last - first < 1.5 * anchors.length && pricesBefore[last + 1] === pricesBefore[first];
    if (areLines && anchors.length > 2 && !this.areTitles(anchors)) return undefined;
    const extents = extentsAround(page, anchors);
    const priced = shareOf(extents, (extent) => this.hasOwnPrice(extent));
    const isPriced = priced >= 0.5 && priced * extents.length > 1;
    if (extents.length < (isPriced ? 2 : 3)) return undefined;
    const isBare = median(extents.map(({ start, end }) => end - start)) === 1;
    if (isBare && !isPriced && !this.areTitles(anchors)) return undefined;

    const names: Name[] = [];
    for (const extent of extents) {
      const name = nameAt(page, extent.anchor) ?? (isPriced ? pictureName(page, extent) : undefined);
      if (name) names.push(name);
    }
    if (names.length < 0.7 * extents.length) return undefined;
    const nameMerit = names.reduce((sum, { merit }) => sum + merit, 0) / names.length;
    const distinct = new Set(names.map(sliceText)).size / names.length;
    const targets = new Set(names.map(({ href }) => href).filter(Boolean)).size / names.length;
    if (distinct < 0.3 || nameMerit < (isPriced ? -1.2 : MIN_NAME_MERIT)) return undefined;
    if (!isPriced && targets < 0.45 && !this.haveLinksOrDates(extents)) return undefined;
    if (isPriced && targets === 0 && !names[0].isPictured && median(extents.map(({ anchor }) => words[anchor])) > 12)
      return undefined;
    const pictured = shareOf(extents, ({ element }) => element.images > 0);
    if (
      extents.length === 2 &&
      targets > 0 &&
      pictured < 1 &&
      extents.some(({ anchor }) => page.blocks[anchor].level === 0)
    )
      return undefined;
    const each = (2 + 2 * priced + pictured + nameMerit) * (0.5 + distinct / 2) * (isBare ? 0.3 : 1);
    return { extents, merit: each * extents.length };
  }

  /** A heading over a table of prices has none of its own: the rows have. */
  private hasOwnPrice({ start, end }: Extent): boolean {
    const { page, pricesBefore } = this;
    const prices = pricesBefore[end] - pricesBefore[start];
    if (prices < MIN_PRICED_ROWS) return prices > 0;
    return placesOf({ start, end }).some((at) => pricesBefore[at + 1] > pricesBefore[at] && !page.blocks[at].cells);
  }

  /** A few like elements, or long ones, of which one bears the page's own headline are the parts of that page. */
  private areSections(extents: Extent[]): boolean {
    const { page } = this;
    const { headline } = page;
    return (
      (extents.length <= MAX_SECTIONS || median(extents.map(({ start, end }) => end - start)) > MIN_SECTION_BLOCKS) &&
      extents.some(({ start, end }) => start <= headline && headline < end) &&
      linkShare(page, headline) === 0
    );
  }

  private areTitles(anchors: number[]): boolean {
    const { page } = this;
    const linkWords = median(anchors.map((at) => page.words[at] * linkShare(page, at)));
    return linkWords >= (page.blocks[anchors[0]].cells ? 2 : MIN_BARE_LINK_WORDS);
  }

  /** Whether records whose names are no links each have a link of their own, or are dated like events. */
  private haveLinksOrDates(extents: Anchored[]): boolean {
    const { page } = this;
    if (shareOf(extents, ({ start, end }) => end - start > 1) < 0.7) return false;
    if (new Set(extents.flatMap((extent) => cardLinks(page, extent)[0] ?? [])).size >= 0.7 * extents.length)
      return true;
    const isDated = ({ start, end }: Extent): boolean => {
      for (let at = start; at < end && end - start <= MAX_EVENT_BLOCKS; at++)
        if (page.words[at] < 12 && dateAt(page, at)) return true;
      return false;
    };
    return shareOf(extents, isDated) >= 0.8;
  }

  /** The name of each is in the place that serves best across the run: once in a record, and different in each. */
  private named(extents: Extent[]): Card[] {
    const offers: Offer[][] = [];
    const places = new Map<number, Name[]>();
    for (const { start, end } of extents) {
      const offered: Offer[] = [];
      for (let at = start; at < end; at++) {
        const name = this.keys[at] ? nameAt(this.page, at) : undefined;
        if (!name) continue;
        offered.push({ key: this.keys[at], name, step: at - start });
        addTo(places, this.keys[at], name);
      }
      offers.push(offered);
    }
    const merits = new Map<number, number>();
    const echoes = echoingPlaces(offers);
    for (const [key, names] of places) {
      const mean = names.reduce((sum, { merit }) => sum + merit, 0) / names.length;
      const repeated = 1 - new Set(names.map(sliceText)).size / names.length;
      const perRecord = names.length / extents.length;
      merits.set(
        key,
        mean - 3 * repeated - (echoes.has(key) ? 4 : 0) - (perRecord > 1.5 ? 1.5 : 2 * Math.max(0, 1 - perRecord)),
      );
    }
    const meritOf = ({ key, step }: Offer): number => (merits.get(key) as number) - Math.min(step, 15) / 10;
    const chosen = belowBrands(
      this.page,
      extents,
      offers,
      Array.from(offers, (offered) => bestOf(offered, meritOf)),
    );
    const areWeak = shareOf(chosen, (best) => !best || (meritOf(best) < WEAK_NAME && !best.name.href)) > 0.5;
    return extents.flatMap(({ element, start, end }, place) => {
      const name = (areWeak && pictureName(this.page, { element, start, end })) || chosen[place]?.name;
      return name ? [{ element, start, end, name }] : [];
    });
  }
}

/** The best run first. */
export const findCards = (page: RecordPage, pricesBefore: Int32Array): Card[][] =>
  new CardFinder(page, pricesBefore).find();
