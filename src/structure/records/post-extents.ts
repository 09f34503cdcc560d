// Where each post starts and ends: the like elements that best hold an author, a date and some words each.
import { sliceText } from '../../model/blocks.ts';
import type { Container, Range } from '../../model/document.ts';
import { bitOf, CHROME, CONTROLS } from '../../model/landmarks.ts';
import { addTo } from '../../model/multimap.ts';
import { endOf, isWithin, linkShare, startOf } from '../../model/structure.ts';
import { agreementWith } from '../declared-titles.ts';
import { signatureOf } from '../element-tree.ts';
import { dateAt } from './dates.ts';
import { HINT } from './hints.ts';
import { namingLink, PROFILE } from './names.ts';
import { linksToProfile, postDate, showsAuthor } from './post-headers.ts';
import { bestOf, type Extent, isQuoted, median, placesOf, type RecordPage, shareOf } from './record-page.ts';

const DECLARED_POST = /\/(Comment|Answer|DiscussionForumPosting)$/;
const POST_NAME =
  /(?:^|[\s_-]|[a-z](?=[A-Z]))(?:post|comment|comtr|message|reply|answer|response|postbit|topic-body)(?:$|[\s_\d-]|[A-Z])/i;
const REPLY_NAME = /repl[yi]|comment|child|response/i;
const NO_POSTS = bitOf('nav') | bitOf('dialog') | bitOf('select');
/** How much likelier than any like elements are those that are named or declared as posts. */
const NAMED = 1.3;
const DECLARED = 1.5;
/** Words past this many make no post likelier. */
const AMPLE_WORDS = 60;
const MIN_SENTENCE_WORDS = 6;
const MIN_OPENING_WORDS = 8;
const MAX_OPENING_BLOCKS = 200;

/** Running totals over the candidates. */
type Signs = Record<'authors' | 'dates' | 'titles' | 'words', Float64Array>;

/** Whether the block links to another page by its title, as a topic in a list does. */
function isTitleLink(page: RecordPage, at: number): boolean {
  const block = page.blocks[at];
  const link = page.words[at] * linkShare(page, at) >= 3 ? namingLink(block) : undefined;
  if (!link?.href || link.href.includes('#') || PROFILE.test(link.href)) return false;
  const isNamed = (page.hints.aroundPart(at) | page.hints.over(at, link.start)) & HINT.name;
  return block.level > 0 || block.cells !== undefined || isNamed !== 0;
}

function countSigns(page: RecordPage): Signs {
  const { blocks, words, copies, originals } = page;
  const authors = new Float64Array(blocks.length + 1);
  const dates = new Float64Array(blocks.length + 1);
  const titles = new Float64Array(blocks.length + 1);
  const own = new Float64Array(blocks.length + 1);
  for (let at = 0; at < blocks.length; at++) {
    const isShown = !isWithin(page, blocks[at], NO_POSTS);
    const isAuthor = isShown && showsAuthor(page, at);
    const isDate = isShown && (dateAt(page, at)?.merit ?? 0) > 0;
    const isOwn = isShown && copies[originals[at]] < 3;
    const isHeader = (isAuthor || isDate) && words[at] < 15;
    authors[at + 1] = authors[at] + Number(isAuthor);
    dates[at + 1] = dates[at] + Number(isDate);
    titles[at + 1] = titles[at] + Number(isOwn && isTitleLink(page, at));
    own[at + 1] = own[at] + (isOwn && !isHeader ? words[at] * (1 - linkShare(page, at)) : 0);
  }
  return { authors, dates, titles, words: own };
}

/** The names under which an element is like others. Numbers and states vary, so they are left out. */
function familiesOf(element: Container, hasHeader: boolean): [family: string, weight: number][] {
  const { className, id, tag, itemtype, parent } = element;
  const families: [string, number][] = [];
  const declared = DECLARED_POST.exec(itemtype)?.[1];
  if (declared) families.push([declared === 'Answer' ? declared : 'Comment', DECLARED]);
  const names = tag.includes('-') ? `${className} ${tag}` : className;
  const name = POST_NAME.test(names) && names.split(' ').find((word) => POST_NAME.test(word));
  if (name) families.push([`${tag}.${name.replace(/\d+/g, '')}`, NAMED]);
  if (id && /^\D{0,24}\d{2,}$/.test(id)) families.push([`${tag}#${id.replace(/\d+/, '')}`, NAMED]);
  const isNamed = className !== '' || tag === 'article' || tag.includes('-');
  if (hasHeader) families.push([isNamed ? `${signatureOf(element)}` : `${tag} ${parent?.index}`, 1]);
  return families;
}

