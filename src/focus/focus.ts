// Decides what the focusing options ask for: which parts of the page, in what order, and under which notes.
import type { Block } from '../model/document.ts';
import { type Content, type Focus, keptBlocks, type Position } from '../model/excerpt.ts';
import type { Settings } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { SectionTree } from '../model/section-tree.ts';
import type { Warning } from '../model/warnings.ts';
import { checkCursor, contentDigest, readCursor } from '../runtime/cursor.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { memoise } from '../runtime/memo.ts';
import { within } from '../runtime/within.ts';
import { absenceNotes } from './absence.ts';
import { bestPassages, tablesThatFit } from './best-passages.ts';
import { judge } from './judge.ts';
import { chooseLinks } from './links.ts';
import { chooseOutline } from './outline.ts';
import { relevantFirst } from './reorder.ts';
import { namesNothing, scopeOfFragment, scopeOfSection } from './scope.ts';
import { parseQuery, type Query, search, wordsNotOn } from './search.ts';
import { sectionTreeOf } from './sections.ts';

interface Choice {
  content: Content;
  /** Where the units stop being relevant, for an excerpt that starts at the unit `from`. */
  relevantEnd?(from: number): number;
  wholeTables?: number;
  /** The query's terms that stand in something other than the page's text, such as a link's address. */
  alsoFound?: Set<number>;
  notes?: string[];
  warnings?: Warning[];
}

const CURSOR_ADVICE =
  'Pass it exactly as it was given, with the same query, keywords, section, view, keep, links and images.';

/** A query that finds nothing gets only so much of the outline. */
const SECTIONS_OFFERED = 12;

export const mainTreeOf = memoise((page: AnalysedPage) => sectionTreeOf(page, keptBlocks(page)));
const digestOf = memoise(({ blocks }: SectionTree) => contentDigest(blocks.map(({ text }) => text).join('\0')));

/** `deadline` ends the wait for a caller's judge. */
export async function focus(page: AnalysedPage, settings: Settings, deadline?: Deadline): Promise<Focus> {
  const { query, keywords, fragment, view, keep, links, images, selector, task, cursor } = settings;
  const section = settings.section?.trim();
  const main = mainTreeOf(page);
  const scope = section
    ? scopeOfSection(page, main, section)
    : fragment
      ? scopeOfFragment(page, main, fragment)
      : undefined;
  const verdict = selector && task ? judge(scope?.blocks ?? main.blocks, selector, task) : undefined;
  const judged = await (verdict && deadline ? within(deadline.signal, verdict) : verdict);
  const blocks = judged ?? scope?.blocks;
  const tree = blocks ? sectionTreeOf(page, withTitle(page, blocks)) : main;
  // The limit is left out, as a position means the same under any limit.
  const options = JSON.stringify([
    ...[query || '', section || (scope && fragment) || '', view, keep, links, images, selector && task],
    ...((query && keywords) || []),
  ]);
  const earlierTables = cursor ? (checkCursor(cursor, options, CURSOR_ADVICE).position[3] ?? 0) : undefined;
  const parsed = query?.trim() ? await parseQuery(query, keywords ?? [], page.metadata.language) : undefined;
  const choice = choose(page, tree, parsed, settings, !blocks, earlierTables);
  const { content, relevantEnd, wholeTables = 0, notes = [], warnings = [] } = choice;
  if (judged?.length === 0) warnings.unshift({ code: 'no-match', detail: 'The selector kept no block for this task.' });
  if (parsed && !cursor) notes.unshift(...absenceNotes(wordsNotOn(page, main, parsed, choice.alsoFound)));
  if (fragment && !section && !scope && !cursor && namesNothing(page, fragment)) {
    const [detail] = absenceNotes([`#${fragment}`]);
    notes.unshift(detail);
    warnings.unshift({ code: 'no-match', detail: `${detail} The outline view lists its sections.` });
  }

  const cursorKey = {
    content: contentDigest(JSON.stringify([digestOf(main), digestOf(tree), beyondMainText(page, content)])),
    options,
  };
  const [unit = 0, givenEarly = 0, offset = 0] = cursor ? readCursor(cursor, cursorKey, CURSOR_ADVICE) : [];
  const from: Position = [unit, givenEarly, offset, wholeTables];
  return {
    content,
    from,
    relevantEnd: hasLimit(settings) ? relevantEnd?.(unit) : undefined,
    scope,
    isJudged: judged !== undefined,
    notes,
    warnings,
    cursorKey,
  };
}

const hasLimit = ({ maxTokens, maxChars }: Settings): boolean => Boolean(maxTokens || maxChars);

const withTitle = ({ titleBlock }: AnalysedPage, blocks: Block[]): Block[] =>
  titleBlock ? [titleBlock, ...blocks.filter((block) => block !== titleBlock)] : blocks;

/** `earlierTables` is how many whole tables the reply that gave the cursor had room for. */
function choose(
  page: AnalysedPage,
  tree: SectionTree,
  query: Query | undefined,
  settings: Settings,
  isWholePage: boolean,
  earlierTables: number | undefined,
): Choice {
  if (settings.view === 'links') return chooseLinks(page, tree.blocks, query, isWholePage);
  const isOutline = settings.view === 'outline';
  if (!query) return { content: isOutline ? chooseOutline(tree) : { kind: 'text', tree } };

  const isLimited = hasLimit(settings) || Boolean(settings.cursor);
  const found = search(page, tree, query, isWholePage && !isOutline);
  if (found && isOutline) return { content: chooseOutline(tree, found) };
  if (found && !isLimited) return { content: relevantFirst(page, found) };
  if (found) {
    const wholeTables = earlierTables ?? tablesThatFit(found, settings);
    return { ...bestPassages(page, found, wholeTables), wholeTables };
  }

  if (!isLimited && !isOutline) {
    const detail = 'Nothing in the content matches the query, so it is in page order. Try other words.';
    return { content: { kind: 'text', tree }, warnings: [{ code: 'no-match', detail }] };
  }
  const hasOutline = isOutline || tree.sections.length > (isWholePage ? 1 : 2);
  const instead = hasOutline ? 'Try other words, or a section of this outline.' : 'This is the text from its start.';
  const detail = `Nothing matches the query. ${instead}`;
  const content: Content = hasOutline ? chooseOutline(tree) : { kind: 'text', tree };
  const relevantEnd =
    hasOutline && !isOutline
      ? (from: number) => Math.min(tree.sections.length - 1, from + SECTIONS_OFFERED)
      : undefined;
  return { content, relevantEnd, notes: [detail], warnings: [{ code: 'no-match', detail }] };
}

/** What a position depends on besides the text of the tree. */
function beyondMainText({ selection }: AnalysedPage, content: Content): unknown {
  if (content.kind === 'links') return content.links.map(({ name, url }) => name + url);
  if (content.kind === 'outline') return content.order.length;
  if (content.kind !== 'passages') return undefined;
  const outside = content.passages.filter(({ block, start }) => start === 0 && !selection.kept[block.index]);
  return [content.order.length, outside.map(({ block }) => block.text)];
}
