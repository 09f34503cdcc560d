// The title, author, dates and language in the YAML or TOML at the top of a Markdown file.
import type { Declared } from '../../model/document.ts';

type Yaml = typeof import('yaml');
type Entry = [key: string, value: unknown];

const FRONT_MATTER =
  /^(?:---[ \t]*\n(?=(?:#.*\n|\n)*["']?[\w.-]+["']? ?:)[\s\S]*?\n(?:---|\.\.\.)|\+\+\+[ \t]*\n[\s\S]*?\n\+\+\+)[ \t]*(?=\n|$)/;
const ENTRY = /^["']?([\w.-]+)["']? *[:=](.*(?:\n[ \t\]}-].*)*)/gm;
/** A line of prose at the margin, which shows that the dashes were only rules. */
const PROSE = /^(?![\s#\]}-]|\.\.\.|["']?[^:\n]{1,60}:(?:\s|$))./m;
/** The parser cannot be interrupted, so it is given no more than this at once. */
const MAX_YAML = 32_768;
/** The parser recurses, and V8 aborts the process if it has to compile a regular expression on a full stack. */
const MAX_YAML_DEPTH = 100;

/** Keys, without case and separators, by the name that later stages know. */
const NAMES: [name: string, keys: RegExp][] = [
  ['title', /^title$/],
  ['language', /^lang(?:uage)?$/],
  ['author', /^authors?$/],
  ['date', /^(?:date|pub(?:lish(?:ed)?)?(?:date|at|on)|published|datepublished|created(?:at)?)$/],
  ['modified', /^(?:lastmod|(?:last|date)?(?:modified|updated)(?:at|date|on)?)$/],
  ['description', /^(?:description|summary)$/],
];

const plainKey = (key: string): string => key.toLowerCase().replace(/[_.-]/g, '');
const nameOf = (key: string): string | undefined => NAMES.find(([, keys]) => keys.test(plainKey(key)))?.[0];

/** Returns the front matter's source, or the empty string if there is none. */
export async function readFrontMatter(text: string, declared: Declared): Promise<string> {
  const source = FRONT_MATTER.exec(text)?.[0] ?? '';
  const isYaml = source.startsWith('-');
  if (!source || (isYaml && PROSE.test(source))) return '';
  const yaml = await import('yaml');
  const body = source.slice(source.indexOf('\n') + 1, source.lastIndexOf('\n'));
  const entries = (isYaml ? parseMapping(body, yaml) : undefined) ?? parseEachEntry(body, yaml);
  for (const [key, value] of entries) {
    const name = nameOf(key);
    if (!name) continue;
    const items = [value].flat().map((item) => textOf(name === 'author' ? personName(item) : item));
    const content = items.filter(Boolean).join(', ');
    if (!content) continue;
    if (name === 'title' || name === 'language') declared[name] = content;
    else if (!declared.meta.has(name)) declared.meta.set(name, [content]);
  }
  return source;
}

function isTooDeep(source: string, { Lexer, Parser }: Yaml): boolean {
  const parser = new Parser();
  for (const token of new Lexer().lex(source)) {
    Array.from(parser.next(token));
    if (parser.stack.length > MAX_YAML_DEPTH) return true;
  }
  return false;
}

/** Undefined for YAML that is broken, too long, too deep, or expands its aliases without measure. */
function parseMapping(source: string, yaml: Yaml): Entry[] | undefined {
  if (source.length > MAX_YAML || isTooDeep(source, yaml)) return undefined;
  try {
    // The failsafe schema keeps every scalar a string, so dates and numbers stay as written.
    return Object.entries(yaml.parse(source, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' }));
  } catch {
    return undefined;
  }
}

/** Reads top-level entries apart, so that a bad one spoils no other. TOML's strings and arrays are valid YAML too. */
function parseEachEntry(body: string, yaml: Yaml): Entry[] {
  const [beforeTables] = body.split(/^\[/m, 1);
  const written = new Map<string, string>();
  for (const [, key, value] of beforeTables.matchAll(ENTRY)) if (nameOf(key)) written.set(plainKey(key), value);
  return [...written].flatMap(([key, value]): Entry[] => {
    // Authors often leave out the quotes that `title: Tides: a guide` needs. A lone alias or bracket is no text.
    const isText = !/^\s*(?:\*[\w-]+\s*$|"""|'''|[[{](?![^\]}]*[\]}] +[^\s#]))/.test(value);
    return parseMapping(`${key}: ${value}`, yaml) ?? (isText ? [[key, value]] : []);
  });
}

const personName = (person: unknown): unknown =>
  typeof person === 'object' && person !== null && 'name' in person ? person.name : person;

function textOf(value: unknown): string {
  return typeof value !== 'string' || /^(?:true|false|null|~)$/.test(value) ? '' : value.replace(/\s+/g, ' ').trim();
}
