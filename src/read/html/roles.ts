// Finds the tag that a `div` or `span` acts as (a table, list or heading), from its ARIA role or its display.
import type { Container } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { CELL, LOWERED, RAISED, ROW, TABLE } from './class-traits.ts';
import { BLOCK, type Tag, tagNamed } from './tags.ts';

const STAND_INS = new Map(
  Object.entries({
    table: 'table',
    grid: 'table',
    treegrid: 'table',
    row: 'tr',
    'table-row': 'tr',
    cell: 'td',
    gridcell: 'td',
    'table-cell': 'td',
    columnheader: 'th',
    rowheader: 'th',
    list: 'ul',
    listitem: 'li',
    tab: 'div',
    block: 'div',
    'list-item': 'div',
  }).map(([name, tag]) => [name, tagNamed(tag)]),
);

const BY_TRAIT: [trait: number, tag: Tag][] = [
  [TABLE, tagNamed('table')],
  [ROW, tagNamed('tr')],
  [CELL, tagNamed('td')],
  [RAISED, tagNamed('sup')],
  [LOWERED, tagNamed('sub')],
];
const STANDS_IN = BY_TRAIT.reduce((all, [trait]) => all | trait, 0);

/** The tag that an element behaves as. */
export function actingTag(tag: Tag, element: Container, display: string, traits: number, attributes: Attributes): Tag {
  // Doxygen's pages have no other headline.
  if (element.parent?.className === 'headertitle' && element.className === 'title') return tagNamed('h1');
  return element.role || display || traits & STANDS_IN ? standIn(tag, element.role, display, traits, attributes) : tag;
}

function standIn(tag: Tag, role: string, display: string, traits: number, attributes: Attributes): Tag {
  if (tag.meaning !== 'plain' || tag.name === 'noscript') return tag;
  if (role === 'heading') return tagNamed(`h${/^[1-6]$/.exec(attributes.written(Attribute.level)) ?? 2}`);
  const acting = STAND_INS.get(role) ?? STAND_INS.get(display);
  if (acting) return acting.meaning === 'plain' && tag.flags & BLOCK ? tag : acting;
  const named = BY_TRAIT.find(([trait]) => traits & trait)?.[1];
  // A class name alone doesn't turn an inline element into a block, or the reverse.
  return named && (named.flags & BLOCK) === (tag.flags & BLOCK) ? named : tag;
}
