// Which hidden parts of a page a visitor would get to see.

import { isPriceLine } from '../lang/money.ts';
import { isQuestion, proseWords } from '../lang/prose.ts';
import { countWords } from '../lang/script.ts';
import { linkedShare } from '../model/blocks.ts';
import type { Block, Container, Document } from '../model/document.ts';
import { CHROME, landmarksOf } from '../model/landmarks.ts';
import { addTo } from '../model/multimap.ts';
import type { ChromeKind, ChromeNames } from '../model/structure.ts';

/** A page that shows this much prose has its text in plain sight, and no hidden wrapper is needed to explain it. */
const SUFFICIENT_PROSE = 40;
/** The same, against a wrapper with the page's only headline or its version for visitors without scripts. */
const AMPLE_PROSE = 150;
const MIN_FADING_PARTS = 3;
const MIN_OPENING_CHARS = 100;
const MIN_WRAPPED_CHARS = 1000;
const MAX_TITLE_CHARS = 100;
const MIN_PANEL_CHARS = 150;
const MIN_PANEL_BLOCKS = 3;
const PRICE_REACH = 6;
const MAX_PLEA_BLOCKS = 2;
const MORE_LABEL =
  /^\W*(?:(?:read|show|see|view) (?:more|all|full\b.*)|continue reading|mehr (?:lesen|anzeigen)|weiterlesen|(?:lire|voir) (?:la suite|plus)|(?:leer|ver) más|続きを(?:読む|見る)|もっと(?:見る|読む)|展开全文|阅读全文|더 ?보기)\W*$/i;
const CHROME_KINDS: ChromeKind[] = ['consent', 'footer', 'overlay', 'promotion'];

/** What the page shows, or what one hidden wrapper holds. */
class TextAmount {
  prose = 0;
  chars = 0;
  hasHeadline = false;

  add(block: Block): void {
    const { text, level } = block;
    this.chars += text.length;
    if (level === 1) this.hasHeadline = true;
    if (text.length >= 20) this.prose += proseWords(countWords(text), linkedShare(block));
  }
}

const isChrome = (element: Container, chrome: ChromeNames): boolean =>
  element.tag !== 'body' && ((landmarksOf(element) & CHROME) !== 0 || chrome.mentions(element, CHROME_KINDS));

/** Counted only until it is ample. */
function inPlainSight({ blocks }: Document, chrome: ChromeNames): TextAmount {
  const known = new Map<Container, boolean>();
  const isInChrome = (element: Container): boolean => {
    const { parent, first, end } = element;
    if (!parent || 2 * (end - first) >= blocks.length + 4) return false;
    if (!known.has(element)) known.set(element, isInChrome(parent) || isChrome(element, chrome));
    return known.get(element) as boolean;
  };
  const plain = new TextAmount();
  for (let at = 0; at < blocks.length && plain.prose < AMPLE_PROSE; at++)
    if (!blocks[at].hiddenBy && !isInChrome(blocks[at].container)) plain.add(blocks[at]);
  return plain;
}

/** A plea to turn scripts on is no version of the page. */
const asksForScripts = (blocks: Block[]): boolean =>
  blocks.length <= MAX_PLEA_BLOCKS && blocks.every(({ text }) => /javascript/i.test(text));

/** A wrapper that holds the page itself is one that a script will show. A hidden note beside the text is not. */
function wouldBeShown(wrapper: Container, held: TextAmount, plain: TextAmount): boolean {
  if ((held.hasHeadline && !plain.hasHeadline) || (wrapper.hiding === 'noscript' && held.prose >= SUFFICIENT_PROSE)) {
    return held.prose >= plain.prose && plain.prose < AMPLE_PROSE;
  }
  if (plain.prose >= SUFFICIENT_PROSE) return false;
  return (
    held.prose >= Math.max(SUFFICIENT_PROSE, 4 * plain.prose) ||
    held.chars > Math.max(MIN_WRAPPED_CHARS, 10 * plain.chars)
  );
}

