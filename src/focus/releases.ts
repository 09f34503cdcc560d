// Finds the entry of one release in a changelog, whether a heading, a line of text or a list item opens it.
import type { Block, Range } from '../model/document.ts';
import { addTo } from '../model/multimap.ts';
import { memoise } from '../runtime/memo.ts';

const LONGEST_TITLE = 200;
/** `6.1.2023` is a date. */
const VERSIONS =
  /(?<![\w.])(?!\d\d?\.\d\d?\.\d{4}\b)v?(\d+(?:\.\d+){1,3}(?:-?(?:alpha|beta|rc|pre|dev|[ab](?=\d))[\w.]*)?)(?!\w|\.\d)/gi;
/** Words that stand before the version of an API's note, as in "Added in 1.2.0". */
const NOTE_LEAD = /\b(?:in|to|since|from)\b|: /i;
const VERSION_WORD = /(?:v|ver\.?|version|release|バージョン|版本) ?$/i;
/** After the version of a title comes nothing, a date or a remark, but not the rest of a sentence. */
const TITLE_TAIL = /^\s*(?:$|[-–—()（[\]【】:：=/,|\d]|released?\b|\p{L}{3,9}\.? \d)/iu;
/** A changelog lists nearly every version once. Notes on an API repeat theirs. */
const LEAST_DISTINCT = 0.8;

/** A block that opens a release. `at` is its position in the list of blocks. */
interface Title {
  at: number;
  version: string;
  /** A bare `4.5` in running text may be a price or a rating. */
  isSure: boolean;
}

export const versionsIn = (text: string): string[] =>
  Array.from(text.matchAll(VERSIONS), ([, version]) => version.toLowerCase());

/** The version number that is all of the text, without its `v` or a word such as "Version". */
export const asVersion = (text: string): string | undefined =>
  /^(?:version |release )?$/i.test(text.replace(VERSIONS, '')) ? versionsIn(text)[0] : undefined;

/** Whether the heading is about this release: the first version number in it is this one. */
export const isRelease = (heading: string, version: string): boolean =>
  versionsIn(heading.slice(0, LONGEST_TITLE))[0] === version;

/** The titles of one changelog have the same `pattern`: their kind of block, and the words before the version. */
function asTitle({ kind, text }: Block): (Omit<Title, 'at'> & { pattern: string }) | undefined {
  if (kind === 'code' || kind === 'row') return undefined;
  const [line] = text.slice(0, LONGEST_TITLE).split('\n');
  const [found] = line.matchAll(VERSIONS);
  if (!found) return undefined;
  const version = found[1].toLowerCase();
  const end = found.index + found[0].length;
  const lead = line.slice(0, end - version.length);
  const words = lead.replace(VERSION_WORD, '').match(/[^\s\d\p{P}\p{S}]\S*/gu) ?? [];
  if (words.length > 2 || NOTE_LEAD.test(lead) || !TITLE_TAIL.test(line.slice(end))) return undefined;
  const isSure = kind === 'heading' || /^\d+\.\d+\.\d/.test(version) || VERSION_WORD.test(lead);
  return { version, isSure, pattern: `${kind} ${/\d{4}/.test(lead) ? 'date' : words.join(' ')}` };
}

/** Revisions of a package follow each other under one version, and count as one. */
function listsEachOnce(titles: Title[]): boolean {
  const runs = titles.filter(({ version }, at) => version !== titles[at - 1]?.version);
  return new Set(runs.map(({ version }) => version)).size >= Math.max(2, runs.length * LEAST_DISTINCT);
}

/** The titles of each changelog among the blocks, those of headings first. */
const changelogsOf = memoise((blocks: Block[]): Title[][] => {
  const byPattern = new Map<string, Title[]>();
  blocks.forEach((block, at) => {
    const title = asTitle(block);
    if (title) addTo(byPattern, title.pattern, { ...title, at });
  });
  const isHeaded = ([{ at }]: Title[]) => Number(blocks[at].kind === 'heading');
  return [...byPattern.values()]
    .filter((titles) => titles.some(({ isSure }) => isSure))
    .filter(listsEachOnce)
    .sort((a, b) => isHeaded(b) - isHeaded(a) || b.length - a.length);
});

/** The positions of the release's title and text. `2.4` also finds 2.4.0. */
export function entryOf(blocks: Block[], version: string): Range | undefined {
  for (const titles of changelogsOf(blocks)) {
    const title =
      titles.find((each) => each.version === version) ?? titles.find((each) => each.version === `${version}.0`);
    if (!title) continue;
    const end = entryEnd(blocks, titles, title);
    // Versions that follow each other with no text are a table of contents.
    if (end > title.at + 1) return { start: title.at, end };
  }
  return undefined;
}

/** Generators give a patch release a lower heading than a major one, often as low as its own "Bug fixes". */
function entryEnd(blocks: Block[], titles: Title[], { at, version }: Title): number {
  const { level } = blocks[at];
  const isPart = (other: Title) =>
    other.version === version || (blocks[other.at].level > level && other.version.startsWith(`${version}.`));
  const next = titles.find((other) => other.at > at && !isPart(other))?.at ?? blocks.length;
  const above = blocks.slice(0, titles[0].at).findLast((block) => block.level > 0)?.level ?? 0;
  const endingLevel = level === 0 ? above : blocks[at + 1]?.level === level ? level - 1 : level;
  let end = at + 1;
  while (end < next && (blocks[end].level === 0 || blocks[end].level > endingLevel)) end++;
  return end;
}
