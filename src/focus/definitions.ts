// Finds where a page defines a name that the query has: an option, a function, a setting or a version.
import { foldText } from '../lang/fold.ts';
import type { Block } from '../model/document.ts';
import type { Passage } from '../model/excerpt.ts';
import { ancestry } from '../model/section-tree.ts';
import { opensWithName } from './names.ts';
import type { Evidence } from './rank.ts';

export interface Definitions {
  /** In page order. */
  passages: number[];
  /** The query is nothing but the name, or asks about one release. Nothing else on the page is of use then. */
  isAll: boolean;
}

const LONGEST_NAME = 200;
/** Written as code writes names: with a dash in front, a sign or a hump inside, or brackets behind. */
const CODE_NAME = /^--?\w|\w(?:[_.]|::)\w|\p{Ll}\p{Lu}|\w\(\)$/u;
const VERSIONS = /(?<![\w.])v?(\d+(?:\.\d+){1,3}(?:-?(?:alpha|beta|rc|pre|dev|[ab](?=\d))[\w.]*)?)(?!\w|\.\d)/gi;

/** The version number that is all of the text, without its `v` or a word such as "Version". */
export function asVersion(text: string): string | undefined {
  const [first] = text.matchAll(VERSIONS);
  return first && /^(?:version |release )?$/i.test(text.replace(first[0], '')) ? first[1].toLowerCase() : undefined;
}

/** Whether the heading is that of this release: the first version number in it is this one. */
export function isRelease(heading: string, version: string): boolean {
  const [first] = heading.slice(0, LONGEST_NAME).matchAll(VERSIONS);
  return first?.[1].toLowerCase() === version;
}

/** The names that a heading, term, row or entry defines: `-f, --[no-]force=<when>` has `-f`, `--force` and `--no-force`. */
export function namesDefinedBy({ kind, text }: Block): string[] {
  const line = text.slice(0, LONGEST_NAME).split(/[\t\n]/)[0];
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

export function definitionsOf(evidence: Evidence): Definitions | undefined {
  const { query, passages, hits } = evidence;
  const words = query.split(/\s+/).map((word) => word.replace(/^[`'"]+|[`'",?:]+$|\.$/g, ''));
  const openers = [...new Set(hits.map(({ text }) => text))].filter((at) => passages[at].start === 0);
  const versions = words.flatMap((word) => asVersion(word) ?? []);
  const releases = openers.filter((at) => {
    const { block } = passages[at];
    return (
      (block.kind === 'heading' || passages[at].isLabel) && versions.some((version) => isRelease(block.text, version))
    );
  });
  if (releases.length > 0) return { passages: passagesUnder(passages, releases, true), isAll: true };

  const names = words.filter((word) => CODE_NAME.test(word)).map((word) => word.replace(/\(\)$|=.*/, ''));
  const isTermAlone = words.length === 1 && names.length === 0;
  const defining = (fits: (defined: string, name: string) => boolean) =>
    openers.filter((at) => {
      const { block, isLabel } = passages[at];
      const canDefine = isTermAlone
        ? block.kind === 'term'
        : isLabel || (block.kind !== 'code' && (block.kind === 'row' || opensWithName(block)));
      return (
        canDefine &&
        namesDefinedBy(block).some((defined) => (isTermAlone ? words : names).some((name) => fits(defined, name)))
      );
    });
  const found = [
    (defined: string, name: string) => defined === name || defined.endsWith(`.${name}`),
    (defined: string, name: string) => foldText(defined) === foldText(name),
  ]
    .map(defining)
    .find(({ length }) => length > 0);
  if (!found) return undefined;
  // A paragraph that starts with the name only mentions it, if the name has a heading or term too.
  const titled = found.filter((at) => passages[at].isLabel);
  return { passages: passagesUnder(passages, titled.length > 0 ? titled : found, false), isAll: words.length === 1 };
}

/** The openers with the passages that they name, and the text of the sections that they open. */
function passagesUnder(passages: Passage[], openers: number[], withSubsections: boolean): number[] {
  const named = new Set(openers);
  const sections = new Set(
    openers.filter((at) => passages[at].block === passages[at].section.opener).map((at) => passages[at].section),
  );
  const under: number[] = [];
  for (let at = openers[0]; at < passages.length; at++) {
    const { section, name } = passages[at];
    const isInside = withSubsections ? ancestry(section).some((each) => sections.has(each)) : sections.has(section);
    if (!isInside && !named.has(at) && !named.has(name)) continue;
    named.add(at);
    under.push(at);
  }
  return under;
}
