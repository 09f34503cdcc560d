// Drops the other stories that a site sets among a text: pointers to them, slide shows of them, and the next in full.
import { LETTERS } from '../../lang/characters.ts';
import { lengthOf } from '../../model/blocks.ts';
import type { Block, Container } from '../../model/document.ts';
import { endOf, isProseAt, linkShare, startOf } from '../../model/structure.ts';
import { themeBit } from '../learned/themes.ts';
import type { Verdict } from '../verdict.ts';

const FURTHER_READING =
  /^(?:more (?:stories|news|articles|posts)|related (?:stories|news|articles|posts)|you (?:may|might) also like|most (?:read|popular)|read next|keep reading|関連記事|おすすめ記事|アクセスランキング|相关(?:文章|新闻|阅读|推荐)|관련\s?기사|читайте также|mehr zum thema|à lire aussi|noticias relacionadas)\W*$/i;
/** For text in lower case. */
const POINTER = new RegExp(
  String.raw`^[^${LETTERS}]{0,3}(?:(?:also |must )?read(?: more| also| next| this)?|(?:see )?also|related(?: [${LETTERS}]+)?|recommended|don['’]t miss|(?:lesen sie )?auch(?: interessant)?|mehr zum thema|(?:à )?lire aussi|le[ea] también|leia também|leggi anche|lees ook|l[eæä]s (?:også|också|även)|lue myös|čtěte také|baca juga|czytaj (?:też|także)|читайте также|関連(?:記事)?|あわせて読みたい|相关(?:阅读|报道)|관련\s?기사)\s?[:：|>»】\]–—]`,
);
const GALLERY = themeBit('gallery') | themeBit('carousel');
const MIN_SLIDES = 4;
/** The text goes on within this many blocks of a slide show that interrupts it. */
const PROSE_REACH = 20;
const MAX_LABEL_CHARS = 40;
const MIN_OWN_WORDS = 8;
const MIN_ARTICLE_WORDS = 80;

/** Whether a line is a label such as "Read more:" and a link. */
function isPointerLine({ text, spans }: Block): boolean {
  const link = spans.find(({ kind }) => kind === 'link');
  return (
    link !== undefined &&
    link.start < MAX_LABEL_CHARS &&
    2 * lengthOf(link) > text.length - link.start &&
    POINTER.test(text.slice(0, link.start || link.end).toLowerCase())
  );
}

/**
 * Such lines, and the links under a label such as "More stories" after a text that is not itself a list of links. In an
 * article, that goes for all links until its prose goes on, or a heading that is built like its others.
 */
export function dropPointers({ survey, kept, pageType, runs }: Verdict): void {
  const { blocks, headline, words, tree } = survey;
  const ownHeadings = new Set<number>();
  const isArticle = pageType === 'article';
  let ownWords = 0;
  let isPastText = false;
  for (let at = headline + 1; at < blocks.length; at++) {
    const { level, text, container } = blocks[at];
    const isLink = linkShare(survey, at) > 0.5;
    if (kept[at] && isArticle && ((isPastText && isLink) || isPointerLine(blocks[at]))) kept[at] = 0;
    if ((level === 0 && !isArticle) || text.length > MAX_LABEL_CHARS || !FURTHER_READING.test(text)) {
      if (kept[at]) ownWords += isLink ? -10 * words[at] : words[at];
      if (kept[at] && (isProseAt(survey, at) || ownHeadings.has(tree.paths[at]))) isPastText = false;
      if (kept[at] && level > 0 && !isPastText) ownHeadings.add(tree.paths[at]);
      continue;
    }
    // "Most popular" is also the ribbon of a plan.
    if (ownWords < MIN_OWN_WORDS || (runs.size > 0 && survey.records().recordAt[at]?.kind === 'plan')) continue;
    const box = survey.document.containers[tree.wider[container.index]];
    if (level > 0 && startOf(survey, box) === at) kept.fill(0, at, endOf(survey, box));
    if (isArticle) kept[at] = 0;
    isPastText = isArticle;
  }
}

/** Pages that scroll on for ever append the next article, with a headline of its own. */
export function dropNextArticle({ survey, kept }: Verdict): void {
  const { blocks, headline, proseBefore, ranks } = survey;
  const articleOf = (at: number): Container | undefined => {
    let element: Container | undefined = blocks[at].container;
    while (element && element.tag !== 'article') element = element.parent;
    return element;
  };
  const own = blocks[headline]?.level === 1 ? articleOf(headline) : undefined;
  if (!own || proseBefore[ranks[own.end]] - proseBefore[headline] < MIN_ARTICLE_WORDS) return;
  for (let at = ranks[own.end]; at < blocks.length; at++) {
    const next = blocks[at].level === 1 ? articleOf(at) : undefined;
    if (next && next.first >= own.end) kept.fill(0, ranks[next.first], ranks[next.end]);
  }
}

/** A slide show that interrupts the text. One that the text only introduces may be the article itself. */
export function dropGalleries({ survey, kept }: Verdict): void {
  const { tree, themes } = survey;
  const keptProseFrom = (from: number, step: number): number => {
    let at = from;
    while (Math.abs(at - from) < PROSE_REACH && !(kept[at] && isProseAt(survey, at))) at += step;
    return at;
  };
  for (const element of tree.elements) {
    const { index, parent, images } = element;
    if (images < MIN_SLIDES || !(themes[index] & GALLERY) || themes[(parent as Container).index] & GALLERY) continue;
    const [start, end] = [startOf(survey, element), endOf(survey, element)];
    const [before, after] = [keptProseFrom(start - 1, -1), keptProseFrom(end, 1)];
    if (before > survey.headline && kept[before] && kept[after] && tree.paths[before] === tree.paths[after])
      kept.fill(0, start, end);
  }
}