/** The like panels of an accordion: two or more under questions, or three or more long ones under titles. */
function panelsAmong(wrappers: Container[], blocks: Block[]): Container[] {
  const answers = new Map<string, Container[]>();
  const panels = new Map<string, Container[]>();
  for (const wrapper of wrappers) {
    const { tag, className, parent, first, end } = wrapper;
    const title = blocks[first - 1];
    if (!title || title.hiddenBy || !(className || parent?.className || tag.includes('-'))) continue;
    const kind = `${tag} ${className || parent?.className}`;
    if (isQuestion(title.text)) addTo(answers, kind, wrapper);
    else if (tag !== 'p' && tag !== 'span' && title.text.length <= MAX_TITLE_CHARS && !/[.。]$/.test(title.text)) {
      const chars = blocks.slice(first, Math.min(end, first + 20)).reduce((sum, { text }) => sum + text.length, 0);
      if (chars >= MIN_PANEL_CHARS) addTo(panels, kind, wrapper);
    }
  }
  return [
    ...[...answers.values()].filter((alike) => alike.length > 1),
    ...[...panels.values()].filter((alike) => alike.length > 2),
  ].flat();
}

/** Like sections that each open with a heading and state a price, on a page that shows none: a click uncovers each. */
function pricedSectionsAmong(wrappers: Container[], blocks: Block[]): Container[] {
  const statesPrice = ({ text }: Block): boolean => text.length <= MAX_TITLE_CHARS && isPriceLine(text);
  const byParent = new Map<Container | undefined, Container[]>();
  for (const wrapper of wrappers) {
    const { className, parent, first, end } = wrapper;
    const opening = blocks.slice(first, Math.min(end, first + PRICE_REACH)).filter(({ text }) => text);
    if (className && opening[0]?.level > 0 && opening.some(statesPrice)) addTo(byParent, parent, wrapper);
  }
  const offers = [...byParent.values()].filter((alike) => alike.length > 1).flat();
  return offers.length === 0 || blocks.some((block) => !block.hiddenBy && statesPrice(block)) ? [] : offers;
}

const firstClass = ({ className }: Container): string => className.trimStart().split(/\s/, 1)[0];

/** The sibling whose blocks end where this element's start. */
function siblingBefore({ first, parent }: Container, blocks: Block[]): Container | undefined {
  let sibling: Container | undefined = blocks[first - 1]?.container;
  while (sibling && sibling.parent !== parent) sibling = sibling.parent;
  return sibling;
}

/**
 * The panels of a switch that has no telling markup, or the rest of a table that opens folded: a shown one, then two or
 * more of its build that are hidden.
 */
function alternativesAmong(wrappers: Container[], blocks: Block[]): Container[] {
  const shownOf = new Map<Container, Container>();
  const sets = new Map<Container, Container[]>();
  for (const wrapper of wrappers) {
    const size = wrapper.end - wrapper.first;
    const isWhole = size >= MIN_PANEL_BLOCKS || (size === 1 && blocks[wrapper.first].kind === 'row');
    const before = isWhole && wrapper.className ? siblingBefore(wrapper, blocks) : undefined;
    const shown = before && (before.hiding === 'none' ? before : shownOf.get(before));
    if (!shown || blocks[shown.end - 1].hiddenBy || shown.tag !== wrapper.tag) continue;
    const ratio = size / (shown.end - shown.first);
    if (ratio < 0.5 || ratio > 2 || firstClass(shown) !== firstClass(wrapper)) continue;
    shownOf.set(wrapper, shown);
    addTo(sets, shown, wrapper);
  }
  return [...sets.values()].filter((hidden) => hidden.length > 1).flat();
}

