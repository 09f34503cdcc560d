// Turns HTML tokens into well-nested open and close events.
import { MAX_NESTING } from '../../model/limits.ts';
import { Failure } from '../../model/warnings.ts';
import { Attributes } from './attributes.ts';
import {
  BLOCK,
  BOUNDARY,
  DRAWN,
  FOREIGN,
  RAW_TEXT,
  TABLE_PART,
  TAG_COUNT,
  type Tag,
  tagAt,
  tagNamed,
  VOID,
} from './tags.ts';
import { type Listener, PageTokenizer } from './tokenizer.ts';

/** Receives well-nested elements. */
export interface ElementSink {
  /** Returns false to skip the element's content and its end. */
  open(tag: Tag, attributes: Attributes): boolean;
  close(): void;
  text(start: number, end: number): void;
  comment(start: number, end: number): void;
  /** The attributes of `<html>`. */
  root(attributes: Attributes): void;
}

const [A, BODY, BUTTON, FOREIGN_OBJECT, HEAD, HTML, NOSCRIPT, OPTION, P, RP, SPAN, TABLE, TITLE] =
  'a body button foreignobject head html noscript option p rp span table title'.split(' ').map(tagNamed);

const CHARS_PER_STEP = 1 << 19;

/** Turns tokens into well-nested elements, supplying omitted end tags and ignoring stray ones much as a browser does. */
export class ElementStream implements Listener {
  private readonly source: string;
  private readonly sink: ElementSink;
  private readonly tokenizer: PageTokenizer;
  private readonly attributes: Attributes;
  private readonly isXml: boolean;
  private readonly stack: Tag[] = [];
  /** Inline elements whose end tag came while a block was open inside them; they close after it. */
  private readonly overdue: boolean[] = [];
  private readonly openCounts = new Uint16Array(TAG_COUNT);
  /** The depth of the element that the sink declined, or -1. */
  private declinedAt = -1;
  private foreignDepth = 0;
  /** Where the next end tag of each raw text element is, or -1. */
  private readonly endTags = new Map<Tag, { pattern: RegExp; foundAt: number }>();
  private tag: Tag = HTML;
  private pauseAt = CHARS_PER_STEP;
  private started = false;
  /** Such a script ran to the end of the page, so searching again would find nothing. */
  private hasOpenScript = false;

  constructor(source: string, sink: ElementSink) {
    this.source = source;
    this.sink = sink;
    this.attributes = new Attributes(source);
    this.isXml = source.startsWith('<?xml');
    this.tokenizer = new PageTokenizer(this, this.isXml);
  }

  /** Reads the next part of the source, and returns whether more is left. */
  step(): boolean {
    if (this.started) this.tokenizer.resume();
    else this.tokenizer.write(this.source);
    this.started = true;
    if (!this.tokenizer.running) return true;
    this.tokenizer.end();
    return false;
  }

  isInForeignContext(): boolean {
    return this.foreignDepth > 0 && this.openCounts[FOREIGN_OBJECT.id] === 0;
  }

  allowsCdata(): boolean {
    return this.isXml || this.foreignDepth > 0;
  }

  onopentagname(start: number, end: number): void {
    this.tag = tagAt(this.source, start, end);
    this.attributes.clear();
  }

  onattribname(start: number, end: number): void {
    this.attributes.readName(start, end);
  }

  onattribdata(start: number, end: number): void {
    this.attributes.readValue(start, end);
  }

  onopentagend(end: number): void {
    this.endStartTag(end, false);
  }

  onselfclosingtag(end: number): void {
    const { flags, meaning, name } = this.tag;
    // HTML ignores the slash, but an element left open that way would take the text after it out of sight.
    const wouldHide = meaning === 'unseen' && !(flags & RAW_TEXT) && name !== 'style';
    this.endStartTag(end, this.isXml || wouldHide || (flags & FOREIGN) !== 0 || this.isInForeignContext());
  }

  onclosetag(start: number, end: number): void {
    const tag = tagAt(this.source, start, end);
    const depth = this.stack.length - 1;
    if (depth >= 0 && this.stack[depth] === tag && tag !== BODY) this.popTo(depth);
    else this.endOutOfTurn(tag);
  }

