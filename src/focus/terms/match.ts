// Finds a query's terms in text. Only the few words whose letters could match are stemmed.

import { BREAK, foldCode, foldText, foldWord, sharedPrefix } from '../../lang/fold.ts';
import { isInsideLoanword } from '../../lang/japanese.ts';
import type { Language } from '../../lang/stems.ts';
import { memoise } from '../../runtime/memo.ts';
import type { Term } from './terms.ts';
import { wordIndexOf } from './word-index.ts';

/** A form of a term stands in a text, at about this offset. All three are given by their index. */
export interface Hit {
  text: number;
  term: number;
  form: number;
  strength: number;
  at: number;
}

interface Sought extends Match {
  /** Folded, like `stem`. */
  word: string;
  stem: string;
}

type Match = Pick<Hit, 'term' | 'form' | 'strength'>;

const SLOTS = 1 << 13;
const AT_START = 1;
const INSIDE = 2;
const INFLECTED = 0.9;
const KINDRED = 0.6;
const IN_NAME = 0.7;

const slotOf = (a: number, b: number, c: number): number => (a * 961 + b * 31 + c) & (SLOTS - 1);
const slotAt = (word: string, at: number): number =>
  slotOf(word.charCodeAt(at), word.charCodeAt(at + 1) || BREAK, word.charCodeAt(at + 2) || BREAK);

const foldedTogether = memoise((texts: string[]) => {
  const folded = texts.map(foldText);
  return { all: folded.join('\n'), lengths: folded.map(({ length }) => length) };
});

export class TermMatcher {
  private readonly language: Language;
  /** By the slot of three letters: whether a sought word starts with them, and may stand inside a longer one. */
  private readonly flags = new Uint8Array(SLOTS);
  private readonly bySlot = new Map<number, Sought[]>();
  /** The query's own longer words, which may be part of a compound or have one's last part. */
  private readonly compoundParts: Sought[] = [];
  private readonly literals: (Match & { text: string })[] = [];
  private readonly shortestPart: number;

  constructor(terms: Term[], language: Language) {
    this.language = language;
    this.shortestPart = language.compounds ? 4 : 5;
    terms.forEach(({ forms }, term) => {
      for (const [form, { text, literal, strength }] of forms.entries()) {
        if (literal) this.literals.push({ text, term, form, strength });
        else this.seek({ term, form, strength, word: foldWord(text), stem: language.stem(text) });
      }
    });
  }

  /** In the order of the texts. Several steps ask about the same texts, so nobody may change the list. */
  find(texts: string[]): Hit[] {
    return TermMatcher.hitsIn(this, texts);
  }

  private static readonly hitsIn = memoise((matcher: TermMatcher, texts: string[]) => matcher.scan(texts));

  private scan(texts: string[]): Hit[] {
    const hits: Hit[] = [];
    if (this.bySlot.size > 0) this.findWords(texts, hits);
    if (this.literals.length === 0) return hits;
    this.findLiterals(texts, hits);
    return hits.sort((a, b) => a.text - b.text || a.at - b.at);
  }

  private seek(sought: Sought): void {
    const { word, stem, strength } = sought;
    const slot = slotAt(word, 0);
    this.flags[slot] |= AT_START;
    this.bySlot.set(slot, [...(this.bySlot.get(slot) ?? []), sought]);
    if (stem.length < this.shortestPart || (strength < 1 && !this.language.compounds)) return;
    this.compoundParts.push(sought);
    this.flags[slot] |= INSIDE;
    if (strength < 1 || !this.language.compounds) return;
    for (let at = 3; at <= stem.length - this.shortestPart; at++) this.flags[slotAt(word, at)] |= AT_START | INSIDE;
  }

  private findWords(texts: string[], hits: Hit[]): void {
    const { words, parts, ids, offsets, ends } = wordIndexOf(texts);
    const matches = words.map((word, id) => this.matchesOf(word, parts[id]));
    for (let text = 0, at = 0; text < texts.length; text++) {
      for (; at < ends[text]; at++) {
        const found = matches[ids[at]];
        if (found)
          for (const { term, form, strength } of found) hits.push({ text, term, form, strength, at: offsets[at] });
      }
    }
  }

