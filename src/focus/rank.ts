// Scores passages. A term counts in full where it stands, and in part for the passages that it governs or is near.

import { isMostlyLink } from '../model/blocks.ts';
import type { Passage } from '../model/excerpt.ts';
import type { Selection } from '../model/page.ts';
import type { Section } from '../model/section-tree.ts';
import { memoise } from '../runtime/memo.ts';
import { asksForDefinition, DEFINING, kindsAsked, textsWith } from './answer-kinds.ts';
import { isStub } from './names.ts';
import type { Hit } from './terms/match.ts';
import { isAsked, OWN_STRENGTH, type Term } from './terms/terms.ts';

export interface Evidence {
  query: string;
  terms: Term[];
  passages: Passage[];
  texts: string[];
  sections: Section[];
  hits: Hit[];
  postOf: Selection['postOf'];
}

export interface Ranking {
  scores: Float32Array;
  /** The share of the query's weight that the best passage has. */
  coverage: number;
  /** What each term adds to a passage that has it. */
  worths: number[];
}

// The figures were checked against questions on real pages. None is delicate: a third more or less changes little.
/** What a term is worth to a passage that doesn't have it, as a share of its worth where it stands. */
const CONTEXT = { heading: 0.8, outerHeading: 0.6, label: 0.8, lead: 0.6, section: 0.2, after: 0.65, before: 0.5 };
/** Nearness halves over this many characters, and shrinks again at the end of a block or section. */
const NEARNESS = { halfChars: 400, blockEnd: 0.8, sectionEnd: 0.3 };
/** Added shares: for context beside the term itself, a repeat, a pair, a kind of answer, and a passage's place. */
const BONUS = {
  both: 0.3,
  repeat: 0.1,
  pair: 0.25,
  kind: 0.7,
  kindAlone: 0.1,
  defining: 0.4,
  opening: 0.15,
  smooth: 0.35,
  sectionBest: 0.3,
};
/** Factors. A term in the title says little about which passage is meant. */
const FACTOR = {
  title: 0.7,
  heading: 0.7,
  code: 0.8,
  link: 0.75,
  stub: 0.4,
  outside: 0.8,
  accepted: 1.3,
  repeated: 0.5,
  needless: 0.3,
};
const PAIR_CHARS = 24;
const SHORT_SAMPLE = 120;
const COMPARED_CHARS = 50;

export function rank(evidence: Evidence, inTitle: Set<number>): Ranking {
  const { terms, passages, hits } = evidence;
  const scores = new Float32Array(passages.length);
  const contextScorer = new ContextScorer(passages, evidence.sections);
  const hitsByTerm = terms.map((): Hit[] => []);
  for (const hit of hits) hitsByTerm[hit.term].push(hit);

  const standIn = hasFullMatch(evidence) ? FACTOR.needless : 1;
  const own = new Float32Array(passages.length);
  let total = 0;
  const worths = terms.map((term, index) => {
    const weight = term.weight * (inTitle.has(index) ? FACTOR.title : 1);
    const rarities = formRarities(term, hitsByTerm[index], passages.length);
    if (!term.isKeyword) total += weight * rarities[0];
    if (hitsByTerm[index].length === 0) return 0;
    own.fill(0);
    for (const { text, form, strength } of hitsByTerm[index]) {
      const value = weight * rarities[form] * strength * (term.forms[form].strength >= OWN_STRENGTH ? 1 : standIn);
      own[text] = own[text] === 0 ? value : Math.max(own[text], value * (1 + BONUS.repeat));
    }
    contextScorer.add(own, scores);
    return weight * rarities[0];
  });
  addPairs(hits, worths, scores);
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  addAnswerKinds(evidence, scores, best || 1);
  addPlace(evidence, scores);
  demoteRepeats(evidence, scores);
  return { scores, coverage: best / (total || 1), worths };
}

/** A label is never given alone, so the best of the passages that it names takes its score. */
export function handDownLabels(passages: Passage[], scores: Float32Array): void {
  const heirs = new Int32Array(passages.length).fill(-1);
  passages.forEach(({ name }, at) => {
    if (name >= 0 && passages[name].isLabel && (heirs[name] < 0 || scores[at] > scores[heirs[name]])) heirs[name] = at;
  });
  heirs.forEach((heir, at) => {
    if (heir >= 0 && passages[at].block.kind !== 'row') scores[heir] = Math.max(scores[heir], scores[at]);
  });
}

