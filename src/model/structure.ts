// What `structure` finds out about a document, for `select` and `state` to read.
import type { Block, Container, Document, Group, LinkedNode, Post, Range, Slice } from './document.ts';
import type { PageType } from './result.ts';
import type { Sections } from './sections.ts';

/** A position here is an index into `blocks`, and so are those of `sections` and `runs`. */
export interface Structure extends Candidates {
  document: Document;
  tree: ElementTree;
  chrome: ChromeNames;
  sections: Sections;
  /** The cards, plans and entries, and the product that the page is about. Found on first use. */
  records(): Records;
  /** The posts of a thread or the comments of an article, with their authors and dates. Found on first use. */
  thread(): Records;
  /** Those of either that a reader of this content would call the page's own. Found once for each selection. */
  listedIn(content: MainContent): ListedRecords | undefined;
  /** The thread's posts, by block of the document. Found on first use. */
  findPosts(): Post[];
  /** The pair whose second block this is, if any. */
  pairEndedBy(block: Block): Pair | undefined;
  /** Whether its headline, title or address says that the page lists prices. */
  isPricingPage(): boolean;
  /** The URL of the next page of an article, list or thread. */
  nextPage(): string | undefined;
  /** The position of the page's headline, or -1. */
  headline: number;
  /** The headline and its nearest rivals, likeliest first. The title may be taken from any of them. */
  topHeadings: RankedHeading[];
  titles: DeclaredTitle[];
  site: SiteName;
  linked: OwnLinkedData;
}

/** The blocks that could be content: the visible ones with text. Arrays are indexed like `blocks` unless they say otherwise. */
export interface Candidates {
  /** By block of the document: 1 if a visitor can see or reveal it. */
  visible: Uint8Array;
  /** By block of the document: how many candidates precede it. */
  ranks: Int32Array;
  blocks: Block[];
  words: Float32Array;
  /** Running totals, one longer than `blocks`, so that any range is summed in one step. */
  wordsBefore: Float64Array;
  linkWordsBefore: Float64Array;
  proseBefore: Float64Array;
  pricesBefore: Float64Array;
  /** The first candidate with the same text. */
  originals: Int32Array;
  /** How many candidates share the text, by original. */
  copies: Int32Array;
  /** The words of each block's opening. */
  texts: HashedWords;
  /** How many characters that opening has, in all and of each kind. */
  characters: Record<'all' | 'digits' | 'capitals', Uint8Array>;
}

/** Numbered bags of hashed words, end to end: bag `n` runs from `starts[n]` to `starts[n + 1]`. */
export interface HashedWords {
  keys: Uint16Array;
  starts: Int32Array;
}

/** Arrays are indexed by container; those that hold no candidate are left at zero. */
export interface ElementTree {
  /** The elements that hold candidates, parents first. */
  elements: Container[];
  names: HashedWords;
  /** Equal for elements with one tag and first class, numbers and stripes aside. */
  signatures: Int32Array;
  /** The landmarks that the element is, or is in. */
  within: Int32Array;
  /** The nearest ancestor that holds more candidates; the root's is itself. */
  wider: Int32Array;
  /** How many children of its parent have the element's tag and first class. */
  twins: Int32Array;
  /** The nearest element, itself included, that repeats and holds several blocks: a card, a post. 0 if none. */
  records: Int32Array;
  /** For each candidate, the number of its tag-and-class path. */
  paths: Int32Array;
  pathCount: number;
  /** The element that directly holds the most prose. */
  densest: Container;
}

/** Two short blocks that a visitor reads as one line. */
export interface Pair {
  first: Block;
  /** The first names the second, as opposed to a figure that its caption follows. */
  isKey: boolean;
  /** Otherwise they are only words and a figure alone in an element, and the words may be a badge or a title. */
  isSure: boolean;
}

export interface Records {
  /** In page order. No two records share a candidate, unless they are columns of one table or lines of one block. */
  runs: Run[];
  /** The product of a product page: from its name to its price. It is in no run. */
  main: PageRecord | undefined;
  /** By candidate: the record that holds it. The rows of a table whose columns are records have none. */
  recordAt: (PageRecord | undefined)[];
  /** By candidate: its bits of `ROLE`. */
  roles: Uint16Array;
}

/** What a selection says of a page. `main` is 1 for each block of the document that is its main content. */
export interface MainContent {
  main: Uint8Array;
  pageType: PageType | undefined;
}

export interface ListedRecords {
  /** With only their kept records. */
  runs: Run[];
  main: PageRecord | undefined;
  /** The listed record that holds the block. */
  recordOf(block: Block): PageRecord | undefined;
  /** The block's bits of `ROLE`. */
  rolesOf(block: Block): number;
}

/** Records that are built alike, such as the cards of a grid. They may stand in several elements. */
export interface Run {
  kind: RecordKind;
  records: PageRecord[];
  /** For posts: the markup names an author and a date for most of them. */
  areSigned?: boolean;
}

export type RecordKind = 'product' | 'plan' | 'entry' | 'post';

