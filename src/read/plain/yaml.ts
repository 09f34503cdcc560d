// Finds the documents, keys and list items of YAML.
import { CST, Lexer } from 'yaml';
import type { Deadline } from '../../runtime/deadline.ts';
import { KeyTree } from './keys.ts';
import type { Member } from './members.ts';

/** The lexer, unlike the parser, keeps no values, expands no aliases, and goes on past a template's syntax. */
export function yamlMembers(text: string, deadline: Deadline): Member[] {
  const tree = new KeyTree(text);
  /** How far each open member is indented. A list may stand in the column of its key, so items count a half more. */
  const indents: number[] = [];
  let [offset, lineStart, lastEnd, flowDepth, count, documents] = [0, 0, 0, 0, 0, 0];
  /** Where the comments right above this line start, and where the line's key would. */
  let commentStart: number | undefined;
  let keyStart: number | undefined;
  let keyEnd = 0;
  let key = '';
  let isScalar = false;

  const closeFrom = (indent: number): void => {
    for (; indents.length > 0 && indents[indents.length - 1] >= indent; indents.pop()) tree.close(lastEnd);
  };
  const open = (start: number, isItem: boolean, end: number): void => {
    const indent = start - lineStart + (isItem ? 0.5 : 0);
    closeFrom(indent);
    if (indents.length === 0) {
      tree.open(commentStart ?? start, `document ${++documents}`);
      indents.push(-1);
    }
    tree.open(commentStart ?? start, isItem ? undefined : key);
    indents.push(indent);
    commentStart = undefined;
    lastEnd = end;
  };

  for (const token of new Lexer().lex(text)) {
    if (count++ % 65_536 === 0) deadline.check();
    const type: string | null = isScalar ? 'text' : CST.tokenType(token);
    isScalar = type === 'scalar';
    if (type === 'flow-error-end') flowDepth = 0;
    if (isScalar || type === 'doc-mode' || type === 'flow-error-end') continue;
    const end = offset + token.length;
    if (type === 'doc-start') {
      closeFrom(-1);
      commentStart = offset;
    } else if (type === 'comment' && lastEnd <= lineStart && keyStart === undefined) commentStart ??= offset;
    else if (type === 'seq-item-ind' && flowDepth === 0) open(offset, true, end);
    else if (type === 'map-value-ind' && flowDepth === 0 && keyStart !== undefined) {
      open(keyStart, false, end);
      keyStart = undefined;
    } else if (type !== 'space' && type !== 'newline') {
      if (type?.startsWith('flow-')) flowDepth = Math.max(0, flowDepth + (type.endsWith('start') ? 1 : -1));
      keyStart ??= offset;
      key = token.replace(/^(["'])(.*)\1$/, '$2');
      keyEnd = end;
    }
    if (token.includes('\n')) {
      // Only now is it known that the line's last text was a value, and no key.
      if (keyStart !== undefined) [lastEnd, commentStart] = [keyEnd, undefined];
      keyStart = undefined;
      lineStart = offset + token.lastIndexOf('\n') + 1;
    }
    offset = end;
  }
  return tree.finish();
}
