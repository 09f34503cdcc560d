// Finds where a page defines a name that the query has: an option, a function, a setting or a version.
import { foldText } from '../lang/fold.ts';
import { sliceText } from '../model/blocks.ts';
import type { Block } from '../model/document.ts';
import { namesOf, type Passage } from '../model/excerpt.ts';
import { opensWithName, optionStarts } from './names.ts';
import type { Evidence } from './rank.ts';
import { asVersion, entryOf, isRelease, versionsIn } from './releases.ts';

export interface Definitions {
  /** In page order. */
  passages: number[];
  /** They are best read from their start, as the query is nothing but the name that they define. */
  isInOrder: boolean;
  /** The query is only the name, or asks about one release, and so nothing else on the page is of use. */
  isAll: boolean;
}

const LONGEST_NAME = 200;
/** A definition has this many characters beside its name. An entry of an index has none. */
const LEAST_SAID = 8;
const NUMBERED_HEADING = /^\d+\.\d+\.? \p{L}/u;
/** Written as code writes names: with a dash in front, a sign or a hump inside, or brackets behind. */
const CODE_NAME = /^--?\w|\w(?:[_.]|::)\w|\p{Ll}\p{Lu}|\w\(\)$/u;
/** Between spaces, and where a name in ASCII meets Chinese, Japanese or Korean text. */
const WORD_BREAK = /\s+|(?<=[!-~])(?=[\u3000-\uffef])|(?<=[\u3000-\uffef])(?=[!-~])/;

/** The names that a heading, term, row or entry defines: `-f, --[no-]force=<when>` has `-f`, `--force` and `--no-force`. */
export function namesDefinedBy({ kind, text }: Pick<Block, 'kind' | 'text'>): string[] {
  const line = text
    .slice(0, LONGEST_NAME)
    .trimStart()
    .split(/[\t\n]/)[0];
  const spellings = line.includes('[no-]') ? [line.replaceAll('[no-]', ''), line.replaceAll('[no-]', 'no-')] : [line];
  const isTitle = kind === 'heading' || kind === 'term';
  return spellings.flatMap((spelling) => {
    const words = spelling.split('(')[0].match(/[-\p{L}\p{N}_$]+(?:(?:\.|::)[-\p{L}\p{N}_$]+)*/gu) ?? [];
    if (isTitle && words.length <= 3) return words;
    const listed = words.findIndex((word, at) => at > 0 && !word.startsWith('-'));
    return isTitle
      ? words.filter((word, at) => at === 0 || word.startsWith('-'))
      : words.slice(0, listed < 0 ? undefined : listed);
  });
}

const hasVersion = ({ text }: Block): boolean => versionsIn(text).length > 0;
const definesName = (block: Block): boolean => namesDefinedBy(block).some((name) => CODE_NAME.test(name));

