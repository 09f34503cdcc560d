// Page-wide signs of a page's type, each reduced to a few steps so that the trees cannot tell pages apart by them.
import type { Document } from '../../model/document.ts';
import { findPosts } from '../posts.ts';
import { bitOf } from './outline.ts';
import type { Survey } from './survey.ts';
import { themeBit, themesOf } from './themes.ts';

const ADDRESSES = [
  /forum|\/(?:community|discuss(?:ions?)?)[./]|\/(?:threads?|t|comments)\/|\/(?:topics?|questions)\/\d|viewtopic|showthread/,
  /\/(?:products?|p|itm|item|dp|ip)\/[^/]/,
  /\/(?:collections?|categor(?:y|ies)|product-category|c|cat|shop|tags?|search)\b/,
  /docs?\b|documentation|manual|reference|\/api\b|\/guides?\/|wiki/,
  /\/(?:blogs?|news|articles?|posts?|20\d\d)\/[^/]/,
  /^https?:\/\/[^/]+\/(?:[a-z]{2}(?:-[a-z]{2})?\/?)?$/,
];
const THREAD_TYPE = /^(?:DiscussionForumPosting|QAPage)$/;
const ARTICLE_TYPE = /Article$|^BlogPosting$|^Product$|^og:article$/;
const THREAD_NAME =
  /(?:^|\s)(?:forum[-_]?)?(?:thread|topic|discussion|question|forum)(?:[-_]?(?:view|page|posts|content|body|container))?(?:\s|$)/i;
const REPLY_NAME = /(?:^|\s)(?:comment|message|reply|answer|postbit|postbody)(?:[-_]?(?:body|text|content))?(?:\s|$)/i;
const PROSE_THEMES = (['comment', 'post', 'product', 'card'] as const).map(themeBit);
const PURCHASE = themeBit('purchase');
const FILTER = themeBit('filter');
const CHROME = bitOf('nav') | bitOf('header') | bitOf('footer');

const steps = (count: number): number => Math.min(5, Math.ceil(Math.log2(1 + count) / 1.3));

const addressOf = ({ url, declared }: Document): string =>
  (url ?? declared.canonical ?? '').split('?')[0].toLowerCase();

/** In a thread the opening text is itself a post. An article stands apart from its comments. */
export function looksLikeThread(survey: Survey): boolean {
  const { document, blocks, headline, proseBefore, types } = survey;
  let isCalledOne = ADDRESSES[0].test(addressOf(document)) || types.some((type) => THREAD_TYPE.test(type));
  if (!isCalledOne && types.some((type) => ARTICLE_TYPE.test(type))) return false;
  let opening = headline + 1;
  while (opening < blocks.length && proseBefore[opening + 1] === proseBefore[opening]) opening++;
  let isInPost = false;
  for (let element = blocks[opening]?.container; element?.parent && element.tag !== 'body'; element = element.parent) {
    const names = `${element.className} ${element.id}`;
    isCalledOne ||= THREAD_NAME.test(names);
    isInPost ||= REPLY_NAME.test(names) && element.end - element.first < blocks.length / 2;
  }
  return (isCalledOne || isInPost) && findPosts(survey, survey.wordsBefore).length > 1;
}

export function pageSigns({ document, blocks, words, texts, outline, headline, isThread }: Survey): number[] {
  const address = addressOf(document);
  const wordsByTheme = PROSE_THEMES.map(() => 0);
  let total = 1;
  let purchases = 0;
  let purchasesNear = 0;
  let filters = 0;
  let code = 0;
  for (let at = 0; at < blocks.length; at++) {
    const { container, kind } = blocks[at];
    const themes = outline.themes[container.index];
    if (themes & FILTER) filters++;
    if (outline.within[container.index] & CHROME) continue;
    total += words[at];
    for (let theme = 0; theme < PROSE_THEMES.length; theme++)
      if (themes & PROSE_THEMES[theme]) wordsByTheme[theme] += words[at];
    if (kind === 'code') code++;
    if (words[at] > 6 || words[at] < 2 || !(themesOf(texts, at) & PURCHASE)) continue;
    purchases++;
    if (at > headline && at < headline + 40) purchasesNear++;
  }
  const times = document.containers.reduce((count, { tag }) => (tag === 'time' ? count + 1 : count), 0);
  return [
    ...ADDRESSES.map((pattern) => (pattern.test(address) ? 1 : 0)),
    ...wordsByTheme.map((themed) => Math.round((4 * themed) / total)),
    steps(purchases),
    Math.min(purchasesNear, 1),
    steps(filters / 4),
    steps(code),
    steps(times),
    isThread ? 1 : 0,
  ];
}
