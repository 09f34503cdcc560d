// Where a byline may stand, and which parts of the page are about something else.
import type { Block, Container, Post } from '../../model/document.ts';
import { namesOf } from '../../model/element-names.ts';
import type { SelectedPage, Selection } from '../../model/page.ts';
import type { ChromeKind, ChromeNames } from '../../model/structure.ts';

/** Under or over the headline; at the close of the content; anywhere else. */
export type Place = 'head' | 'foot' | 'far';

const OTHER_MATTER: ChromeKind[] = ['comments', 'related', 'ranking', 'reviews'];
const SIDEBAR: ChromeKind[] = ['sidebar'];
const FOOTER: ChromeKind[] = ['footer'];
const ARTICLE = /(?:^|\s)(?:hentry|post|entry|article)(?:$|\s)/;
const CARD_BLOCKS = 8;
const BLOCKS_ABOVE = 6;
const BLOCKS_BELOW = 30;
const BLOCKS_AT_FOOT = 12;
/** A block with more characters is a paragraph of the text. A byline or a caption can be prose, but is shorter. */
const PARAGRAPH_CHARS = 150;
/** A byline is over before this many characters of such paragraphs have passed. */
const TEXT_IN_HEAD = 700;

/** Whether the page presents things, rather than being a piece of writing with an author and a date. */
export const isCatalogue = ({ pageType }: Selection): boolean =>
  pageType === 'product' || pageType === 'listing' || pageType === 'collection' || pageType === 'service';

const holds = ({ first, end }: Container, index: number): boolean => first <= index && index < end;

const isLinkedTitle = ({ level, spans, text }: Block): boolean =>
  text.length > (level ? 15 : 35) &&
  spans.some(({ kind, start, end, href }) => kind === 'link' && end - start > 0.9 * text.length && href?.[0] !== '#');

export class BylineLayout {
  /** The blocks around the headline, nearest first, and those at the close of the content. */
  readonly head: Block[] = [];
  readonly foot: Block[] = [];
  readonly headline: Block | undefined;
  /** The headline, or else the start of the content. */
  private readonly anchor: number;
  private readonly blocks: Block[];
  private readonly chrome: ChromeNames;
  /** The first paragraph of the content. */
  readonly opening: number;
  /** In a thread, the post whose author and date are the page's. */
  private readonly firstPost: Post | undefined;
  private readonly postOf: Selection['postOf'];
  private readonly verdicts = new Map<Container, boolean>();

  constructor({ document: { blocks }, structure, selection }: SelectedPage, headline: Block | undefined) {
    const { main, visible, pageType } = selection;
    this.blocks = blocks;
    this.chrome = structure.chrome;
    this.postOf = selection.postOf;
    this.headline = headline;
    // Outside a thread, posts are found only when they are asked for.
    this.firstPost = pageType === 'forum' ? selection.posts()[0] : undefined;
    this.anchor = headline?.index ?? Math.max(0, main.indexOf(1));
    let opening = this.anchor;
    while (opening < blocks.length && !(main[opening] && blocks[opening].text.length > PARAGRAPH_CHARS)) opening++;
    this.opening = opening;

    const isLine = (at: number) =>
      visible[at] && blocks[at].text && blocks[at].kind !== 'code' && blocks[at] !== headline;
    let below = this.anchor;
    for (let passed = 0; below < blocks.length && this.head.length < BLOCKS_BELOW && passed < TEXT_IN_HEAD; below++) {
      if (!isLine(below)) continue;
      this.head.push(blocks[below]);
      if (blocks[below].text.length > PARAGRAPH_CHARS) passed += blocks[below].text.length;
    }
    // A table of contents or a gallery may stand between the headline and the byline.
    if (this.hasOpening) {
      for (let at = Math.max(below, opening - BLOCKS_ABOVE); at < opening; at++)
        if (isLine(at)) this.head.push(blocks[at]);
    }
    for (let at = this.anchor - 1, left = BLOCKS_ABOVE; at >= 0 && left > 0; at--) {
      if (isLine(at)) this.head.splice(2 * (BLOCKS_ABOVE - left--) + 1, 0, blocks[at]);
    }
    const last = main.lastIndexOf(1);
    for (let at = Math.max(below, last - 3); at < blocks.length && this.foot.length < BLOCKS_AT_FOOT; at++) {
      if (isLine(at)) this.foot.push(blocks[at]);
    }
  }

  placeOf(block: Block): Place {
    return this.head.includes(block) ? 'head' : this.foot.includes(block) ? 'foot' : 'far';
  }

  /** Whether the element is in a comment, a card for another page, a menu or the site's footer. */
  isAboutOther(element: Container): boolean {
    const post = element.first < element.end ? this.postOf(this.blocks[element.first]) : undefined;
    if (post && post.first > this.anchor && post.first > Math.min(this.opening, this.firstPost?.first ?? Infinity))
      return true;
    const path: Container[] = [];
    let verdict: boolean | undefined;
    for (let at: Container | undefined = element; at && verdict === undefined; at = at.parent) {
      verdict = holds(at, this.anchor) || holds(at, this.opening) ? false : this.verdicts.get(at);
      if (verdict === undefined && this.setsApart(at)) verdict = true;
      path.push(at);
    }
    for (const at of path) this.verdicts.set(at, verdict ?? false);
    return verdict ?? false;
  }

  private setsApart(element: Container): boolean {
    const { tag, first, end } = element;
    const names = namesOf(element);
    if (tag === 'nav' || tag === 'figcaption' || tag === 'blockquote') return true;
    if (this.firstPost && first < this.firstPost.end && end > this.firstPost.first) return false;
    if (this.chrome.mentions(element, OTHER_MATTER) || this.isCaption(element, names)) return true;
    // Some themes set the byline in a side column or a footer of its own, right by the headline.
    const followsHeadline = this.hasOpening && first > this.anchor && first <= this.anchor + 3;
    const precedesText = this.hasOpening && end <= this.opening && first >= this.anchor - BLOCKS_ABOVE;
    const isByHeadline = followsHeadline || precedesText;
    if (!isByHeadline && (tag === 'aside' || this.chrome.mentions(element, SIDEBAR)) && !this.isInArticle(element))
      return true;
    if (tag === 'footer' || this.chrome.isNamed(element, FOOTER)) return !precedesText && !this.isInArticle(element);
    if (names.includes('byline') || (followsHeadline && /meta|header/.test(names))) return false;
    const isCard = end - first <= CARD_BLOCKS && (end - first > 1 || tag === 'li' || tag === 'a');
    return isCard && this.blocks.slice(first, end).some(isLinkedTitle);
  }

  /** Design systems also call their smallest type "caption", and set bylines in it. */
  private isCaption({ images, parent }: Container, names: string): boolean {
    return names.includes('caption') && (images > 0 || (parent !== undefined && !holds(parent, this.anchor)));
  }

  private get hasOpening(): boolean {
    return this.opening < this.blocks.length;
  }

  private isInArticle(element: Container): boolean {
    for (let holder = element.parent; holder && holder.tag !== 'body'; holder = holder.parent) {
      const isArticle = holder.tag === 'article' || ARTICLE.test(holder.className);
      if (isArticle && (holds(holder, this.anchor) || holds(holder, this.opening))) return true;
    }
    return false;
  }
}
