// Page-wide signs of a page's type, each reduced to a few steps so that the trees cannot tell pages apart by them.
import { bitOf } from './outline.ts';
import type { Survey } from './survey.ts';
import { themeBit, themesOf } from './themes.ts';

const ADDRESSES = [
  /forum|community|discuss|\/(?:threads?|topics?|t|questions|comments|r)\/|viewtopic|showthread/,
  /\/(?:products?|p|itm|item|dp|ip)\/[^/]/,
  /\/(?:collections?|categor(?:y|ies)|product-category|c|cat|shop|tags?|search)\b/,
  /docs?\b|documentation|manual|reference|\/api\b|\/guides?\/|wiki/,
  /\/(?:blogs?|news|articles?|posts?|20\d\d)\/[^/]/,
  /^https?:\/\/[^/]+\/(?:[a-z]{2}(?:-[a-z]{2})?\/?)?$/,
];
const PROSE_THEMES = (['comment', 'post', 'product', 'card'] as const).map(themeBit);
const PURCHASE = themeBit('purchase');
const FILTER = themeBit('filter');
const CHROME = bitOf('nav') | bitOf('header') | bitOf('footer');

const steps = (count: number): number => Math.min(5, Math.ceil(Math.log2(1 + count) / 1.3));

export function pageSigns({ document, blocks, words, texts, outline, headline }: Omit<Survey, 'signs'>): number[] {
  const address = (document.url ?? document.declared.canonical ?? '').split('?')[0].toLowerCase();
  const wordsByTheme = PROSE_THEMES.map(() => 0);
  let [total, purchases, purchasesNear, filters, code] = [1, 0, 0, 0, 0];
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
  ];
}
