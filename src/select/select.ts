import type { Document } from '../model/document.ts';
import type { Settings } from '../model/options.ts';
import type { Selection } from '../model/page.ts';
import { findVisible } from './visibility.ts';

const CHROME_TAGS = new Set(['nav', 'footer', 'aside', 'select']);
const CHROME_WORD =
  /(?:^|[\s_-])(?:ad|banner|breadcrumbs?|cookie|footer|menu|modal|nav|navigation|sidebar|social)(?:$|[\s_-])/i;

/** Marks each block kept or dropped. */
export function select(document: Document, settings: Pick<Settings, 'keep' | 'images'>, _rendered = false): Selection {
  const { blocks, containers } = document;
  const { visible } = findVisible(document);
  const before = [0];
  for (const block of blocks) before.push(before[block.index] + block.text.length);
  const isChrome: boolean[] = [];
  for (const { parent, tag, className, id, role, first, end } of containers) {
    const wrapsMainText = 2 * (before[end] - before[first]) > before[blocks.length];
    const named = CHROME_TAGS.has(tag) || CHROME_WORD.test(`${className} ${id} ${role}`);
    isChrome.push((parent !== undefined && isChrome[parent.index]) || (named && !wrapsMainText));
  }
  const shown = visible.map((flag, at) => (blocks[at].text || settings.images || blocks[at].written ? flag : 0));
  const main = shown.map((flag, at) => (isChrome[blocks[at].container.index] ? 0 : flag));
  return {
    kept: settings.keep === 'all' ? shown : main,
    main,
    visible,
    scores: Float32Array.from(main),
    reason: (block) => block.furniture ?? (visible[block.index] ? 'page chrome' : 'hidden'),
    pageType: undefined,
    posts: [],
    warnings: [],
  };
}
