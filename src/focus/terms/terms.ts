// Turns a query into weighted terms, each with the forms in which a page may write it.
import { foldText, foldWord, GRAM_SCRIPTS } from '../../lang/fold.ts';
import { wordsIn } from '../../lang/japanese.ts';
import type { Language } from '../../lang/stems.ts';
import { isCommonWord } from './common.ts';
import { RELATED, relatedTo, relatedWithin } from './related.ts';

export interface Form {
  text: string;
  /** Found as a substring, not as a word with its inflections. */
  literal: boolean;
  /** 1 for the query's own word, less for a stand-in. */
  strength: number;
}

export interface Term {
  forms: Form[];
  weight: number;
  /** Helps to rank, but a page with nothing better has no match. */
  weak: boolean;
  /** The word of the query that it stands for, or is a part of. */
  word?: string;
  /** Questions on any subject have this word. */
  isCommon?: boolean;
  /** The keywords are in another language, and stand in for it. */
  isForeign?: boolean;
  /** It comes from the caller's keywords, not from the query. */
  isKeyword?: boolean;
  /** Its inverse frequency over many pages, in place of that on one page, so that their scores compare. */
  rarity?: number;
}

/** Keeps the work for a query of any length in proportion to the page. */
const MAX_TERMS = 64;
const MAX_QUERY_CHARS = 2_000;
/** The least strength of the query's own word, however it is inflected or joined. */
export const OWN_STRENGTH = 0.9;
const IDENTIFIER_WEIGHT = 2;
const COMMON_WEIGHT = 0.7;
const KEYWORD_WEIGHT = 0.7;
const [MAX_KEYWORDS, MAX_KEYWORD_CHARS, MAX_KEYWORD_TERMS] = [32, 100, 96];

/** One of the query's own words, and not a mere part of one. */
export const isAsked = ({ weak, isKeyword }: Term): boolean => !weak && !isKeyword;

const WORD = String.raw`(?:(?![${GRAM_SCRIPTS}])[\p{L}\p{N}\p{M}])+`;
const WORDS = new RegExp(WORD, 'gu');
/** Words joined as code joins them (`max_wal_size`, `str.split`, `--dry-run`, `C++`), or a run of a gram script. */
const PIECES = new RegExp(
  String.raw`([-_]{0,2}${WORD}(?:(?:[-_./]|::|__)${WORD})*(?:\+\+|#|__)?)|[${GRAM_SCRIPTS}]+`,
  'gu',
);
export const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})/u;
const GRAM_RUNS = /\p{sc=Han}+|[\p{sc=Katakana}ー]+|\p{sc=Hiragana}+|[^\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}]+/gu;
const GRAM_STOP_WORDS =
  /[为為]什[么麼]|什[么麼]|怎[么麼][样樣]?|如何|多少|哪[里裡些个個]?|是否|可以|[吗嗎呢谁誰]|(?<!目)的|何(?=[でがをかの])|何曜?[日時年月人個回円]|教えて|ください|について|[でま]す?した?か|[でま]すか?|[どこそ]の[くぐ]らい|どのような?|どんな|いくら|なぜ|무엇|어떻게|얼마나?|[인한하되있]?[가나]요$|[입합습]니까$/gu;

const word = (text: string, strength = 1): Form => ({ text, literal: false, strength });
const literal = (text: string, strength = 1): Form => ({ text, literal: true, strength });

export function queryTerms(query: string, language: Language): Term[] {
  const text = query.slice(0, MAX_QUERY_CHARS).normalize('NFKC').trim();
  const terms: Term[] = [];
  for (const [piece, spaced] of text.matchAll(PIECES)) {
    terms.push(...(spaced ? spacedTerms(piece, language).map((term) => ({ ...term, word: piece })) : gramTerms(piece)));
  }
  addPhrases(terms, foldText(text), language);
  if (terms.length === 0 && text) terms.push({ forms: [literal(foldText(text))], weight: 1, weak: false });
  if (terms.every((term) => term.weak)) for (const term of terms) term.weak = false;
  for (const term of terms) term.isCommon = isCommonWord((term.word ?? term.forms[0].text).toLowerCase(), language);
  for (const term of terms) if (term.isCommon) term.weight *= COMMON_WEIGHT;
  return distinct(terms, MAX_TERMS);
}

/** Terms for the caller's guesses at the page's words. However many words a keyword has, it weighs less than one of the query's. */
export function keywordTerms(keywords: string[], own: Term[], language: Language): Term[] {
  const known = new Set(own.map(({ forms }) => language.stem(forms[0].text)));
  const terms = keywords.slice(0, MAX_KEYWORDS).flatMap((keyword) => {
    const parts = queryTerms(keyword.slice(0, MAX_KEYWORD_CHARS), language);
    const total = parts.reduce((sum, { weight }) => sum + weight, 0);
    const share = KEYWORD_WEIGHT / Math.sqrt(Math.max(1, total));
    return parts.map(({ forms, weight, weak, isCommon }) => ({
      isCommon,
      forms: forms.filter(({ strength }) => strength >= OWN_STRENGTH),
      weight: Math.min(1, weight) * share,
      weak,
      isKeyword: true,
    }));
  });
  return distinct(
    terms.filter(({ forms }) => !known.has(language.stem(forms[0].text))),
    MAX_KEYWORD_TERMS,
  );
}