/** A "read more" control that leads to no other page. */
const isMoreControl = (block: Block | undefined): boolean =>
  block !== undefined &&
  !block.hiddenBy &&
  block.text.length < 30 &&
  MORE_LABEL.test(block.text) &&
  block.spans.every(({ kind, href }) => kind !== 'link' || /^(?:#|javascript:|$)/.test(href ?? ''));

/** The wrappers that such a control unfolds: one beside it, or a run of like siblings. */
function foldedAmong(wrappers: Container[], blocks: Block[]): Container[] {
  const runs: Container[][] = [];
  let before: Container | undefined;
  for (const wrapper of wrappers) {
    const { first, parent, className } = wrapper;
    if (before?.end === first && before.parent === parent && before.className === className)
      runs[runs.length - 1].push(wrapper);
    else runs.push([wrapper]);
    before = wrapper;
  }
  return runs
    .filter((run) => isMoreControl(blocks[run[0].first - 1]) || isMoreControl(blocks[run[run.length - 1].end]))
    .flat();
}

/**
 * Parts of the page that scripts show one by one: sections that fade in on scrolling, and answers under their
 * questions. They are styled by class and come in numbers, as a note planted for a machine does not.
 */
function scriptedParts(wrappers: Container[], { blocks }: Document, chrome: ChromeNames): Container[] {
  const parts = wrappers.filter((wrapper) => !isChrome(wrapper, chrome));
  const styled = parts.filter(({ className }) => className);
  const undisplayed = parts.filter(({ hiding }) => hiding === 'undisplayed');
  const fading = styled.filter(({ hiding, tag }) => hiding === 'transparent' && tag !== 'p' && tag !== 'span');
  const isSection = ({ first, end, images }: Container): boolean =>
    images > 0 || (end - first > 1 && blocks[first].level > 0);
  const hasStyledParts = (wrapper: Container): boolean => {
    const held = blocks.slice(wrapper.first, wrapper.end).map(({ container }) => container);
    return (
      held.every((part) => part !== wrapper && /colou?r/.test(part.className)) ||
      held.filter((part) => part !== wrapper && (part.className || part.parent !== wrapper)).length > 2
    );
  };
  // The rest of an article, which a "read more" control or a meter uncovers, is styled like its opening.
  const continuesText = ({ first, end }: Container): boolean => {
    const before = blocks[first - 1];
    const style =
      before && !before.hiddenBy && before.text.length > MIN_OPENING_CHARS ? before.container.className : '';
    return style !== '' && blocks.slice(first, end).filter(({ container }) => container.className === style).length > 2;
  };
  return [
    ...(fading.length >= MIN_FADING_PARTS ? fading : fading.filter(isSection)),
    ...panelsAmong(undisplayed, blocks),
    ...alternativesAmong(undisplayed, blocks),
    ...pricedSectionsAmong(undisplayed, blocks),
    ...foldedAmong(undisplayed, blocks),
    ...styled.filter((wrapper) => wrapper.hiding === 'undisplayed' && continuesText(wrapper)),
    // A style sheet gives the children of such a wrapper their size or colour back.
    ...styled.filter((wrapper) => wrapper.hiding === 'inkless' && hasStyledParts(wrapper)),
  ];
}

function wrappersToShow(document: Document, chrome: ChromeNames): Set<Container> {
  const hidden = new Map<Container, Block[]>();
  let shownChars = 0;
  let hiddenChars = 0;
  for (const block of document.blocks) {
    if (block.hiddenBy && block.text) {
      addTo(hidden, block.hiddenBy, block);
      hiddenChars += block.text.length;
    } else if (block.text.length > 100) shownChars += block.text.length;
  }
  if (hidden.size === 0) return new Set();
  const shown = new Set(scriptedParts([...hidden.keys()], document, chrome));
  // Most pages show far more than they hide, and need no closer look.
  if (shownChars > 8 * hiddenChars) return shown;
  let plain: TextAmount | undefined;
  for (const [wrapper, blocks] of hidden) {
    if (wrapper.tag === 'body') shown.add(wrapper);
    if (wrapper.hiding === 'inkless' || wrapper.hiding === 'offscreen' || (plain?.prose ?? 0) >= AMPLE_PROSE) continue;
    if (wrapper.hiding === 'noscript' && asksForScripts(blocks)) continue;
    const held = new TextAmount();
    for (const block of blocks) held.add(block);
    if (!held.hasHeadline && held.prose < SUFFICIENT_PROSE && held.chars <= MIN_WRAPPED_CHARS) continue;
    if (isChrome(wrapper, chrome)) continue;
    plain ??= inPlainSight(document, chrome);
    if (wouldBeShown(wrapper, held, plain)) shown.add(wrapper);
  }
  return shown;
}

/** 1 for each block that a visitor can see or reveal. */
export function findVisible(document: Document, chrome: ChromeNames): Uint8Array {
  const shown = wrappersToShow(document, chrome);
  const visible = new Uint8Array(document.blocks.length);
  for (const { index, hiddenBy, furniture } of document.blocks) {
    if (!furniture && (!hiddenBy || hiddenBy.hiding === 'none' || shown.has(hiddenBy))) visible[index] = 1;
  }
  return visible;
}
