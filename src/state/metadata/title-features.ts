// What the ranker knows of each candidate title. Training reads the same features.

import { countWords } from '../../lang/script.ts';
import { keyOf, likeness, partsOf, termsOf } from '../../lang/titles.ts';
import { plainText } from '../../model/declared-text.ts';
import type { Document } from '../../model/document.ts';
import type { SelectedPage } from '../../model/page.ts';
import { isCatalogue } from './byline-layout.ts';
import type { TitleCandidate } from './title-candidates.ts';

export type Features = Record<string, number | boolean | undefined>;
export type Weights = Record<string, number>;

/** The words of the last step in the page's address, which often spell its title. */
function slugTerms({ url, declared }: Document): Set<string> {
  const path = (url ?? declared.canonical ?? '').slice(0, 2000).replace(/^[^/]*\/\/[^/]*|[?#].*/g, '');
  return termsOf(path.split('/').findLast((step) => /[a-z]{3}/i.test(step)) ?? '');
}

function shownFeatures(
  { heading, cut, declaredTitle, partOf }: TitleCandidate,
  { selection, structure }: SelectedPage,
): Features {
  if (!heading) return {};
  const { block, agreement, score } = heading;
  return {
    shown: true,
    [`shown in ${selection.pageType ?? 'article'}`]: true,
    h1: block.level === 1,
    h2: block.level === 2,
    paragraph: block.level === 0,
    'best heading': heading === structure.topHeadings[0],
    'heading score': score / 4,
    agreement,
    'no agreement': agreement < 0.15,
    'agreement in catalogue': isCatalogue(selection) && agreement,
    'in content': selection.main[block.index],
    'opens content': block.index <= selection.main.indexOf(1),
    'named a title': /title|headline/i.test(block.container.className + block.container.itemprop),
    'shown and declared': declaredTitle !== undefined,
    'shown and part': partOf !== undefined,
    cut: cut !== undefined,
    'certain cut': cut?.isCertain,
    'cut at element': cut?.atElement,
    'share cut off': cut && cut.rest.length / block.text.length,
    'end cut off': cut && block.text.startsWith(cut.title),
  };
}

function declaredFeatures({ text, declaredTitle, partOf }: TitleCandidate): Features {
  if (partOf) {
    const isFirst = partOf.parts[0] === text;
    return { 'first part': isFirst, 'later part': !isFirst, 'share of declared': text.length / partOf.text.length };
  }
  if (!declaredTitle) return {};
  const { sources, isCore } = declaredTitle;
  return {
    declared: true,
    core: isCore,
    'declared twice': sources.length > 1,
    'title element': sources.includes('title'),
    'social title': sources.includes('social'),
    "work's headline": sources.includes('work'),
  };
}

export function titleFeatures(candidates: TitleCandidate[], page: SelectedPage): Features[] {
  const { document, site, topHeadings } = page.structure;
  const slug = slugTerms(document);
  const headline = topHeadings[0]?.block.text ?? '';
  const headlineKey = keyOf(headline);
  const headlineTerms = termsOf(headline);
  const steps = partsOf(plainText(document.declared.title)).map(keyOf).filter(Boolean);
  return candidates.map((candidate) => {
    const { text, isShown, heading } = candidate;
    const words = countWords(text);
    const terms = termsOf(text);
    const key = keyOf(text);
    return Object.assign(isShown ? shownFeatures(candidate, page) : {}, declaredFeatures(candidate), {
      words: Math.log(1 + words) / 2,
      'one word': words < 1.5,
      'two words': words < 2.5,
      long: words > 16,
      sentence: /[.!]$/.test(text),
      bar: /[|｜]/.test(text),
      dash: / [-–—] /.test(text),
      'mostly digits': 2 * text.replace(/\D/g, '').length > text.length,
      'opens title element': steps.length > 1 && steps[0] === key,
      'closes title element': steps.length > 1 && steps.at(-1) === key,
      'like site name': site.resembles(text),
      'like address': likeness(terms, slug),
      'extends headline': !isShown && heading !== undefined,
      'within headline': !isShown && headlineKey.includes(key),
      'like headline': !isShown && likeness(terms, headlineTerms),
    });
  });
}

export function scoreOf(features: Features, weights: Weights): number {
  let score = 0;
  for (const name in features) score += (weights[name] ?? 0) * Number(features[name] ?? 0);
  return score;
}

/** The place of the candidate that scores highest. */
export function bestOf(candidates: Features[], weights: Weights): number {
  const scores = candidates.map((features) => scoreOf(features, weights));
  return scores.indexOf(Math.max(...scores));
}
