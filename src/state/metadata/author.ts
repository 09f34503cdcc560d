// Weighs the authors that a page declares against those in its byline.

import { keyOf } from '../../lang/titles.ts';
import { plainText } from '../../model/declared-text.ts';
import type { Document } from '../../model/document.ts';
import type { OwnLinkedData } from '../../model/structure.ts';
import { isCatalogue } from './byline-layout.ts';
import { BylineReader, givenNameFirst } from './byline-reader.ts';
import { Bylines } from './bylines.ts';
import { type PageContext, statesItsOwn } from './page-context.ts';
import { elect, type Vote } from './votes.ts';

const AUTHOR_META = [
  'author',
  'article:author',
  'og:author',
  'dc.creator',
  'dcterms.creator',
  'parsely-author',
  'sailthru.author',
];
const MAX_NAMES = 30;
const QUORUM = 2;
/** With this much declared weight behind a name, the byline isn't read. */
const CERTAINTY = 4;
/** On a shop's or an index's page, a lone name is that of a reviewer, an item's author or whoever built the site. */
const CATALOGUE_QUORUM = 4;

function declaredAuthors({ declared, format }: Document, linked: OwnLinkedData, reader: BylineReader): Vote[] {
  const votes: Vote[] = [];
  const add = (written: string[], source: string, weight: number): void => {
    const names = new Set(written.slice(0, MAX_NAMES).flatMap((text) => reader.nameIn(text) ?? []));
    if (names.size > 0) votes.push({ value: [...names].join(', '), source, weight });
  };
  const named = (name: string): string[] => declared.meta.get(name)?.slice(0, MAX_NAMES).map(plainText) ?? [];
  for (const node of linked.works) add(linked.namesIn(node.author ?? node.creator), 'json-ld', 4);
  for (const node of linked.pages) add(linked.namesIn(node.author), 'json-ld', 2);
  add(named('citation_author').map(givenNameFirst), 'meta', 8);
  for (const name of AUTHOR_META) add(named(name), 'meta', statesItsOwn(format) ? 8 : 2.5);
  return votes;
}

export function findAuthor(context: PageContext): string | undefined {
  const { document, selection, layout, language } = context;
  const { linked, site } = context.structure;
  const reader = BylineReader.of(language);
  const bylines = new Bylines(context, reader);
  const declared = declaredAuthors(document, linked, reader);
  const isPerson = ({ value }: Vote): boolean => !site.is(value);
  const personIn = (named: Vote[], quorum = QUORUM) => elect(named.filter(isPerson), quorum, keyOf);
  const certain = personIn(declared, CERTAINTY);
  if (certain) return certain.value;

  const votes = [...declared, ...bylines.among(layout.head)];
  if (isCatalogue(selection)) return elect(votes, CATALOGUE_QUORUM, keyOf)?.value;

  // The site itself is the author only if no one else is.
  const person =
    personIn(votes) ??
    personIn(bylines.introduced()) ??
    personIn(bylines.among(layout.foot)) ??
    personIn(bylines.credited());
  return (person ?? elect(votes, QUORUM, keyOf))?.value;
}