/** Whether some passage has all of the query in its own words, so that related ones are hardly needed. */
function hasFullMatch({ terms, hits }: Evidence): boolean {
  const wanted = terms.filter(isAsked).length;
  const held = new Set<number>();
  return hits.some(({ text, term, strength }, at) => {
    if (text !== hits[at - 1]?.text) held.clear();
    return isAsked(terms[term]) && strength >= OWN_STRENGTH && held.add(term).size === wanted;
  });
}

/** The inverse frequency of each form. A stand-in is never worth more than the query's own word. */
function formRarities({ forms, rarity: known }: Term, hits: Hit[], passages: number): number[] {
  const counts = forms.map(() => 0);
  const slot = (form: number) => (forms[form].strength >= OWN_STRENGTH ? 0 : form);
  let last = -1;
  for (const { text, form } of hits) {
    if (text !== last) counts[slot(form)]++;
    last = text;
  }
  const rarity = (count: number) => Math.log(1 + (passages + 1) / (Math.max(1, count) + 0.5));
  const own = known ?? rarity(counts[0]);
  return forms.map((_, form) => (slot(form) === 0 ? own : Math.min(own, rarity(counts[form]))));
}

/** How much nearness is left after crossing each passage, and the boundary in front of it. */
const nearnessOf = memoise((passages: Passage[]) => {
  const across = new Float32Array(passages.length);
  const boundary = new Float32Array(passages.length + 1);
  passages.forEach(({ size, block, section, afterGap }, at) => {
    across[at] = 0.5 ** ((size + 20) / NEARNESS.halfChars);
    if (at === 0 || afterGap) return;
    const previous = passages[at - 1];
    boundary[at] =
      previous.section !== section ? NEARNESS.sectionEnd : previous.block !== block ? NEARNESS.blockEnd : 1;
  });
  return { across, boundary };
});

/** Gives passages a share of a term that stands near them, in their heading or in their lead. */
class ContextScorer {
  private readonly passages: Passage[];
  private readonly sections: Section[];
  private readonly ahead: Float32Array;
  private readonly led: Float32Array;
  private readonly named: Float32Array;
  private readonly present: Float32Array;

  constructor(passages: Passage[], sections: Section[]) {
    this.passages = passages;
    this.sections = sections;
    this.ahead = new Float32Array(passages.length);
    this.led = new Float32Array(passages.length);
    this.named = new Float32Array(sections.length);
    this.present = new Float32Array(sections.length);
  }

  /** Adds one term, whose value in each passage is `own`, to the scores. */
  add(own: Float32Array, scores: Float32Array): void {
    const { passages, ahead, led, named, present } = this;
    const { across, boundary } = nearnessOf(passages);
    named.fill(0);
    present.fill(0);
    for (let at = passages.length - 1, near = 0; at >= 0; at--) {
      ahead[at] = near;
      near = Math.max(near * across[at], own[at]) * boundary[at];
      if (own[at] === 0) continue;
      const { block, section } = passages[at];
      present[section.index] = Math.max(present[section.index], own[at]);
      if (block === section.opener && section.kind !== 'post')
        named[section.index] = Math.max(named[section.index], own[at]);
    }
    for (const { index, parent } of this.sections) {
      if (parent) named[index] = Math.max(named[index], named[parent.index] * CONTEXT.outerHeading);
    }
    for (let at = 0, near = 0; at < passages.length; at++) {
      const { section, lead } = passages[at];
      led[at] =
        lead < 0
          ? 0
          : Math.max(own[lead] * (passages[lead].isLabel ? CONTEXT.label : CONTEXT.lead), led[lead] * CONTEXT.label);
      const context = Math.max(
        named[section.index] * CONTEXT.heading,
        present[section.index] * CONTEXT.section,
        led[at],
        near * CONTEXT.after,
        ahead[at] * CONTEXT.before,
      );
      scores[at] += Math.max(own[at], context) + BONUS.both * Math.min(own[at], context);
      near = Math.max(near * across[at], own[at]) * boundary[at + 1];
    }
  }
}

