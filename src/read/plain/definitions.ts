// Finds the statements and definitions of source code in any language, by its indentation.
import { countLineBreaks, WHOLE_DEFINITION } from '../../model/listing.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { definedName, holdsDefinitions } from './defined-name.ts';
import type { Member } from './members.ts';

/** Comments, decorators and attributes, which belong to the statement below them. */
const PREAMBLE = /^(?:#|\/[/*]|\*(?:[ /]|$)|--(?: |$)|;|% |@[\w.]+(?:\(.*\))?$|\[[A-Z].*\]$|template ?<.*>$)/;
/** Lines that go on with the statement above, although they are indented no further. */
const GOES_ON =
  /^(?:[)\]}>{]|<\/|(?:end|else|elif|elsif|except|finally|rescue|ensure|catch|where|when|fi|done|esac|do|then)\b(?! ?[=.(:]\S))/;
/** Labels, which stand left of the code that they are in. */
const LABEL = /^\w+:$/;
/** Files with no nesting, and the lines that open their sections. */
const HEADERS: Record<string, RegExp> = {
  ini: /^\[+([^\]\n]+)\]/gm,
  toml: /^\[+([^\]\n]+)\]/gm,
  diff: /^diff .* (?:b\/)?(\S+)$/gm,
  latex: /^\\(?:chapter|(?:sub)*section)\*?\{([^}\n]+)/gm,
};
/** A longer file is generated, and is not searched for definitions. */
const MAX_LINES = 300_000;
const MAX_DEPTH = 8;
const LONGEST_LINE = 400;

interface Line {
  start: number;
  end: number;
  indent: number;
  /** Its start, without the indent. Empty for a line that can start no statement. */
  code: string;
}

/** The lines that are not blank. */
function linesOf(text: string, language: string): Line[] {
  const lines: Line[] = [];
  let isInString = false;
  for (const { 0: line, 1: indent, index } of text.matchAll(/^([ \t]*)\S[^\n]*/gm)) {
    const code = line.slice(indent.length, LONGEST_LINE).trimEnd();
    const isLabel = language !== 'make' && language !== 'python' && LABEL.test(code);
    lines.push({
      start: index,
      end: index + line.length,
      indent: indent.length,
      code: isInString || isLabel ? '' : code,
    });
    if (line.split(/"""|'''/).length % 2 === 0) isInString = !isInString;
  }
  return lines;
}

/** The least indented lines from `from` up to `to` each start one. `head` is its first line of code. */
function statementsOf(lines: Line[], from: number, to: number): { first: number; head: number; end: number }[] {
  const statements: { first: number; head: number; end: number }[] = [];
  let margin = Infinity;
  for (let at = from; at < to; at++) {
    const { code, indent } = lines[at];
    if (!code || indent > margin || PREAMBLE.test(code) || GOES_ON.test(code)) continue;
    margin = indent;
    const last = statements.at(-1);
    const touches = (line: number): boolean => lines[line].end + 1 === lines[line + 1].start;
    // A decorator of several lines, or a return type on a line of its own.
    const above = last && touches(at - 1) ? lines[last.head].code : '';
    if (
      last &&
      (/^@[\w.]+\(/.test(above) || (last.head === at - 1 && /^[\w *]+$/.test(above) && /^\w+ ?\(/.test(code)))
    ) {
      last.head = at;
      continue;
    }
    let first = at;
    while (first > (last ? last.head + 1 : from) && touches(first - 1) && PREAMBLE.test(lines[first - 1].code)) first--;
    if (last) last.end = first;
    statements.push({ first, head: at, end: to });
  }
  // Comments and closers after a statement's last line, at or left of the margin, are not its own.
  for (const statement of statements) {
    const { indent } = lines[statement.head];
    const isForeign = (line: Line) => line.indent < indent || (line.indent <= indent + 1 && PREAMBLE.test(line.code));
    while (statement.end - 1 > statement.head && lines[statement.end - 1].code && isForeign(lines[statement.end - 1]))
      statement.end--;
  }
  return statements;
}

function definitionsIn(lines: Line[], from: number, to: number, depth: number, deadline: Deadline): Member[] {
  deadline.check();
  return statementsOf(lines, from, to).map(({ first, head, end }) => {
    const { code, indent } = lines[head];
    const range = { start: lines[first].start, end: lines[end - 1].end };
    // A signature may run over several lines, and its body starts after the last of them.
    let body = head + 1;
    if (/[(,<]$/.test(code))
      while (body < end && lines[body].indent > indent && !/\)[^()]*[{:]$/.test(lines[body].code)) body++;
    if (body < end && (body > head + 1 || lines[body].code === '{')) body++;
    const name = end > head + 1 || first < head ? definedName(code, lines[body - 1].code, depth === 0) : undefined;
    const opens = range.end - range.start > WHOLE_DEFINITION || (name !== undefined && holdsDefinitions(code));
    const inner = body < end ? body : head + 1;
    const members = opens && depth < MAX_DEPTH ? definitionsIn(lines, inner, end, depth + 1, deadline) : [];
    return { ...range, name, isSection: true, members };
  });
}

export function codeMembers(text: string, language: string, deadline: Deadline): Member[] {
  const headers = Array.from(HEADERS[language] ? text.matchAll(HEADERS[language]) : []);
  if (headers.length === 0) {
    if (countLineBreaks(text, 0, text.length) > MAX_LINES) return [];
    const lines = linesOf(text, language);
    return definitionsIn(lines, 0, lines.length, 0, deadline);
  }
  return headers.map(({ 1: name, index }, at) => {
    const end = headers[at + 1]?.index ?? text.length;
    return { start: index, end, name: name.slice(0, LONGEST_LINE), isSection: true, members: [] };
  });
}