  private endOutOfTurn(tag: Tag): void {
    // Browsers read on after these, and an unclosed `noscript` doesn't outlast the head.
    if (tag === BODY || tag === HTML) return;
    if (this.endElement(tag === HEAD ? NOSCRIPT : tag) || !(tag === P || tag.meaning === 'break')) return;
    this.attributes.clear();
    this.startElement(tag, true);
  }

  ontext(start: number, end: number): void {
    if (this.declinedAt < 0 && start >= 0) this.sink.text(start, end);
  }

  oncomment(start: number, end: number, endOffset: number): void {
    if (this.declinedAt < 0) this.sink.comment(start, end - endOffset);
  }

  oncdata(start: number, end: number, endOffset: number): void {
    this.ontext(start, end - endOffset);
  }

  onend(): void {
    this.popTo(0);
  }

  onattribend(): void {}
  onattribentity(): void {}
  ontextentity(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}

  private endStartTag(end: number, selfClosed: boolean): void {
    const { tag } = this;
    this.attributes.tagEnd = end + 1;
    if (!selfClosed && (tag.flags & RAW_TEXT || tag.meaning === 'script')) this.startRawText(tag, end);
    else this.startElement(tag, selfClosed);
    if (end >= this.pauseAt) this.pause(end);
  }

  private pause(position: number): void {
    this.pauseAt = position + CHARS_PER_STEP;
    this.tokenizer.pause();
  }

  private startRawText(tag: Tag, end: number): void {
    const isUnclosed = tag.meaning !== 'script' && !this.hasEndTag(tag, end);
    if (isUnclosed) this.tokenizer.cancelRawText();
    this.startElement(tag, isUnclosed && tag.meaning !== 'title');
    if (tag.meaning === 'script') this.skipWrittenScripts(end + 1);
  }

  /** In a script that opens with `<!--`, the end tag of a script that it writes does not end it. */
  private skipWrittenScripts(start: number): void {
    if (this.hasOpenScript || !this.source.slice(start, start + 60).includes('<!--')) return;
    const marks = /<!--|-->|<\/?script[\s/>]/gi;
    marks.lastIndex = start;
    let [inComment, inWritten, hasWritten] = [false, false, false];
    for (let mark = marks.exec(this.source); mark; mark = marks.exec(this.source)) {
      const [found] = mark;
      if (found === '<!--') inComment = true;
      else if (found === '-->') inComment = inWritten = false;
      else if (found[1] !== '/') inWritten = inComment;
      else if (inWritten) [inWritten, hasWritten] = [false, true];
      else {
        if (hasWritten) this.tokenizer.skipTo(mark.index);
        return;
      }
    }
    this.hasOpenScript = true;
  }

  private hasEndTag(tag: Tag, from: number): boolean {
    const search = this.endTags.get(tag) ?? { pattern: new RegExp(`</${tag.name}`, 'gi'), foundAt: 0 };
    this.endTags.set(tag, search);
    if (search.foundAt >= 0 && search.foundAt < from) {
      search.pattern.lastIndex = from;
      search.foundAt = search.pattern.exec(this.source)?.index ?? -1;
    }
    return search.foundAt >= 0;
  }

  private startElement(tag: Tag, selfClosed: boolean): void {
    if (this.openCounts[TITLE.id] > 0 && this.foreignDepth === 0) this.endElement(TITLE);
    if (tag === HTML) this.sink.root(this.attributes);
    if (tag === HTML || tag === HEAD || (tag === BODY && this.isOpen(BODY))) return;
    this.supplyEndTags(tag);
    const depth = this.stack.length;
    if (depth >= MAX_NESTING) {
      throw new Failure('too-large', `Elements nest more than ${MAX_NESTING} levels deep. Flatten the markup.`);
    }
    const wanted =
      this.declinedAt < 0 && this.sink.open(tag.flags & DRAWN && this.foreignDepth === 0 ? SPAN : tag, this.attributes);
    if (selfClosed || tag.flags & VOID) {
      if (wanted) this.sink.close();
      return;
    }
    if (!wanted && this.declinedAt < 0) this.declinedAt = depth;
    this.stack.push(tag);
    this.overdue[depth] = false;
    this.openCounts[tag.id]++;
    if (tag.flags & FOREIGN) this.foreignDepth++;
  }