function spacedTerms(piece: string, language: Language): Term[] {
  const lower = piece.toLowerCase();
  const parts = (piece.match(WORDS) ?? []).flatMap((part) => part.split(CAMEL_HUMP));
  const isAcronym = (part: string) => part.length > 1 && part === part.toUpperCase();
  const meaningful = parts.filter((part) => isAcronym(part) || !language.stopWords.has(foldWord(part)));
  if (parts[0] === piece) return meaningful.map(() => wordTerm(lower, 1, language));

  const isHyphenated = /^[\p{L}\p{N}]+(-[\p{L}\p{N}]+)+$/u.test(piece);
  if (isHyphenated && meaningful.length === 0) return [];
  const whole = wordTerm(parts.join('').toLowerCase(), isHyphenated ? 0.6 : IDENTIFIER_WEIGHT, language);
  if (parts.length === 1) whole.forms = [];
  whole.forms.unshift(literal(lower));
  const version = /^v?(\d+(?:\.\d+)+)$/.exec(lower)?.[1];
  if (version) return [{ ...whole, forms: [literal(version), literal(`v${version}`)] }];
  const share = isHyphenated ? 0.6 : 1 / parts.length;
  return [
    whole,
    ...meaningful.map((part) => ({ ...wordTerm(part.toLowerCase(), share, language), weak: !isHyphenated })),
  ];
}

function wordTerm(text: string, weight: number, language: Language): Term {
  const ordinal = /^(\d+)(?:st|nd|rd|th)$/.exec(text);
  const forms = [word(text), ...(ordinal ? [word(ordinal[1], OWN_STRENGTH)] : standIns(text, language))];
  return { forms, weight, weak: false };
}

const standIns = (text: string, language: Language): Form[] =>
  Array.from(relatedTo(text, language), (other) => (other.includes(' ') ? literal : word)(other, RELATED));

/** Without a dictionary, the words of these scripts are best matched as overlapping pairs or triples of characters. */
function gramTerms(piece: string): Term[] {
  const terms: Term[] = [];
  const add = (grams: string[], weight: number, weak: boolean, word?: string) => {
    for (const gram of grams) terms.push({ forms: [literal(gram)], weight, weak, word });
  };
  for (const [run] of piece.replace(GRAM_STOP_WORDS, ' ').matchAll(GRAM_RUNS)) {
    const characters = [...run.trim()];
    if (/\p{sc=Han}/u.test(run)) {
      const words = characters.length > 2 ? wordsIn(run) : [run];
      for (const gram of characters.length > 1 ? grams(characters, 2) : []) {
        const word = words.find((word) => word.includes(gram));
        add([gram], word === gram ? 0.8 : 0.6, false, word);
      }
      for (const character of characters) {
        const isWord = words.includes(character);
        add([character], run === character ? 0.6 : isWord ? 0.4 : 0.25, !isWord);
      }
    } else if (/\p{sc=Hiragana}/u.test(run)) {
      if (characters.length > 2 || run === piece) add(grams(characters, 3), 0.15, run !== piece);
    } else if (characters.length > 0) {
      const pieces = grams(characters, /\p{sc=Hangul}/u.test(run) ? 2 : 3);
      add(pieces, 1 / pieces.length ** 0.7, false, run.trim());
    }
  }
  for (const [own, others] of relatedWithin(piece)) {
    // Manuals name their settings and pages in English, whatever their own language.
    const forms = others.map((other) => (/^[a-z]+$/.test(other) ? word : literal)(other, RELATED));
    terms.push({ forms: [...forms, literal(own)], weight: 0.8, weak: false });
  }
  return terms;
}

function grams(characters: string[], size: number): string[] {
  const count = Math.max(1, characters.length - size + 1);
  return Array.from({ length: count }, (_, at) => characters.slice(at, at + size).join(''));
}

/** Two words may be one on the page (`log in`, `login`), and a short query may need its function words (`with statement`). */
function addPhrases(terms: Term[], text: string, language: Language): void {
  const words = text.match(WORDS) ?? [];
  for (let at = 1; at < Math.min(words.length, MAX_TERMS); at++) {
    const first = words[at - 1];
    const second = words[at];
    const owners = terms.filter(({ forms }) => forms[0].text === first || forms[0].text === second);
    if (owners.length === 0) continue;
    const forms = standIns(`${first} ${second}`, language);
    if (!language.stopWords.has(first) && second.length > 1) forms.push(word(first + second, OWN_STRENGTH));
    for (const owner of owners) owner.forms.push(...forms);
  }
  if (words.length > 1 && words.length <= 3 && words.some((each) => language.stopWords.has(each))) {
    terms.push({ forms: [literal(words.join(' '))], weight: 1, weak: false });
  }
}

function distinct(terms: Term[], most: number): Term[] {
  const byForm = new Map<string, Term>();
  for (const term of terms) {
    const key = `${term.forms[0].literal} ${term.forms[0].strength} ${term.forms[0].text}`;
    if ((byForm.get(key)?.weight ?? 0) < term.weight) byForm.set(key, term);
  }
  const all = [...byForm.values()];
  return (all.length > most ? all.filter((term) => !term.weak) : all).slice(0, most);
}
