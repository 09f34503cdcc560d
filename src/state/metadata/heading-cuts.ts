// A heading may hold more than the title: a kicker, a date, a badge, the site's name.

import { keyOf, separatorsIn } from '../../lang/titles.ts';
import { changedBlock, changedDocument } from '../../model/create.ts';
import { oneLine } from '../../model/declared-text.ts';
import type { Block, Container, Document, Mark, Range } from '../../model/document.ts';
import { namesOf } from '../../model/element-names.ts';
import type { SiteName } from '../../model/structure.ts';

/** A heading in two parts. Only a separator may belong to neither. */
export interface Cut {
  title: string;
  rest: string;
  /** The rest is the site's name, or its markup says that it is no part of the title. */
  isCertain: boolean;
  atElement: boolean;
}

const ASIDE_NAME =
  /kicker|eyebrow|overline|topline|roof|dachzeile|(?:sub|super|sur|pre)-?(?:title|head)|(?<![a-z])(?:label|badge|date|category|prefix|count)(?![a-z])/;
/** The page of an article that is spread over several: (1/3), （2/12ページ）. */
const PAGE_COUNTER = / ?[(（] ?\d\d? ?[/／] ?(?:\d|\d\d? ?(?:ページ|[页頁])) ?[)）]$/;
const MAX_CUTS = 6;

const isAside = (element: Container): boolean =>
  element.tag === 'time' || element.tag === 'button' || element.tag === 'small' || ASIDE_NAME.test(namesOf(element));

const withoutSeparators = (text: string): string =>
  oneLine(text).replace(/^[-–—|｜:/·•»] |(?: [-–—|｜/·•»]| ?[:：])$/g, '');

export const withoutCounter = (title: string): string => title.replace(PAGE_COUNTER, '') || title;

function cutsIn(text: string, marks: Mark[], site: SiteName): Cut[] {
  const cuts: Cut[] = [];
  const cutAt = ({ start, end }: Range, atElement: boolean, aside?: 'before' | 'after'): void => {
    const [before, after] = [text.slice(0, start), text.slice(end)].map(withoutSeparators);
    if (!keyOf(before) || !keyOf(after)) return;
    const isSigned = /[-–—|｜]/.test(text.slice(start, end)) && site.is(after);
    cuts.push(
      { title: before, rest: after, atElement, isCertain: isSigned || (aside === 'after' && !site.is(before)) },
      { title: after, rest: before, atElement, isCertain: aside === 'before' && after.length > before.length },
    );
  };
  for (const { start, end, element } of marks.slice(0, MAX_CUTS)) {
    if (start === 0) cutAt({ start: end, end }, true, isAside(element) ? 'before' : undefined);
    else if (start < text.length && end >= text.length)
      cutAt({ start, end: start }, true, isAside(element) ? 'after' : undefined);
  }
  const lineBreak = text.indexOf('\n');
  if (lineBreak > 0) cutAt({ start: lineBreak, end: lineBreak }, true);
  for (const separator of separatorsIn(text).slice(-MAX_CUTS)) cutAt(separator, false);
  return cuts;
}

export function cutsOf({ text, marks }: Block, site: SiteName): Cut[] {
  const title = withoutCounter(text);
  const cuts = cutsIn(title, marks, site);
  const counter = text.slice(title.length).trim();
  if (!counter) return cuts;
  const counted = cuts.map((cut) => ({ ...cut, rest: `${cut.rest} ${counter}` }));
  return [...counted, { title: oneLine(title), rest: counter, isCertain: true, atElement: false }];
}

/** Once the title has been lifted out of a heading, its other words stay in its place, as a plain line. */
export function withRest(document: Document, heading: Block, rest: string): Document {
  const line = changedBlock(heading, { kind: 'paragraph', level: 0, text: rest, spans: [], marks: [] });
  return changedDocument(document, { blocks: document.blocks.with(heading.index, line) });
}