/** Gives nothing if the query has no name, or the page only has the name and no more. */
export function definitionsOf(evidence: Evidence, blocks: Block[]): Definitions | undefined {
  const { query, passages, hits } = evidence;
  const words = query.split(WORD_BREAK).map((word) => word.replace(/^[`'"]+|[`'",?:]+$|\.$/g, ''));
  const isAlone = words.length === 1;
  const versions = words.flatMap((word) => asVersion(word) ?? []);
  const entries = versions.flatMap((version) => entryOf(blocks, version) ?? []);
  if (entries.length > 0) {
    const inside = new Set(entries.flatMap(({ start, end }) => blocks.slice(start, end)));
    const own = [...passages.keys()].filter((at) => inside.has(passages[at].block));
    return { passages: own, isAll: true, isInOrder: isAlone };
  }
  const openers = [...new Set(hits.map(({ text }) => text))].filter(
    (at) => passages[at].start === 0 || isListedOption(passages[at]),
  );
  const releases = openers.filter(
    (at) => passages[at].isLabel && versions.some((each) => isRelease(passages[at].block.text, each)),
  );
  if (releases.length > 0) {
    const isAll = isAlone || isChangelogEntry(passages, releases[0]);
    return { passages: passagesUnder(passages, releases, hasVersion), isAll, isInOrder: isAlone };
  }
  const definers = definersOf(passages, openers, words);
  const isOnlyMentioned = definers.length === 0 && isAlone && CODE_NAME.test(words[0]);
  const defined = isOnlyMentioned ? mentionsOf(evidence) : passagesUnder(passages, definers, definesName);
  const size = defined.reduce((sum, at) => sum + passages[at].size, 0);
  if (size <= (isAlone ? query.length : 0) + LEAST_SAID) return undefined;
  return { passages: defined, isAll: isAlone, isInOrder: isAlone && !isOnlyMentioned };
}

/** The row, list item or paragraph that defines an option, with what names it. Nothing if several do. */
export function blocksDefining(passages: Passage[], name: string): Block[] {
  const openers = [...passages.keys()].filter((at) => passages[at].start === 0 && passages[at].block.kind !== 'code');
  const definers = definersOf(passages, openers, [name]);
  if (definers.length !== 1) return [];
  const own = [...namesOf(passages, definers[0]).toReversed(), ...passagesUnder(passages, definers, definesName)];
  return [...new Set(own.map((at) => passages[at].block))];
}

const isListedOption = (passage: Passage): boolean =>
  /^\s*-/.test(sliceText(passage)) && optionStarts(passage.block) !== undefined;

/** In a changelog other headings have versions too, and none is a mere section number. */
function isChangelogEntry(passages: Passage[], at: number): boolean {
  const { kind, text } = passages[at].block;
  const isVersioned = ({ block, isLabel }: Passage) => isLabel && block.kind === kind && hasVersion(block);
  return !NUMBERED_HEADING.test(text) && passages.filter(isVersioned).length > 1;
}

/** A plain word is a name only if it is the whole query, and only a term defines it. */
function definersOf(passages: Passage[], openers: number[], words: string[]): number[] {
  const codeNames = words.filter((word) => CODE_NAME.test(word)).map((word) => word.replace(/\(\)$|=.*/, ''));
  const isPlain = codeNames.length === 0;
  if (isPlain && words.length > 1) return [];
  const names = isPlain ? words : codeNames;
  const candidates = openers.filter((at) => {
    const { block, isLabel } = passages[at];
    if (!isPlain && isListedOption(passages[at])) return true;
    if (isPlain || block.kind === 'code') return block.kind === 'term';
    return isLabel || block.kind === 'row' || (block.kind !== 'heading' && opensWithName(block));
  });
  const defining = (spelling: (name: string) => string): number[] =>
    candidates.filter((at) =>
      namesDefinedBy({ kind: passages[at].block.kind, text: sliceText(passages[at]) })
        .map(spelling)
        .some((defined) => names.map(spelling).some((name) => defined === name || defined.endsWith(`.${name}`))),
    );
  const exact = defining((name) => name);
  const found = exact.length > 0 ? exact : defining(foldText);
  // A paragraph that starts with the name only mentions it, if the name has a heading or term too.
  const titled = found.filter((at) => passages[at].isLabel);
  return titled.length > 0 ? titled : found;
}

/** The openers with the passages that they name, and the sections that they open. */
function passagesUnder(passages: Passage[], openers: number[], isNextOpener: (block: Block) => boolean): number[] {
  const named = new Set(openers);
  const under: number[] = [];
  let sectionEnd = 0;
  // A paragraph has no extent in the markup, so it governs what follows, up to the next of its kind.
  let loose: Passage | undefined;
  for (let at = openers[0]; at < passages.length; at++) {
    const { block, section, name, start, isLabel } = passages[at];
    const mayOpen = start === 0 && block.kind === 'paragraph' && (isLabel || opensWithName(block));
    if (loose && (loose.section !== section || (mayOpen && isNextOpener(block)))) loose = undefined;
    if (named.has(at) && block === section.opener) sectionEnd = Math.max(sectionEnd, section.end);
    else if (named.has(at) && isLabel && block.kind === 'paragraph' && !block.group) loose = passages[at];
    if (!loose && section.first >= sectionEnd && !named.has(at) && !named.has(name)) continue;
    named.add(at);
    under.push(at);
  }
  return under;
}

/** The blocks that have the query's one name as it is written. */
function mentionsOf({ passages, hits }: Evidence): number[] {
  const exact = hits.filter(({ term, form, strength }) => term === 0 && form === 0 && strength === 1);
  const blocks = new Set(exact.map(({ text }) => passages[text].block));
  const mentions = [...passages.keys()].filter((at) => blocks.has(passages[at].block));
  return mentions.some((at) => passages[at].block.kind === 'heading')
    ? []
    : passagesUnder(passages, mentions, definesName);
}
