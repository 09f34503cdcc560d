// The names that a page shows as its authors.
import type { Block, Container } from '../../model/document.ts';
import { namesOf } from '../../model/element-names.ts';
import type { BylineLayout } from './byline-layout.ts';
import { type BylineReader, looksLikeName, namesJob } from './byline-reader.ts';
import type { PageContext } from './page-context.ts';
import type { Vote } from './votes.ts';

const AUTHOR_CLASS = /author(?!i[stz])|autor(?![a-z]{3})|byline|writer|user-?name|creator|(?:^|\s)poster(?:$|\s)/;
const NOT_THE_NAME = /bio|desc|date|time|role|job|position|avatar|image|photo|label|social|title/;
const PROFILE_LINK =
  /\/(?:authors?|autor(?:en)?|auteur|writers?|contributors?|profiles?|users?|u|members?|people|staff)\/(?!log|sign|reg(?:ist|[_/-]|$)|join|entry|new\b|account|subscri|mypage)[^/]|member(?:list)?\.php/;
const OTHER_CREDIT =
  /(?:reviewed|edited|checked|photo\w*|images?|illustrat\w+|translated|powered|sponsored|sort|filter|shop|sold|verified|approved|reply|post) by/i;
const PLAIN_CREDIT = /^(?:(?:written|text|words) by\b|by:|(?:authors?|autor(?:in)?|著者|執筆者?) ?[:：])/i;
const BARE_NAME = /^[^\s\d]{2,20}(?: [^\s\d]{1,20}){1,2}$/;
const LONGEST_BYLINE = 200;
const MAX_BYLINES = 3;
const MAX_CREDITS = 20;

function marksAuthor(element: Container): boolean {
  if (element.rel.includes('author')) return true;
  const names = namesOf(element);
  return AUTHOR_CLASS.test(names) && !NOT_THE_NAME.test(names);
}

const wrapsAuthor = (element: Container | undefined): boolean =>
  element !== undefined && element.end - element.first < 4 && marksAuthor(element);

export class Bylines {
  private readonly blocks: Block[];
  private readonly visible: Uint8Array;
  private readonly layout: BylineLayout;
  private readonly reader: BylineReader;

  constructor({ document, selection, layout }: PageContext, reader: BylineReader) {
    this.blocks = document.blocks;
    this.visible = selection.visible;
    this.layout = layout;
    this.reader = reader;
  }

  /** The names in the first few bylines among these blocks. Each byline counts for less than the one before. */
  among(lines: Block[]): Vote[] {
    const votes: Vote[] = [];
    let found = 0;
    for (const block of lines) {
      const shown = block.text.length <= LONGEST_BYLINE ? this.namesIn(block) : [];
      if (shown.length === 0 || this.creditsOther(block)) continue;
      for (const vote of shown) votes.push({ ...vote, weight: vote.weight / (1 + found / 2) });
      if (++found === MAX_BYLINES) break;
    }
    return votes;
  }

  /** A name that stands alone by the headline is the author's if the page goes on to say what that person does. */
  introduced(): Vote[] {
    const { blocks, visible, layout } = this;
    const isIntroduced = (opening: string): boolean =>
      blocks.some(
        ({ index, text }) =>
          text.startsWith(opening) &&
          index > layout.opening &&
          visible[index] &&
          namesJob(text.slice(0, LONGEST_BYLINE)),
      );
    return layout.head
      .slice(0, 10)
      .filter(
        ({ text, level }) => level !== 2 && BARE_NAME.test(text) && looksLikeName(text) && isIntroduced(`${text} is `),
      )
      .map(({ text }) => ({ value: text, source: 'biography', weight: 2.2 }));
  }

  /** Far from the headline, only words that leave no doubt will do. */
  credited(): Vote[] {
    const { blocks, visible } = this;
    const credits = blocks.filter(
      ({ index, text, kind }) => visible[index] && kind !== 'code' && PLAIN_CREDIT.test(text),
    );
    return this.among(credits.slice(0, MAX_CREDITS));
  }

  private creditsOther({ container, text, index }: Block): boolean {
    const before = this.blocks[index - 1]?.text.slice(-14) ?? '';
    return this.layout.isAboutOther(container) || OTHER_CREDIT.test(text.slice(0, 24)) || OTHER_CREDIT.test(before);
  }

  private namesIn({ text, marks, spans, container, index, level }: Block): Vote[] {
    const votes: Vote[] = [];
    const add = (written: string, source: string, weight: number): void => {
      const value = this.reader.nameIn(written);
      // A user name has no capital, so markup has to vouch for it.
      const mayBeHandle = source !== 'label' || spans.length > 0;
      if (value && (looksLikeName(value) || (mayBeHandle && /^[\w.-]+$/.test(value))))
        votes.push({ value, source, weight });
    };
    const labelled = this.reader.afterLabel(text);
    const next = this.visible[index + 1] ? this.blocks[index + 1].text : '';
    if (labelled) add(labelled, 'label', level === 2 ? 1 : 2.6);
    else if (labelled === '' && next.length <= LONGEST_BYLINE) add(next, 'label', 2.6);

    const profile = spans.find(({ href, start, end }) => end > start + 1 && href && PROFILE_LINK.test(href));
    if (profile) add(text.slice(profile.start, profile.end), 'link', 2.45);

    const mark = marks.findLast(({ element, start, end }) => end > start + 1 && marksAuthor(element));
    if (mark) add(text.slice(mark.start, mark.end), 'markup', 2.4);
    else if (marksAuthor(container) || wrapsAuthor(container.parent)) add(text, 'markup', 2.2);
    return votes;
  }
}
