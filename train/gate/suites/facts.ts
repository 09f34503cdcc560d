// Facts: precision and recall of the numbers with units in snippets of HTML.
import type { Fact, State } from '../../../src/index.ts';
import { hasFields, readLines } from '../json-lines.ts';
import type { Suite } from '../suite.ts';

interface GoldFact extends Pick<Fact, 'value' | 'max' | 'unit'> {
  /** Words that must say what the number is about. */
  label_has?: string[];
}

interface Snippet {
  lang: string;
  html: string;
  facts: GoldFact[];
  /** Values that are neither required nor wrong. */
  ignore: number[];
}

const MAX_LABEL = 80;
const MAX_CONTEXT = 200;

function isClose(given: number | undefined, wanted: number | undefined): boolean {
  if (given === undefined || wanted === undefined) return given === wanted;
  return Math.abs(given - wanted) <= Math.abs(wanted) / 1e6;
}

function matches(fact: Fact & { subject?: string }, gold: GoldFact): boolean {
  if (fact.unit !== gold.unit || !isClose(fact.value, gold.value) || !isClose(fact.max, gold.max)) return false;
  const about = [fact.subject, fact.label, fact.context].join(' ').toLowerCase();
  return (gold.label_has ?? []).every((word) => about.includes(word));
}

/** A fact counts only with a short label and context, and a source block that some chunk holds. */
function isCited({ label, context, from }: Fact, { chunks }: State): boolean {
  const isBrief = label.length > 0 && label.length <= MAX_LABEL && context.length <= MAX_CONTEXT;
  return isBrief && chunks.some(({ blocks }) => blocks.includes(from));
}

export const facts: Suite = {
  name: 'facts',
  accepts: (path) => hasFields(path, 'html', 'facts'),
  async measure(path, { library }) {
    let [right, wrong, wanted] = [0, 0, 0];
    for (const snippet of readLines<Snippet>(path)) {
      const html = `<!doctype html><html lang="${snippet.lang}"><body>${snippet.html}</body></html>`;
      const { state } = await library.sieve({ kind: 'html', html }, { keep: 'all' });
      const unmatched = new Set(state.facts);
      for (const gold of snippet.facts) {
        const match = [...unmatched].find((fact) => matches(fact, gold) && isCited(fact, state));
        if (match && unmatched.delete(match)) right++;
      }
      wrong += [...unmatched].filter((fact) => !snippet.ignore.some((value) => isClose(fact.value, value))).length;
      wanted += snippet.facts.length;
    }
    return { precision: right / (right + wrong || 1), recall: wanted ? right / wanted : undefined };
  },
};