/** The candidates of one card, plan, entry or post, and the text that plays each role. */
export interface PageRecord extends Range {
  kind: RecordKind;
  /** Its element, or the first of them if it has no wrapper. */
  element: Container;
  /** If it `isPictured`, `block` is a copy of one of its blocks, with the description of its picture for a text. */
  name?: Slice & { isPictured?: boolean };
  /** Where it leads, as written. The link may be on a picture, or lie over the card with no text. */
  href?: string;
  /** The digits of what one pays now, or a plan's word for free. If it `isJoined` from pieces, `block` is a copy of the middle one with all of it. */
  price?: Slice & { isJoined: boolean };
  oldPrice?: Slice;
  /** A slightly higher sum right after the price, which may be the same with tax. */
  higherSum?: Slice;
  /** Labels in the price's block that only a screen reader says. */
  unsaid?: Slice[];
  rating?: Slice;
  author?: Slice;
  date?: Slice;
  /** The date as the markup gives it for machines. */
  datetime?: string;
  /** The digits of a post's votes. */
  score?: Slice;
  /** For a plan that is a column of a table: which one. It spans all of the table's rows. */
  column?: number;
  /** It is one line of a block that holds others too. */
  isLine?: boolean;
  /** For the page's own product: the page declares its price too, or has a button to buy at it. */
  isSure?: boolean;
  /** The quotation that only frames a post's words, as it does those of every post in its thread. */
  frame?: Group;
  /** The post that this one answers. */
  parent?: PageRecord;
}

/** What a block is to its record. It may be several things, or none: a badge, a place, a count. */
export const ROLE = {
  name: 1,
  price: 2,
  oldPrice: 4,
  rating: 8,
  author: 16,
  date: 32,
  /** A post's own words, an entry's summary, or what a plan includes. */
  body: 64,
  /** A button, a label for screen readers, or other words that every record repeats and that say nothing of it. */
  control: 128,
  /** It repeats a block of its record, or its whole record repeats another, as for a second screen size. */
  copy: 256,
} as const;

/** The roles that a kept record keeps, and those that it drops. */
export const VITAL_ROLES = ROLE.name | ROLE.price | ROLE.oldPrice | ROLE.author | ROLE.date;
export const IDLE_ROLES = ROLE.control | ROLE.copy;

export type ChromeKind =
  | 'navigation'
  | 'header'
  | 'footer'
  | 'sidebar'
  | 'consent'
  | 'overlay'
  | 'promotion'
  | 'advertisement'
  | 'sharing'
  | 'feedback'
  | 'comments'
  | 'reviews'
  | 'authorBox'
  | 'related'
  | 'ranking'
  | 'widget';

/** What an element's class, id and role call it. Pass `kinds` as a constant, since a pattern is compiled for each list. */
export interface ChromeNames {
  /** Whether such a word stands anywhere in a name: `card-footer`, `has-comments`. */
  mentions(element: Container, kinds: readonly ChromeKind[]): boolean;
  /** Whether a name says that and no more: `site-footer`, `comments-area`. */
  isNamed(element: Container, kinds: readonly ChromeKind[]): boolean;
}

export interface RankedHeading {
  block: Block;
  /** 1 if it is a declared title, down to 0 if it shares no word with any. */
  agreement: number;
  /** How much it looks like the headline, by its level, place and agreement. */
  score: number;
}

export type TitleSource = 'title' | 'social' | 'work';

/** A title that the page declares, ready to be compared. */
export interface DeclaredTitle {
  text: string;
  sources: TitleSource[];
  /** Whatever may be a site's or section's name is gone, not only what is known to be. */
  isCore: boolean;
  key: string;
  /** The parts that could be the headline by themselves. */
  parts: string[];
  terms: Set<string>;
}

export interface SiteName {
  /** Whether the text is the site's name and nothing else. */
  is(text: string): boolean;
  /** Whether the text is much like the site's name, as "Acme Docs" is. */
  resembles(text: string): boolean;
  /** The title less the parts that name the site. With `presume`, a short last part is taken for a name too. */
  strip(title: string, presume: boolean): string;
}

/** The JSON-LD that is about this page. */
export interface OwnLinkedData {
  /** The article, post, recipe or question that the page is. */
  works: LinkedNode[];
  /** The page as a page. Publishing systems declare one for everything that they serve. */
  pages: LinkedNode[];
  /** The headline or name of the work, or of the product on offer. */
  name: string;
  /** The site, and whoever runs it. */
  siteNames: string[];
  /** The names of the people or organisations in a property, with references followed. */
  namesIn(value: unknown): string[];
}

/** The candidates that an element holds run from `startOf` up to `endOf`. */
export const startOf = ({ ranks }: Candidates, element: Container): number => ranks[element.first];
export const endOf = ({ ranks }: Candidates, element: Container): number => ranks[element.end];

/** The least element that holds the candidate at `at` and the later one at `next`. */
export function holderOfBoth(candidates: Candidates, at: number, next: number): Container {
  let holder = candidates.blocks[at].container;
  while (holder.parent && endOf(candidates, holder) <= next) holder = holder.parent;
  return holder;
}

export const isWithin = ({ tree }: Pick<Structure, 'tree'>, block: Block, landmarks: number): boolean =>
  (tree.within[block.container.index] & landmarks) !== 0;

export const linkShare = ({ linkWordsBefore, words }: Candidates, at: number): number =>
  (linkWordsBefore[at + 1] - linkWordsBefore[at]) / words[at];

export const isProseAt = ({ proseBefore }: Candidates, at: number): boolean => proseBefore[at + 1] > proseBefore[at];

export const isPriceAt = ({ pricesBefore }: Candidates, at: number): boolean => pricesBefore[at + 1] > pricesBefore[at];