  /** `ErrorLog` has the word `log`, though less surely than a text that spells it out. */
  private matchesOf(word: string, parts?: string[]): Match[] | undefined {
    const whole = this.couldMatch(word) ? this.compare(word.toLowerCase()) : undefined;
    if (!parts) return whole;
    const matches = whole ?? [];
    for (const match of parts.flatMap((part) => this.matchesOf(part) ?? [])) {
      if (!matches.some(({ term }) => term === match.term))
        matches.push({ ...match, strength: match.strength * IN_NAME });
    }
    return matches;
  }

  /** Whether the word starts like a sought word, or has the start of one inside it. */
  private couldMatch(word: string): boolean {
    let a = foldCode(word.charCodeAt(0));
    let b = word.length > 1 ? foldCode(word.charCodeAt(1)) : BREAK;
    for (let at = 2; at <= Math.max(2, word.length); at++) {
      const c = at < word.length ? foldCode(word.charCodeAt(at)) : BREAK;
      if (this.flags[slotOf(a, b, c)] & (at === 2 ? AT_START : INSIDE)) return true;
      a = b;
      b = c;
    }
    return false;
  }

  private compare(lower: string): Match[] {
    const word = foldWord(lower);
    const matches: Match[] = [];
    const add = (sought: Sought, likeness: number) => {
      if (likeness === 0) return;
      const match = { term: sought.term, form: sought.form, strength: likeness * sought.strength };
      const known = matches.findIndex(({ term }) => term === match.term);
      if (known < 0) matches.push(match);
      else if (match.strength > matches[known].strength) matches[known] = match;
    };
    for (const sought of this.bySlot.get(slotAt(word, 0)) ?? []) add(sought, this.likeness(lower, word, sought));
    if (word.length < this.shortestPart) return matches;
    for (const sought of this.compoundParts) {
      if (word.includes(sought.stem, 2) || this.isPartOf(lower, sought)) add(sought, KINDRED);
    }
    return matches;
  }

  private likeness(lower: string, word: string, sought: Sought): number {
    if (word === sought.word) return 1;
    const shared = sharedPrefix(word, sought.word);
    if (shared >= sought.stem.length - 2 && this.language.stem(lower) === sought.stem) return INFLECTED;
    if (sought.strength < 1 && !this.language.compounds) return 0;
    // Stemmers miss derivations (`configure`, `config`), and some languages have none.
    const shorter = Math.min(word.length, sought.word.length);
    const isKindred =
      shared >= this.shortestPart && (shared >= shorter - (shorter > 7 ? 3 : 1) || shared >= sought.stem.length);
    return isKindred && !/\d/.test(word) ? KINDRED : 0;
  }

  /** Whether the word, or its end, is the last part of a compound that the query has. */
  private isPartOf(lower: string, sought: Sought): boolean {
    if (!this.language.compounds || sought.strength < 1 || sought.stem.length < 8) return false;
    const stem = this.language.stem(lower);
    return stem.length >= this.shortestPart && sought.stem.endsWith(stem.slice(-7));
  }

  private findLiterals(texts: string[], hits: Hit[]): void {
    const { all, lengths } = foldedTogether(texts);
    for (const { text: sought, term, form, strength } of this.literals) {
      let text = 0;
      let start = 0;
      for (let at = all.indexOf(sought); at >= 0; at = all.indexOf(sought, at + sought.length)) {
        while (at > start + lengths[text]) start += lengths[text++] + 1;
        if (isInsideLoanword(all, at, sought)) continue;
        const isWhole = !joins(all, at) && !joins(all, at + sought.length);
        if (isWhole || sought.length > 5)
          hits.push({ text, term, form, strength: isWhole ? strength : strength / 2, at: at - start });
      }
    }
  }
}

const isNamePart = (code: number): boolean => code === 0x5f || foldCode(code || 0) !== BREAK;
const joins = (text: string, at: number): boolean =>
  isNamePart(text.charCodeAt(at - 1)) && isNamePart(text.charCodeAt(at));