/** A reply nested in a post ends it. A header with no wrapper takes what follows it, up to the next. */
function extentsOf(page: RecordPage, members: Container[], { words }: Signs): Extent[] {
  const elements = members
    .toSorted((a, b) => a.first - b.first)
    .filter((element, at, all) => element.first !== all[at - 1]?.first);
  const extents = elements.map((element, at) => ({
    element,
    start: startOf(page, element),
    end: Math.min(endOf(page, element), elements[at + 1] ? startOf(page, elements[at + 1]) : Infinity),
  }));
  const gaps = extents.slice(1).map(({ start }, at) => ({ start: extents[at].end, end: start }));
  const wordsIn = ({ start, end }: { start: number; end: number }): number => words[end] - words[start];
  const areSiblings = elements.every(({ parent }) => parent === elements[0].parent);
  if (
    !areSiblings ||
    shareOf(gaps, (gap) => wordsIn(gap) > 0) < 0.8 ||
    median(gaps.map(wordsIn)) <= median(extents.map(wordsIn))
  )
    return extents;
  const known = new Set(gaps.flatMap(({ start, end }) => [...page.tree.paths.subarray(start, end)]));
  for (const [at, { end }] of gaps.entries()) extents[at].end = end;
  const last = extents[extents.length - 1];
  while (last.end < endOf(page, last.element.parent as Container) && known.has(page.tree.paths[last.end])) last.end++;
  return extents;
}

function meritOf(signs: Signs, { start, end }: Extent): number {
  const count = (sign: keyof Signs): number => signs[sign][end] - signs[sign][start];
  const header = (count('authors') > 0 ? 1 : 0) + (count('dates') > 0 ? 1 : 0);
  return (
    (header ** 2 + 0.2) * Math.sqrt(Math.min(count('words'), AMPLE_WORDS)) * (1 + Math.min(end - start, 40) / 1000)
  );
}

/** They are named as posts or have authors or dates, and none is the teaser of another page. */
function arePosts(signs: Signs, extents: Extent[], weight: number): boolean {
  const share = (sign: keyof Signs): number =>
    shareOf(extents, ({ start, end }) => signs[sign][end] > signs[sign][start]);
  const [authored, dated] = [share('authors'), share('dates')];
  if (share('titles') > 0.7 || share('words') < 0.5) return false;
  if (weight > NAMED) return true;
  if (extents.length === 1) return weight === NAMED && authored + dated === 2;
  if (weight === NAMED) return extents.length > 2 || extents.some(({ start, end }) => end - start > 1);
  if (dated >= 0.7 && authored >= 0.7) return true;
  return extents.length > 2 && (authored === 1 || (authored === 0 && dated >= 0.7));
}

/** Whether the second part only repeats the header of the first: its date, and no other profile. */
function isSignedAlike(page: RecordPage, ...parts: [Range, Range]): boolean {
  const [one, other] = parts
    .map((part) => postDate(page, part))
    .map((date) => date && (date.datetime ?? sliceText(date)));
  const [known, linked] = parts.map(({ start, end }) => page.blocks.slice(start, end).filter(linksToProfile));
  return one === other && linked.every(({ text }) => known.some((block) => block.text === text));
}

/** The replies that are named as such and built unlike the posts, each after a whole post of the first kind. */
function otherReplies(page: RecordPage, signs: Signs, posts: Extent[], families: Container[][]): Extent[] {
  const isWhole = (start: number, end: number): boolean =>
    signs.authors[end] > signs.authors[start] &&
    signs.dates[end] > signs.dates[start] &&
    signs.words[end] > signs.words[start];
  const hasSentence = (start: number, end: number): boolean =>
    placesOf({ start, end }).some((at) => signs.words[at + 1] - signs.words[at] >= MIN_SENTENCE_WORDS);
  const postAt = new Int32Array(page.blocks.length).fill(-1);
  for (const [place, { start }] of posts.entries())
    postAt.fill(
      start,
      start,
      posts[place + 1]?.start ?? endOf(page, posts[place].element.parent ?? posts[place].element),
    );
  const isReply = (element: Container): boolean => {
    const [start, end] = [startOf(page, element), endOf(page, element)];
    return (
      postAt[start] >= 0 &&
      REPLY_NAME.test(element.className) &&
      postAt[end - 1] === postAt[start] &&
      isWhole(postAt[start], start) &&
      hasSentence(postAt[start], start) &&
      isWhole(start, end) &&
      !isQuoted(page, start) &&
      !/quot/i.test(element.className) &&
      !isSignedAlike(page, { start: postAt[start], end: start }, { start, end })
    );
  };
  const replies =
    bestOf(
      families.map((members) => members.filter(isReply)),
      ({ length }) => length,
    ) ?? [];
  return replies.length > 0 ? extentsOf(page, replies, signs) : [];
}

