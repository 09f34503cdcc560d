// The dates that a page gives to machines: JSON-LD, meta tags, microdata and its address.

import { metaText } from '../../model/declared-text.ts';
import type { Container, LinkedNode } from '../../model/document.ts';
import { valuesOf } from '../../model/linked-data.ts';
import { isoDate } from '../dates/calendar.ts';
import { isCatalogue } from './byline-layout.ts';
import { type DateRole, type DateVote, dayOf, roleInName } from './date-evidence.ts';
import { type PageContext, statesItsOwn } from './page-context.ts';

const DATE_META = /date|time|publi|modif|creat|issued|revis|lastmod/;
const PLAIN_DATE_META = /^(?:(?:dc|dcterms|sailthru|og|article|citation|pdate)[.:_])?date$/;
const NOT_THE_PAGES = /expir|video|image|event|price|current|build|cache|publisher$|creator|^last-modified$/;
const DATE_PROPERTY = /date(?:Published|Created|Modified)/i;
const MAX_PROPERTIES = 50;
const LATE_IN_UTC = /[T ][12]\d:[\d:.]+ ?(?:Z|UTC|GMT|\+00:?00)/;
const DAY_IN_PATH = /[/_-]((?:19|20)\d\d)(?:([-/_])(\d\d?)\2(\d\d?)|(\d\d)(\d\d))(?=[/_.-]|$)/;

const isInReview = ({ itemtype, parent }: Container): boolean =>
  /Review|Comment|Question|Answer/.test(itemtype) || (parent !== undefined && isInReview(parent));

export function declaredDates({ document, structure, selection, layout, language }: PageContext): DateVote[] {
  const { declared, format } = document;
  const votes: DateVote[] = [];
  const add = (written: unknown, source: DateVote['source'], role: DateRole | undefined, weight: number): void => {
    const value = dayOf(written, language);
    if (value) votes.push({ value, source, role, weight, inUtc: LATE_IN_UTC.test(String(written)) });
  };
  const addNode = (node: LinkedNode, weight: number): void => {
    add(valuesOf(node.datePublished ?? node.dateCreated)[0], 'json-ld', 'published', weight);
    add(valuesOf(node.dateModified)[0], 'json-ld', 'updated', weight);
  };
  for (const node of structure.linked.works) addNode(node, 5);
  for (const node of structure.linked.pages) addNode(node, 3);

  for (const [name, [value]] of declared.meta) {
    if (!DATE_META.test(name) || NOT_THE_PAGES.test(name)) continue;
    const role = roleInName(name);
    // A file's own stamp says when it was exported, so a date that it shows counts for more.
    if (format === 'pdf' || format === 'docx') {
      if (!role || value !== declared.meta.get('date')?.[0]) add(value, 'meta', role, 2);
    } else if (role || statesItsOwn(format)) add(value, 'meta', role ?? 'published', format === 'html' ? 4 : 8);
    else if (PLAIN_DATE_META.test(name)) add(value, 'meta', undefined, 3);
  }

  // The first of each kind is the page's, and later ones are its replies'. In a catalogue, all are its items',
  // unless it is one product, with one date.
  const dated = declared.properties.filter(({ itemprop }) => DATE_PROPERTY.test(itemprop));
  const seen = new Set<string>();
  const isProducts = selection.pageType === 'product' && dated.length === 1 && !isInReview(dated[0]);
  for (const element of dated.slice(0, isCatalogue(selection) && !isProducts ? 0 : MAX_PROPERTIES)) {
    const { itemprop, value } = element;
    if (seen.has(itemprop) || layout.isAboutOther(element)) continue;
    seen.add(itemprop);
    add(value, element.tag === 'time' ? 'time' : 'meta', roleInName(itemprop.toLowerCase()), 3.5);
  }

  const path = (document.url ?? declared.canonical ?? metaText(declared, 'og:url')).slice(0, 2000).split('?', 1)[0];
  const parts = DAY_IN_PATH.exec(path);
  if (parts)
    add(isoDate(Number(parts[1]), Number(parts[3] ?? parts[5]), Number(parts[4] ?? parts[6])), 'url', 'published', 2.5);
  return votes;
}
