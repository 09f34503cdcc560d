// Scores pages that have not been read, by the clues to them: BM25 over two fields, and the best single clue.
import type { Hit } from '../focus/terms/match.ts';
import type { Term } from '../focus/terms/terms.ts';
import type { Role } from './clues.ts';

/** The strength of each term in one clue. */
export interface Match {
  role: Role;
  text: string;
  /** The place that the clue's link points at. */
  fragment?: string;
  strengths: Map<number, number>;
}

/** What is said of a page, and its own text. */
const FIELDS = [0, 1];
const FIELD: Record<Role, number> = { name: 0, context: 0, text: 1 };
/** What a term counts towards its field, and what a whole clue is worth. */
const COUNT: Record<Role, number> = { name: 1, context: 0.6, text: 1 };
export const WORTH: Record<Role, number> = { name: 1, context: 0.6, text: 0.6 };
/** BM25's two constants. */
const [SATURATION, BY_LENGTH] = [1.2, 0.6];
/** Terms that stand further apart than this say less together. */
const NEAR_CHARS = 600;
/** A keyword is often the very name under which an index lists the page. */
const KEYWORD_FACTOR = 2;
/** Each page read for a term lowers its worth, so that the other terms get their pages too. */
const WEARING = 0.3;

/** One match for each text that has hits, with the text's index. */
export function* matchesIn(hits: Hit[]): Generator<[text: number, strengths: Match['strengths']]> {
  for (let at = 0; at < hits.length; ) {
    const { text } = hits[at];
    const strengths = new Map<number, number>();
    for (; hits[at]?.text === text; at++) {
      strengths.set(hits[at].term, Math.max(hits[at].strength, strengths.get(hits[at].term) ?? 0));
    }
    yield [text, strengths];
  }
}

/** What is known of one page. */
export class Evidence {
  /** The characters of all its clues in each field: what says everything matches anything. */
  readonly sizes = [0, 0];
  /** For each field, how often each term was found. */
  counts: Map<number, number>[] = [];
  /** By their text, so that a menu counts once however many pages have it. */
  matches: Map<string, Match> | undefined;

  get hasText(): boolean {
    return this.sizes[FIELD.text] > 0;
  }

  /** How much other pages say of it. */
  get fame(): number {
    return this.sizes[FIELD.name];
  }

  grow(role: Role, chars: number): void {
    this.sizes[FIELD[role]] += chars;
  }

  add(match: Match): void {
    if (!this.matches) this.counts = FIELDS.map(() => new Map());
    this.matches ??= new Map();
    if (this.matches.has(match.text)) return;
    this.matches.set(match.text, match);
    const counts = this.counts[FIELD[match.role]];
    for (const [term, strength] of match.strengths)
      counts.set(term, (counts.get(term) ?? 0) + strength ** 2 * COUNT[match.role]);
  }
}

export function scoresOf(pages: { evidence: Evidence; isTaken: boolean }[], terms: Term[]): number[] {
  const fields = FIELDS.map((field) => {
    const holders = terms.map(() => 0);
    const taken = terms.map(() => 0);
    let size = 1;
    for (const { evidence, isTaken } of pages) {
      size += evidence.sizes[field];
      for (const [term, count] of evidence.counts[field] ?? []) {
        holders[term] += Math.min(1, count);
        if (isTaken) taken[term] += Math.min(1, count);
      }
    }
    const worths = terms.map(({ weight, weak, isKeyword }, term) => {
      const rarity = Math.log(1 + (pages.length - holders[term] + 0.5) / (holders[term] + 0.5));
      return (weight * (isKeyword && !weak ? KEYWORD_FACTOR : 1) * rarity) / (1 + WEARING * taken[term]);
    });
    return { worths, usualSize: size / pages.length };
  });

  return pages.map(({ evidence: { counts, sizes, matches } }) => {
    if (!matches) return 0;
    let overall = 0;
    for (const [field, { worths, usualSize }] of fields.entries()) {
      const damping = SATURATION * (1 - BY_LENGTH + (BY_LENGTH * sizes[field]) / usualSize);
      for (const [term, count] of counts[field])
        overall += (worths[term] * count * (SATURATION + 1)) / (count + damping);
    }
    let best = 0;
    for (const { role, strengths, text } of matches.values()) {
      let sum = 0;
      for (const [term, strength] of strengths) sum += fields[FIELD[role]].worths[term] * strength;
      best = Math.max(best, (sum * WORTH[role]) / Math.max(1, text.length / NEAR_CHARS) ** 0.25);
    }
    return overall + best;
  });
}
