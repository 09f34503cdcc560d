// What the ranker knows of each candidate title. Training reads the same features.

import { countWords } from '../../lang/script.ts';
import type { Document } from '../../model/document.ts';
import { isCatalogue } from './layout.ts';
import type { TitleCandidate, TitleEvidence } from './title-candidates.ts';
import { keyOf, likeness, termsOf } from './wording.ts';

export type Features = Record<string, number | boolean | undefined>;
export type Weights = Record<string, number>;

/** The words of the last step in the page's address, which often spell its title. */
function slugTerms({ url, declared }: Document): Set<string> {
  const path = (url ?? declared.canonical ?? '').slice(0, 2000).replace(/^[^/]*\/\/[^/]*|[?#].*/g, '');
  return termsOf(path.split('/').findLast((step) => /[a-z]{3}/i.test(step)) ?? '');
}

function shownFeatures(
  { heading, cut, claim, partOf }: TitleCandidate,
  { selection, headings }: TitleEvidence,
): Features {
  if (!heading) return {};
  const { block, agreement, score, before } = heading;
  return {
    shown: true,
    [`shown in ${selection.pageType ?? 'article'}`]: true,
    h1: block.level === 1,
    h2: block.level === 2,
    paragraph: block.level === 0,
    'best heading': heading === headings[0],
    'heading score': score / 4,
    agreement,
    'no agreement': agreement < 0.15,
    'agreement in catalogue': isCatalogue(selection) && agreement,
    'in content': selection.main[block.index],
    'opens content': before === 0,
    'named a title': /title|headline/i.test(block.container.className + block.container.itemprop),
    'shown and declared': claim !== undefined,
    'shown and part': partOf !== undefined,
    cut: cut !== undefined,
    'certain cut': cut?.isCertain,
    'cut at element': cut?.atElement,
    'share cut off': cut && cut.rest.length / block.text.length,
    'end cut off': cut && block.text.startsWith(cut.title),
  };
}

function declaredFeatures({ text, claim, partOf }: TitleCandidate): Features {
  if (partOf) {
    const isFirst = partOf.parts[0] === text;
    return { 'first part': isFirst, 'later part': !isFirst, 'share of declared': text.length / partOf.text.length };
  }
  if (!claim) return {};
  const { sources, isCore } = claim;
  return {
    declared: true,
    core: isCore,
    'declared twice': sources.length > 1,
    'title element': sources.includes('title'),
    'social title': sources.includes('social'),
    "work's headline": sources.includes('work'),
  };
}

export function titleFeatures(candidates: TitleCandidate[], evidence: TitleEvidence): Features[] {
  const { document, site, headings } = evidence;
  const slug = slugTerms(document);
  const headline = headings[0]?.block.text ?? '';
  const headlineTerms = termsOf(headline);
  return candidates.map((candidate) => {
    const { text, isShown, heading } = candidate;
    const words = countWords(text);
    const terms = termsOf(text);
    return Object.assign(isShown ? shownFeatures(candidate, evidence) : {}, declaredFeatures(candidate), {
      words: Math.log(1 + words) / 2,
      'one word': words < 1.5,
      'two words': words < 2.5,
      long: words > 16,
      sentence: /[.!]$/.test(text),
      bar: /[|｜]/.test(text),
      dash: / [-–—] /.test(text),
      'like site name': site.resembles(text),
      'like address': likeness(terms, slug),
      'extends headline': !isShown && heading !== undefined,
      'within headline': !isShown && keyOf(headline).includes(keyOf(text)),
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
