// Finds the statements and definitions of source code in any language, by its indentation.
import { countLineBreaks, WHOLE_DEFINITION } from '../../model/listing.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { definedName, holdsDefinitions, oneLineName } from './defined-name.ts';
import type { Member } from './members.ts';

/** Comments, decorators and attributes, which belong to the statement below them. */
const PREAMBLE = /^(?:#|\/[/*]|\*(?:[ /]|$)|--(?: |$)|;|% |@[\w.]+(?:\(.*\))?$|\[[A-Z].*\]$|template ?<.*>$)/;
/** Lines that go on with the statement above, although they are indented no further. */
const GOES_ON =
  /^(?:[)\]}>{]|<\/|(?:end|else|elif|elsif|except|finally|rescue|ensure|catch|where|when|fi|done|esac|do|then)\b(?! ?[=.(:]\S))/;
/** Labels, which stand left of the code that they are in. */
const LABEL = /^\w+:$/;
const HERE_DOCUMENT = /<<[<~-]?["']?([A-Z_]+)["']?(?:[);,]*$| [|>])/;
/** Files with no nesting, and the lines that open their sections. */
const HEADERS: Record<string, RegExp> = {
  ini: /^\[\[?([^[\]\n]+)\]/gm,
  toml: /^\[\[?([^[\]\n]+)\]/gm,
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

/** Positions among the lines. `head` is its first line of code, below any comments and decorators. */
interface Statement {
  first: number;
  head: number;
  end: number;
}

/** What ends the string or here-document that the line leaves open. */
function closerOf(line: string, language: string): string | undefined {
  const quotes = /^(?:go|[jt]sx?)$/.test(language) && /(?:^|[\s=(\w])`/.test(line) ? ['`'] : ['"""', "'''"];
  return quotes.find((quote) => line.split(quote).length % 2 === 0) ?? HERE_DOCUMENT.exec(line)?.[1];
}

/** The lines that are not blank. */
function linesOf(text: string, language: string): Line[] {
  const lines: Line[] = [];
  const hasLabels = language !== 'make' && language !== 'python';
  let closer: string | undefined;
  for (const { 0: line, 1: indent, index } of text.matchAll(/^([ \t]*)\S[^\n]*/gm)) {
    const code = line.slice(indent.length, indent.length + LONGEST_LINE).trimEnd();
    const isCode = !closer && !(hasLabels && LABEL.test(code));
    lines.push({ start: index, end: index + line.length, indent: indent.length, code: isCode ? code : '' });
    if (closer) closer = code.split(closer).length % 2 === 0 ? undefined : closer;
    else if (!PREAMBLE.test(code)) closer = closerOf(code, language);
  }
  return lines;
}

/** Each of the least indented lines from `from` up to `to` starts one. */
function statementsOf(lines: Line[], from: number, to: number): Statement[] {
  const statements: Statement[] = [];
  const touchesAbove = (at: number): boolean => lines[at - 1].end + 1 === lines[at].start;
  for (let at = from, margin = Infinity; at < to; at++) {
    const { code, indent } = lines[at];
    if (!code || indent > margin || PREAMBLE.test(code) || GOES_ON.test(code)) continue;
    margin = indent;
    const last = statements.at(-1);
    const above = last && touchesAbove(at) ? lines[last.head].code : '';
    const isUnderReturnType = last?.head === at - 1 && /^[\w *]+$/.test(above) && /^\w+ ?\(/.test(code);
    if (last && (isUnderReturnType || /^@[\w.]+\(/.test(above))) {
      last.head = at;
      continue;
    }
    let first = at;
    while (first > (last ? last.head + 1 : from) && touchesAbove(first) && PREAMBLE.test(lines[first - 1].code))
      first--;
    if (last) last.end = first;
    statements.push({ first, head: at, end: to });
  }
  // The comments after a statement, and the closers of the one around it, are not its own.
  for (const statement of statements) {
    const margin = lines[statement.head].indent;
    const isForeign = ({ code, indent }: Line): boolean =>
      code !== '' && (indent < margin || (indent <= margin + 1 && PREAMBLE.test(code)));
    while (statement.end - 1 > statement.head && isForeign(lines[statement.end - 1])) statement.end--;
  }
  return statements;
}

/** The last line before the body, since a signature may run over several. */
function openingOf(lines: Line[], { head, end }: Statement): number {
  const { code, indent } = lines[head];
  let last = head;
  if (/[(,<]$/.test(code)) {
    const endsSignature = (line: Line): boolean => line.indent <= indent || /\)[^()]*[{:]$/.test(line.code);
    do last++;
    while (last < end && !endsSignature(lines[last]));
  } else if (lines[head + 1]?.code === '{') last++;
  return last < end - 1 ? last : head;
}

function definitionsIn(lines: Line[], from: number, to: number, depth: number, deadline: Deadline): Member[] {
  deadline.check();
  return statementsOf(lines, from, to).map((statement) => {
    const { first, head, end } = statement;
    const { code } = lines[head];
    const range = { start: lines[first].start, end: lines[end - 1].end };
    const opening = openingOf(lines, statement);
    const name = end > head + 1 ? definedName(code, lines[opening].code, depth === 0) : oneLineName(code);
    const opens = range.end - range.start > WHOLE_DEFINITION || (name !== undefined && holdsDefinitions(code));
    const members = opens && depth < MAX_DEPTH ? definitionsIn(lines, opening + 1, end, depth + 1, deadline) : [];
    return { ...range, name, isSection: true, members };
  });
}

export function codeMembers(text: string, language: string, deadline: Deadline): Member[] {
  if (countLineBreaks(text, 0, text.length) > MAX_LINES) return [];
  const headers = Array.from(HEADERS[language] ? text.matchAll(HEADERS[language]) : []);
  if (headers.length === 0) {
    const lines = linesOf(text, language);
    return definitionsIn(lines, 0, lines.length, 0, deadline);
  }
  return headers.map(({ 1: name, index }, at) => {
    const end = headers[at + 1]?.index ?? text.length;
    return { start: index, end, name: name.slice(0, LONGEST_LINE), isSection: true, members: [] };
  });
}
