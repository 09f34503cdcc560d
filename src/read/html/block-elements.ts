// What block-level elements mean for the text inside them.

import type { Block } from '../../model/document.ts';
import type { Attributes } from './attributes.ts';
import { SECTION_LIST } from './class-traits.ts';
import type { Frame } from './frame.ts';
import { closeList, enterGroup } from './lists.ts';
import { OpenTable } from './table.ts';

function setKind(frame: Frame, kind: Frame['kind']): void {
  frame.kind = kind;
  frame.inHeadline = kind === 'heading' || kind === 'term';
}

/** Javadoc wraps each section of a page in a list item. */
const holdsSections = ({ source, tagEnd }: Attributes): boolean =>
  /^[^<]*(?:<!--[^>]*>\s*)*<li(?: class="blockList"|>\s*<section)/.test(source.slice(tagEnd, tagEnd + 300));

export function openBlockElement(frame: Frame, parent: Frame, attributes: Attributes, blocks: Block[]): void {
  const { element, tag } = frame;
  // Paragraphs and lists inside a heading mean that its end tag was forgotten.
  if (parent.inHeadline) setKind(frame, 'paragraph');
  switch (tag.meaning) {
    case 'heading':
      setKind(frame, 'heading');
      // Doxygen gives a member the level of its group.
      frame.level = element.className === 'memtitle' ? 3 : tag.name.charCodeAt(1) - 48;
      break;
    case 'summary':
      setKind(frame, 'term');
      break;
    case 'term':
    case 'definition':
      setKind(frame, tag.meaning);
      enterGroup(frame, attributes, undefined);
      break;
    case 'list':
    case 'item':
    case 'definitions':
    case 'quote':
      setKind(frame, 'paragraph');
      if (tag.meaning === 'list' && frame.traits & SECTION_LIST && !holdsSections(attributes))
        frame.traits &= ~SECTION_LIST;
      if (tag.meaning === 'list' ? frame.traits & SECTION_LIST : tag.meaning === 'item' && parent.traits & SECTION_LIST)
        break;
      // An item that is not displayed takes no number.
      if (element.hiding !== 'undisplayed' || tag.meaning !== 'item')
        enterGroup(frame, attributes, blocks.at(-1)?.group);
      break;
    case 'table':
      frame.table = new OpenTable(element, frame.group, frame.table, blocks);
      break;
    case 'row':
      frame.table?.openRow(element, frame.hiddenBy);
      break;
    case 'cell':
      frame.table?.openCell(element, tag.name === 'th', attributes, parent.hiddenBy);
      break;
  }
}

export function closeBlockElement(frame: Frame, parent: Frame, lastTable: OpenTable | undefined): void {
  const { meaning } = frame.tag;
  if (frame.list && frame.list !== parent.list && meaning !== 'item') closeList(frame.list);
  else if (meaning === 'cell') frame.table?.closeCell(frame.element);
  else if (meaning === 'row') frame.table?.closeRow(frame.element);
  else if (meaning === 'table') frame.table?.close(lastTable);
}
