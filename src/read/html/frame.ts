// The state that the reader keeps for each open element.
import type { BlockKind, Container, Mark } from '../../model/document.ts';
import { KEEPS_LINES } from './class-traits.ts';
import type { Grouping } from './lists.ts';
import type { OpenTable } from './table.ts';
import type { Tag } from './tags.ts';
import type { TextRun } from './text-run.ts';

/** An open element: what its text inherits, and what is left to do when it ends. */
export interface Frame extends Grouping {
  element: Container;
  parent: Frame | undefined;
  tag: Tag;
  traits: number;
  isBlock: boolean;
  /** It only styles text, so it may well split a word. */
  isStyling: boolean;
  /** A price that screen readers are told to skip. */
  isDrawn: boolean;
  /** Words stand directly in it, so the inline elements among them are parts of a sentence. */
  hasText: boolean;
  /** It is a shadow host whose children go into slots. */
  hasSlots: boolean;

  kind: BlockKind;
  level: number;
  hiddenBy: Container | undefined;
  table: OpenTable | undefined;
  keepsLines: boolean;
  inHeadline: boolean;
  inPageLink: boolean;
  inControl: boolean;

  openedSpans: number;
  mark: Mark | undefined;
  /** The run that a hidden inline element interrupted. */
  interrupted: TextRun | undefined;
}

export function createFrame(element: Container, tag: Tag, traits: number, parent?: Frame): Frame {
  return {
    element,
    parent,
    tag,
    traits,
    isBlock: false,
    isStyling: false,
    isDrawn: false,
    hasText: false,
    hasSlots: false,
    group: parent?.group,
    list: parent?.list,
    kind: parent ? parent.kind : 'paragraph',
    level: parent ? parent.level : 0,
    hiddenBy: parent?.hiddenBy,
    table: parent?.table,
    keepsLines: (traits & KEEPS_LINES) !== 0 || (parent?.keepsLines ?? false),
    inHeadline: parent ? parent.inHeadline : false,
    inPageLink: parent ? parent.inPageLink : false,
    inControl: parent ? parent.inControl : false,
    openedSpans: 0,
    mark: undefined,
    interrupted: undefined,
  };
}
