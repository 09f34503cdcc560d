// Parses Markdown into leaf blocks with markdown-it: the kind, source lines and group of each.

import MarkdownIt, { type Env, type StateBlock, type Token } from 'markdown-it';
import { createGroup } from '../../model/create.ts';
import type { Group } from '../../model/document.ts';
import { checkCount } from '../../model/limits.ts';
import { Failure } from '../../model/warnings.ts';
import type { Deadline } from '../../runtime/deadline.ts';

export interface Leaf {
  kind: 'heading' | 'paragraph' | 'row' | 'code' | 'html' | 'reference' | 'mark';
  /** Source lines, `first` up to `end`. */
  first: number;
  end: number;
  group: Group | undefined;
  /** The source without block markers: one part per cell of a row, else just one. */
  parts: string[];
  /** A heading's level, or a fence's info string. */
  info: string;
}

export interface ParsedLeaves {
  leaves: Leaf[];
  /** Holds the link definitions, for the inline pass. */
  env: Env;
}

/** Lower than for HTML, since markdown-it recurses. */
const MAX_NESTING = 500;

const GROUPS: Record<string, Group['kind']> = {
  ul: 'list',
  ol: 'list',
  li: 'item',
  blockquote: 'quote',
  table: 'table',
};
const LEAVES: Record<string, Leaf['kind']> = {
  heading_open: 'heading',
  paragraph_open: 'paragraph',
  tr_open: 'row',
  fence: 'code',
  code_block: 'code',
  html_block: 'html',
  reference_definition: 'reference',
  hr: 'mark',
};

export function parseLeaves(text: string, deadline: Deadline): ParsedLeaves {
  const parsed: ParsedLeaves = { leaves: [], env: {} };
  // Past its own limit markdown-it skips the rest without a word, so ours must come first.
  const parser = new MarkdownIt({ html: true, maxNesting: Number.POSITIVE_INFINITY });
  parser.block.ruler.before('table', 'limits', (state) => {
    deadline.check();
    if (state.level > MAX_NESTING) {
      throw new Failure('too-large', `The Markdown nests more than ${MAX_NESTING} levels deep. Flatten it first.`);
    }
    // Tokens take many times the memory of their source, so they are dropped between top-level blocks.
    if (state.level === 0) collect(state.tokens.splice(0), parsed.leaves);
    checkCount('blocks', parsed.leaves.length);
    return false;
  });
  parser.block.State = withLightCells(parser.block.State, deadline);
  const tokens: Token[] = [];
  parser.block.parse(text, parser, parsed.env, tokens);
  collect(tokens, parsed.leaves);
  return parsed;
}

/** A table is parsed in one step, so its rows are counted as they come, and the tags of its cells are not kept. */
function withLightCells(State: typeof StateBlock, deadline: Deadline): typeof StateBlock {
  let [rows, cells] = [0, 0];
  return class extends State {
    override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
      const token = super.push(type, tag, nesting);
      if (tag === 'td' || type === 'tr_close') this.tokens.pop();
      if (type === 'td_open') checkCount('cells', ++cells);
      if (type === 'tr_open') checkCount('blocks', ++rows);
      if (type === 'tr_open' && rows % 1024 === 0) deadline.check();
      if (type === 'paragraph_open') checkCount('elements', this.tokens.length);
      return token;
    }
  };
}

function collect(tokens: Token[], leaves: Leaf[]): void {
  let group: Group | undefined;
  /** The next number of each open list; NaN for bullets. */
  const numbers: number[] = [];
  for (const [index, token] of tokens.entries()) {
    const [first, end] = token.map ?? [0, 0];
    const kind = LEAVES[token.type];
    const groupKind = GROUPS[token.tag];
    if (token.type === 'inline') {
      leaves[leaves.length - 1].parts.push(token.content);
    } else if (kind) {
      const info = kind === 'heading' ? token.tag[1] : token.info;
      const isHeader = tokens[index - 1]?.type === 'thead_open';
      leaves.push({
        kind,
        first,
        end: isHeader ? end + 1 : end,
        group,
        parts: token.nesting ? [] : [token.content],
        info,
      });
    } else if (groupKind && token.nesting < 0) {
      if (groupKind === 'list') numbers.pop();
      group = group?.parent;
    } else if (groupKind) {
      if (groupKind === 'list') numbers.push(token.tag === 'ol' ? Number(token.attrGet('start') ?? 1) : Number.NaN);
      const number = groupKind === 'item' ? numbers[numbers.length - 1]++ : undefined;
      group = createGroup(groupKind, group, number === undefined ? '' : Number.isNaN(number) ? '-' : `${number}.`);
      const isEmpty = tokens[index + 1].nesting < 0;
      if (isEmpty) leaves.push({ kind: 'mark', first, end: first + 1, group, parts: [''], info: '' });
    }
  }
}
