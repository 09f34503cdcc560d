// The YAML or TOML at the top of a Markdown file. Only top-level values are read, so one bad line spoils no other.
import type { Declared } from '../../model/document.ts';

const FRONT_MATTER =
  /^(?:---[ \t]*\n(?=(?:#.*\n|\n)*["']?[\w.-]+["']? ?:)[\s\S]*?\n(?:---|\.\.\.)|\+\+\+[ \t]*\n[\s\S]*?\n\+\+\+)[ \t]*(?=\n|$)/;
const ENTRY = /^["']?([\w.-]+)["']? *[:=](.*(?:\n[ \t-].*)*)/gm;
/** A line of prose at the margin, which shows that the dashes were only rules. */
const PROSE = /^(?![\s#\]}-]|\.\.\.|["']?[^:\n]{1,60}:(?:\s|$))./m;

/** Keys, without case and separators, by the name that later stages know. */
const NAMES: [name: string, keys: RegExp][] = [
  ['author', /^authors?$/],
  ['date', /^(?:date|pub(?:lish(?:ed)?)?(?:date|at|on)|published|datepublished|created(?:at)?)$/],
  ['modified', /^(?:lastmod|(?:last|date)?(?:modified|updated)(?:at|date|on)?)$/],
  ['description', /^(?:description|summary)$/],
];

/** Returns the front matter's source, or the empty string if there is none. */
export function readFrontMatter(text: string, declared: Declared): string {
  const source = FRONT_MATTER.exec(text)?.[0] ?? '';
  if (source.startsWith('-') && PROSE.test(source)) return '';
  const topLevel = source.slice(0, -3).split(/^\[/m, 1)[0];
  for (const [, written, value] of topLevel.matchAll(ENTRY)) {
    const key = written.toLowerCase().replace(/[_.-]/g, '');
    const name = NAMES.find(([, keys]) => keys.test(key))?.[0];
    const values = (name === 'author' ? splitNames(value) : [value]).map(scalar).filter(Boolean);
    if (values.length === 0 || /^(?:true|false|null)$/.test(values[0])) continue;
    if (key === 'title') declared.title = values[0];
    else if (key === 'lang' || key === 'language') declared.language = values[0];
    else if (name && !declared.meta.has(name)) declared.meta.set(name, [values.join(', ')]);
  }
  return source;
}

/** A name, a list of names, or records with a `name`. */
function splitNames(value: string): string[] {
  const named = [...value.matchAll(/^[ \t-]+name:(.*)/gm)].map((match) => match[1]);
  if (named.length > 0) return named;
  const trimmed = value.trim();
  return trimmed.startsWith('[') ? trimmed.slice(1, -1).split(',') : trimmed.split(/^[ \t]*- /m);
}

function scalar(written: string): string {
  const value = written.replace(/\s+/g, ' ').trim();
  const quoted = /^"((?:[^"\\]|\\.)*)"|^'((?:[^']|'')*)'/.exec(value.slice(0, 4096));
  if (!quoted) return value.replace(/^[>|][+-]? | #.*/g, '');
  if (quoted[2] !== undefined) return quoted[2].replaceAll("''", "'");
  return quoted[1].replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code, character) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : /[nt]/.test(character) ? ' ' : character,
  );
}
