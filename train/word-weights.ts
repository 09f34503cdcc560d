// Linear models over hashed words, fitted by AdaGrad: the lexicon, and the page-type weights.
import { type Bags, KEY_COUNT } from '../src/lang/bags.ts';
import { endOf, type HashedWords, startOf } from '../src/model/structure.ts';
import { logistic } from '../src/select/learned/forest.ts';
import { type Lexicon, WEIGHT_UNIT } from '../src/select/learned/lexicon.ts';
import { PAGE_TYPES, TYPE_BAGS, TYPE_KEYS, typeChances } from '../src/select/learned/page-type.ts';
import { type Example, seededRandom, shuffled } from './examples.ts';

/** A word must be seen on this many sites, or its weight would describe a site rather than the web. */
const MIN_SITES = 3;

/** Articles outnumber every other type several times over. */
const ARTICLE_WEIGHT = 0.3;

interface Sample {
  keys: Uint16Array;
  share: number;
  weight: number;
}

type SampleSets = Record<keyof Lexicon, Sample[]>;

const quantized = (weights: Float32Array): Int8Array =>
  Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_UNIT))));

/** Pools the samples of one page that have the same words, so that a long menu or grid counts once. */
class Pool {
  private readonly pooled = new Map<string, Sample>();

  add({ keys, starts }: HashedWords, bag: number, content: number, weight: number): void {
    const own = keys.subarray(starts[bag], starts[bag + 1]);
    if (weight === 0 || own.length === 0) return;
    const name = own.join();
    const sample = this.pooled.get(name) ?? { keys: own, share: 0, weight: 0 };
    this.pooled.set(name, { keys: own, share: sample.share + content, weight: sample.weight + weight });
  }

  get samples(): Sample[] {
    return Array.from(this.pooled.values(), ({ keys, share, weight }) => ({
      keys,
      share: share / weight,
      weight: Math.min(1, 3 * Math.sqrt(weight)),
    }));
  }
}

const samplesByExample = new WeakMap<Example, SampleSets>();

function samplesOf(example: Example): SampleSets {
  const known = samplesByExample.get(example);
  if (known) return known;
  const { survey, shares, weights } = example;
  const [names, text, headings] = [new Pool(), new Pool(), new Pool()];
  const [weightBefore, contentBefore] = [[0], [0]];
  survey.sections.headings.forEach((heading, at) => {
    weightBefore.push(weightBefore[at] + weights[at]);
    contentBefore.push(contentBefore[at] + weights[at] * shares[at]);
    if (survey.inMenu[survey.blocks[at].container.index]) return;
    text.add(survey.texts, at, weights[at] * shares[at], weights[at]);
    if (heading >= 0) headings.add(survey.texts, heading, weights[at] * shares[at], weights[at]);
  });
  for (const element of survey.tree.elements) {
    const [start, end] = [startOf(survey, element), endOf(survey, element)];
    if (end - start > 0.9 * shares.length) continue;
    names.add(
      survey.tree.names,
      element.index,
      contentBefore[end] - contentBefore[start],
      weightBefore[end] - weightBefore[start],
    );
  }
  const sets = { names: names.samples, text: text.samples, headings: headings.samples };
  samplesByExample.set(example, sets);
  return sets;
}

function fitPart(examples: Example[], part: keyof Lexicon): Int8Array {
  const [sites, lastSite] = [new Uint16Array(KEY_COUNT), new Int32Array(KEY_COUNT)];
  for (const example of examples.toSorted((a, b) => a.site.compare(b.site))) {
    const site = example.site.readInt32LE(4);
    for (const { keys } of samplesOf(example)[part]) {
      for (const key of keys) {
        if (lastSite[key] !== site) sites[key]++;
        lastSite[key] = site;
      }
    }
  }
  const samples = shuffled(
    examples.flatMap((example) => samplesOf(example)[part]),
    seededRandom(1),
  );
  const weights = new Float32Array(KEY_COUNT);
  const squares = new Float32Array(KEY_COUNT).fill(0.3);
  for (let epoch = 0; epoch < 2; epoch++) {
    for (const { keys, share, weight } of samples) {
      const scale = 1 / Math.sqrt(keys.length);
      let sum = 0;
      for (const key of keys) sum += weights[key];
      const gradient = (logistic(sum * scale) - share) * weight * scale;
      for (const key of keys) {
        if (sites[key] < MIN_SITES) continue;
        squares[key] += gradient * gradient;
        weights[key] -= (0.3 * gradient) / Math.sqrt(squares[key]);
      }
    }
  }
  return quantized(weights);
}

export const fitLexicon = (examples: Example[]): Lexicon => ({
  names: fitPart(examples, 'names'),
  text: fitPart(examples, 'text'),
  headings: fitPart(examples, 'headings'),
});

export function fitTypes(pages: { evidence: Bags; type: string | undefined }[]): Int8Array {
  const typed = pages.filter(({ type }) => PAGE_TYPES.some((known) => known === type));
  const weights = new Float32Array(TYPE_KEYS * PAGE_TYPES.length);
  const squares = new Float32Array(weights.length).fill(0.05);
  const random = seededRandom(2);
  for (let epoch = 0; epoch < 16; epoch++) {
    for (const { evidence, type } of shuffled(typed, random)) {
      // Leaving bags out teaches the model to manage without a URL, or without words that it knows.
      const seen = withoutSomeBags(evidence, random);
      const errors = typeChances(seen, weights, 1).map((chance, at) => chance - (PAGE_TYPES[at] === type ? 1 : 0));
      for (let bag = 0; bag < TYPE_BAGS; bag++) {
        const keys = seen.keys.subarray(seen.starts[bag], seen.starts[bag + 1]);
        for (const key of keys) {
          for (let at = 0; at < errors.length; at++) {
            const slot = (key % TYPE_KEYS) * errors.length + at;
            const gradient = (errors[at] * (type === 'article' ? ARTICLE_WEIGHT : 1)) / Math.sqrt(keys.length);
            squares[slot] += gradient * gradient;
            weights[slot] -= (0.3 * gradient) / Math.sqrt(squares[slot]);
          }
        }
      }
    }
  }
  return quantized(weights);
}

function withoutSomeBags({ keys, starts }: Bags, random: () => number): HashedWords {
  const kept: number[] = [];
  const ends = [0];
  for (let bag = 0; bag < TYPE_BAGS; bag++) {
    if (random() > 0.25) kept.push(...keys.subarray(starts[bag], starts[bag + 1]));
    ends.push(kept.length);
  }
  return { keys: Uint16Array.from(kept), starts: Int32Array.from(ends) };
}