/** `replies` are those of a second kind. `areSigned` says that the markup names an author and a date for most of them. */
export function findPostExtents(page: RecordPage): { extents: Extent[]; replies: Extent[]; areSigned: boolean } {
  const signs = countSigns(page);
  const families = new Map<string, Container[]>();
  const weights = new Map<string, number>();
  for (const element of page.tree.elements) {
    const [start, end] = [startOf(page, element), endOf(page, element)];
    const hasHeader = signs.authors[end] > signs.authors[start] || signs.dates[end] > signs.dates[start];
    if (!hasHeader && signs.words[end] === signs.words[start]) continue;
    for (const [family, weight] of familiesOf(element, hasHeader)) {
      addTo(families, family, element);
      weights.set(family, weight);
    }
  }
  // Where there are answers, comments are remarks on them.
  const answers = families.get('Answer');
  let best: Extent[] = [];
  let bestMerit = 0;
  for (const [family, members] of answers ? [['Answer', answers] as const] : families) {
    const weight = weights.get(family) as number;
    if (members.length < 2 && weight === 1) continue;
    const extents = extentsOf(page, members, signs);
    const isAside = (page.tree.within[extents[0].element.index] & CHROME) !== 0;
    const merit = extents.reduce((sum, extent) => sum + meritOf(signs, extent), 0) * weight * (isAside ? 0.3 : 1);
    if (merit > bestMerit && arePosts(signs, extents, weight)) [best, bestMerit] = [extents, merit];
  }
  // An advertisement is often dressed as a post, but has no date.
  const isDated = ({ start, end }: Extent): boolean => signs.dates[end] > signs.dates[start];
  const hasProfile = ({ start, end }: Extent): boolean => page.blocks.slice(start, end).some(linksToProfile);
  const extents = shareOf(best, isDated) >= 0.6 ? best.filter((extent) => isDated(extent) || hasProfile(extent)) : best;
  const areAnswers = answers || extents.some(({ element }) => /answer/i.test(element.className));
  const replies = areAnswers ? [] : otherReplies(page, signs, extents, [...families.values()]);
  let next = 0;
  for (const extent of extents) {
    while (next < replies.length && replies[next].start < extent.start) next++;
    if (next < replies.length) extent.end = Math.min(extent.end, replies[next].start);
  }
  return {
    extents,
    replies,
    areSigned: shareOf(extents, (each) => isDated(each) && signs.authors[each.end] > signs.authors[each.start]) >= 0.7,
  };
}

/** The last text before the replies that is set like theirs, else the longest since the headline. */
function openingText(page: RecordPage, first: Extent, bodies: Set<number>): number {
  const { headline, blocks, words } = page;
  let longest = -1;
  for (let at = first.start - 1; at > headline && at >= first.start - MAX_OPENING_BLOCKS; at--) {
    const { container, text } = blocks[at];
    // The title may stand again at the head of its post, below a side bar.
    if (text.length < 400 && linkShare(page, at) > 0.5 && agreementWith(page.titles, text) > 0.7) break;
    if (linkShare(page, at) > 0.5 || isWithin(page, blocks[at], CHROME | CONTROLS)) continue;
    if (
      [container, container.parent ?? container].some(
        (element) =>
          element.className && bodies.has(page.tree.signatures[element.index]) && page.hints.of(element) & HINT.body,
      )
    )
      return at;
    const isText = words[at] >= MIN_OPENING_WORDS && page.characters.digits[at] < page.characters.all[at] / 10;
    if (isText && !dateAt(page, at) && (longest < 0 || words[at] > words[longest])) longest = at;
  }
  return headline < 0 ? -1 : longest;
}

/** A question that is set apart from its replies. `bodies` has the signatures of the elements that hold their words. */
export function openingPost(page: RecordPage, first: Extent, bodies: Set<number>): Extent | undefined {
  const text = openingText(page, first, bodies);
  if (text < 0) return undefined;
  const floor = Math.max(0, text - MAX_OPENING_BLOCKS, page.headline - 4);
  let [start, end] = [text, text + 1];
  let [hasAuthor, hasDate] = [false, false];
  const look = (at: number): void => {
    hasAuthor ||= showsAuthor(page, at);
    hasDate ||= (dateAt(page, at)?.merit ?? 0) > 0;
  };
  let element = page.blocks[text].container;
  let found: Extent | undefined;
  for (; element.parent && !hasAuthor; element = element.parent) {
    const isWhole = endOf(page, element) <= first.start;
    while (start > Math.max(floor, startOf(page, element)) && (isWhole || !hasAuthor)) look(--start);
    while (end < Math.min(first.start, endOf(page, element)) && isWhole) look(end++);
    if (hasAuthor || (hasDate && !found)) found = { element, start, end };
    if (!isWhole) break;
  }
  return found;
}
