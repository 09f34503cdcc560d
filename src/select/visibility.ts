import type { Block, Container, Document } from '../model/document.ts';
import { countWords } from '../text/script.ts';

/** Shorter blocks are labels rather than prose. */
const MIN_PROSE_WORDS = 12;
/** With this much prose in plain sight, a page doesn't depend on its hidden parts. */
const SUFFICIENT_PROSE_WORDS = 150;

export interface Visibility {
  visible: Uint8Array;
  /** The page's text came from `noscript`. */
  usesNoscript: boolean;
}

function proseWords({ text, spans }: Block): number {
  if (text.length < 24 || spans.some((span) => span.kind === 'link' && 2 * (span.end - span.start) > text.length))
    return 0;
  const words = countWords(text);
  return words >= MIN_PROSE_WORDS ? words : 0;
}

export const isProse = (block: Block): boolean => proseWords(block) > 0;

interface Holding {
  prose: number;
  proseBlocks: number;
  hasHeadline: boolean;
  chars: number;
}

/** A wrapper that holds the page itself is one that a script will show. A hidden note beside the text is not. */
function wouldBeShown(
  wrapper: Container,
  { prose, proseBlocks, hasHeadline, chars }: Holding,
  plain: Holding,
): boolean {
  if (wrapper.hiding === 'inkless' || wrapper.hiding === 'offscreen') return false;
  if (wrapper.role === 'dialog' || wrapper.tag === 'dialog') return false;
  if (wrapper.tag === 'body') return true;
  if (hasHeadline && !plain.hasHeadline && prose >= plain.prose) return true;
  if (plain.prose < 2 * MIN_PROSE_WORDS && chars > 10 * plain.chars && chars > 1000) return true;
  if (proseBlocks < 2 && (plain.prose > 0 || prose < 40)) return false;
  return (
    prose > 4 * plain.prose ||
    (prose > plain.prose && plain.prose < SUFFICIENT_PROSE_WORDS && wrapper.hiding === 'noscript')
  );
}

/** Marks the blocks that a visitor can see or reveal. */
export function findVisible({ blocks, containers }: Document): Visibility {
  const holdings = new Map<Container, Holding>();
  for (const block of blocks) {
    if (!block.hiddenBy) continue;
    if (!holdings.has(block.hiddenBy))
      holdings.set(block.hiddenBy, { prose: 0, proseBlocks: 0, hasHeadline: false, chars: 0 });
    add(holdings.get(block.hiddenBy) as Holding, block);
  }
  const shown = new Set<Container>();
  const candidates = [...holdings].filter(
    ([wrapper, holding]) => holding.prose > 0 || holding.chars > 1000 || holding.hasHeadline || wrapper.tag === 'body',
  );
  if (candidates.length > 0) {
    const plain = { prose: 0, proseBlocks: 0, hasHeadline: false, chars: 0 };
    const most = candidates.reduce((max, [, { prose }]) => Math.max(max, prose), 0);
    for (let at = 0; at < blocks.length && plain.prose <= most + 2 * MIN_PROSE_WORDS; at++)
      if (!blocks[at].hiddenBy) add(plain, blocks[at]);
    for (const [wrapper, holding] of candidates) if (wouldBeShown(wrapper, holding, plain)) shown.add(wrapper);
  }
  const visible = new Uint8Array(blocks.length);
  for (const { index, hiddenBy, furniture } of blocks) {
    if (!furniture && (!hiddenBy || hiddenBy.hiding === 'none' || shown.has(hiddenBy))) visible[index] = 1;
  }
  return {
    visible,
    usesNoscript: containers.length > 1 && [...shown].some((wrapper) => wrapper.hiding === 'noscript'),
  };
}

function add(holding: Holding, block: Block): void {
  const words = proseWords(block);
  holding.prose += words;
  holding.chars += block.text.length;
  if (words > 0) holding.proseBlocks++;
  if (block.level === 1) holding.hasHeadline = true;
}