/** Terms that stand together in the query and on the page. Each pair counts once in a passage. */
function addPairs(hits: Hit[], worths: number[], scores: Float32Array): void {
  const counted = worths.map(() => -1);
  for (let at = 1; at < hits.length; at++) {
    const a = hits[at - 1];
    const b = hits[at];
    const distance = Math.abs(a.term - b.term);
    const pair = Math.min(a.term, b.term);
    if (a.text !== b.text || a.at === b.at || b.at - a.at > PAIR_CHARS || distance === 0 || distance > 2) continue;
    if (counted[pair] === a.text) continue;
    counted[pair] = a.text;
    scores[a.text] += BONUS.pair * 2 * Math.min(worths[a.term] * a.strength, worths[b.term] * b.strength);
  }
}

function addAnswerKinds({ query, passages, texts, hits }: Evidence, scores: Float32Array, best: number): void {
  const kinds = kindsAsked(query).map((kind) => ({ ...kind, isIn: kind.block ? [] : textsWith(texts, kind) }));
  for (let at = 0; kinds.length > 0 && at < passages.length; at++) {
    let weight = 0;
    for (const kind of kinds) {
      if (kind.weight > weight && (kind.block ? kind.block === passages[at].block.kind : kind.isIn[at]))
        weight = kind.weight;
    }
    scores[at] += weight * (scores[at] * BONUS.kind + best * BONUS.kindAlone);
  }
  if (!asksForDefinition(query)) return;
  let last = -1;
  for (const { text, at, strength } of hits) {
    if (text === last || strength < OWN_STRENGTH || !DEFINING.test(texts[text].slice(at, at + 80))) continue;
    scores[text] *= 1 + BONUS.defining;
    last = text;
  }
}

/** Favours the opening of a section, the company of good passages, prose, and the accepted answer. */
function addPlace({ passages, sections, postOf }: Evidence, scores: Float32Array): void {
  const raw = scores.slice();
  const sectionBest = new Float32Array(sections.length);
  for (let at = 0; at < passages.length; at++) {
    const { index } = passages[at].section;
    sectionBest[index] = Math.max(sectionBest[index], raw[at]);
  }
  for (let at = 0, into = 0; at < passages.length; at++) {
    const { section, block } = passages[at];
    const follows = at > 0 && passages[at - 1].section === section;
    into = follows ? into + passages[at - 1].size : 0;
    const company = follows ? Math.max(0, raw[at - 1] - raw[at]) : 0;
    const score = raw[at] + BONUS.smooth * company + BONUS.sectionBest * sectionBest[section.index];
    const opening = 1 + BONUS.opening / (1 + into / NEARNESS.halfChars);
    const kind =
      block.kind === 'heading' || block.kind === 'code'
        ? FACTOR[block.kind]
        : isMostlyLink(block)
          ? FACTOR.link
          : isStub(passages[at])
            ? FACTOR.stub
            : 1;
    const place = section.kind === 'outside' ? FACTOR.outside : postOf(block)?.accepted ? FACTOR.accepted : 1;
    scores[at] = score * opening * kind * place;
    // "Run this command" is no use without the command.
    const { lead, size, start } = passages[at];
    if (block.kind === 'code' && start === 0 && lead >= 0 && size <= SHORT_SAMPLE)
      scores[at] = Math.max(scores[at], scores[lead]);
  }
}

/** Quotations and the tabs of a tutorial say the same thing again, which only the best-placed copy needs to. */
function demoteRepeats({ hits, texts }: Evidence, scores: Float32Array): void {
  const best = new Map<string, number>();
  let last = -1;
  for (const { text: at } of hits) {
    if (at === last || texts[at].length < COMPARED_CHARS) continue;
    last = at;
    const ending = texts[at]
      .slice(-COMPARED_CHARS - 1)
      .trimEnd()
      .slice(-COMPARED_CHARS);
    const rival = best.get(ending);
    if (rival === undefined || scores[at] > scores[rival]) best.set(ending, at);
    if (rival !== undefined) scores[scores[at] > scores[rival] ? rival : at] *= FACTOR.repeated;
  }
}