  private supplyEndTags(tag: Tag): void {
    if (tag.flags & BLOCK) {
      // An HTML block ends an unclosed drawing or formula.
      if (tag !== FOREIGN_OBJECT) while (this.isInForeignContext()) this.pop();
      if (tag === BODY) this.endElement(NOSCRIPT);
      else if (tag !== NOSCRIPT && this.isOpen(P)) this.endParagraph();
      if (tag.flags & TABLE_PART) this.endTableParts(tag);
      else if (tag.meaning === 'item' || tag.meaning === 'term' || tag.meaning === 'definition') this.endItem(tag);
      else if (tag.meaning === 'heading' && this.stack.at(-1)?.meaning === 'heading') this.pop();
    } else if (tag === A || tag === BUTTON || tag === OPTION) {
      if (this.isOpen(tag)) this.endElement(tag);
    } else if (tag.meaning === 'reading' || tag === RP) {
      const top = this.stack.at(-1);
      if (top === RP || top?.meaning === 'reading') this.pop();
    }
  }

  // A link stays open across the blocks inside it, so its paragraph is left open too.
  private endParagraph(): void {
    let depth = this.stack.length - 1;
    while (!(this.stack[depth].flags & (BLOCK | BOUNDARY)) && this.stack[depth] !== A && this.stack[depth] !== BUTTON)
      depth--;
    if (this.stack[depth] === P) this.popTo(depth);
  }

  private endItem(tag: Tag): void {
    for (let depth = this.stack.length - 1; depth >= 0; depth--) {
      const { meaning, flags, name } = this.stack[depth];
      if (tag.meaning === 'item' ? meaning === 'item' : meaning === 'term' || meaning === 'definition') {
        this.popTo(depth);
        return;
      }
      if (flags & (BLOCK | BOUNDARY) && name !== 'div' && name !== 'p') return;
    }
  }

  private endTableParts(tag: Tag): void {
    if (!this.isOpen(TABLE)) return;
    const rank = tableRank(tag);
    let keep = this.stack.length;
    for (let depth = keep - 1; depth >= 0; depth--) {
      const open = this.stack[depth];
      if (open.meaning === 'template' || (tag === TABLE && open !== TABLE && open.flags & BOUNDARY)) return;
      if (open.flags & TABLE_PART && tableRank(open) >= rank) keep = depth;
      if (open === TABLE) break;
    }
    this.popTo(keep);
  }

  private endElement(tag: Tag): boolean {
    const { stack } = this;
    const endsAnyHeading = tag.meaning === 'heading';
    if (!endsAnyHeading && !this.isOpen(tag)) return false;
    let holdsBlock = false;
    for (let depth = stack.length - 1; depth >= 0; depth--) {
      const open = stack[depth];
      const matches =
        open === tag || (endsAnyHeading ? open.meaning === 'heading' : tag.id === 0 && open.name === tag.name);
      if (matches && !this.overdue[depth]) {
        if (holdsBlock && !(tag.flags & (BLOCK | BOUNDARY)) && depth !== this.declinedAt) this.overdue[depth] = true;
        else this.popTo(depth);
        return true;
      }
      if (open.flags & BOUNDARY && tag.meaning !== 'template') {
        if (!(tag.flags & TABLE_PART) || open === TABLE || open.meaning === 'template') return false;
      }
      if (open.flags & BLOCK) holdsBlock = true;
    }
    return false;
  }

  private isOpen(tag: Tag): boolean {
    return this.openCounts[tag.id] > 0;
  }

  private popTo(depth: number): void {
    const { stack } = this;
    while (stack.length > depth || (stack.length > 0 && this.overdue[stack.length - 1])) this.pop();
  }

  private pop(): void {
    const tag = this.stack.pop() as Tag;
    this.openCounts[tag.id]--;
    if (tag.flags & FOREIGN) this.foreignDepth--;
    if (this.declinedAt < 0) this.sink.close();
    else if (this.declinedAt === this.stack.length) this.declinedAt = -1;
  }
}

function tableRank({ meaning }: Tag): number {
  return meaning === 'table' ? 0 : meaning === 'cell' ? 3 : meaning === 'row' ? 2 : 1;
}
