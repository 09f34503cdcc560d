// The words of a sentence that say what one of its numbers is.

import { codeAt, isEastAsian } from '../../lang/characters.ts';
import { matchAt, skip } from '../../lang/match-at.ts';
import type { Range } from '../../model/document.ts';
import { MAX_LABEL, SENTENCE_ENDS } from './labels.ts';

const GAP = ' … ';
/** Characters of Chinese and Japanese say about twice as much. */
const UNSPACED_ROOM = 44;
const REACH = MAX_LABEL + 10;
/** With fewer words of substance than this, a clause leans on the rest of its sentence. */
const ENOUGH_WORDS = 4;

const CLAUSE_ENDS =
  /(?:[;!?]|,(?! (?:and|or) \d)|\.(?! [a-z])(?<!\.[A-Z]\.))(?:\s|$)|[|•·()[\]\n\t。、，；！？（）]| [-–—] |—|https?:\S+/g;
const STATEMENT_ENDS = new RegExp(`${SENTENCE_ENDS.source}|[|•\t]|https?:\\S+`, 'g');
const LIST_JOINTS = /(?<=.)[\s・/／]|[・/／\u3000]/g;
/** A figure on a line of its own is named by the line above. */
const LINE_ABOVE = /(?:^|\n)([^\n\d]{2,40})\n$/;
/** Brackets with a number of their own, or the next entry, say nothing of the number before: $85 (6% off). */
const OTHER_FIGURES = /(?: ?\([^()\d]*|[;.] )\d.*/;
const NAME_ALONE =
  /^ [A-Z](?:[a-z]+|[A-Z]+(?=:))(?: [A-Za-z]+)?:? $|^[^\u3041-\u309f]*[\u30a1-\u9fff][^\u3041-\u309f]*$/;
const GOES_ON = /^ [a-z]+ [a-z]/;
/** Words that give a number its part in the sentence, so that the label keeps them: "lasted for", "in just". */
const RELATION_AT_END = /\b(?:for|in|by|to|than)(?: (?:about|around|over|under|just|only|nearly|almost))? $/;
const RELATION_ALONE = /^(?:At|For|With|In|By)(?: [a-z]+){0,2} $/;
const CHOICE = / or (?!more|less|[a-z]+er\b)/y;
const LETTER = /[A-Za-zÀ-ÖØ-\u1fff\u3040-\ud7ff]/;
const UNSPACED = /[\u3040-\u9fff]/;
const KANJI_OR_KATAKANA = /[\u30a1-\u30fa\u4e00-\u9fff]/g;
const KEY = /([^:：]{2,60})[:：] ?(?:[^\s:：]{1,8} ){0,2}\S{0,3}$/;
/** Bullets, joints, and what is left of a clause or of a word's ending. */
const LOOSE_START = /^(?:[\s,;:.)\]*+×~–—、，：）］」・／～〜※\u25a0-\u2667-]|[\u3041-\u309f]{1,4}(?:、|$))+/;
const LOOSE_END = /[\s,;:.([/×~–—、，。：（［「・／-]+$/;
const PARTICLE_AT_END =
  /(?<=[^\u3041-\u309f])[はがをのも]?(?:[約约]|およそ)?$|(?:^|は|(?<=[\u3041-\u309f]))(?:[約约]|およそ)$/;
const PARTICLE_AT_START = /^[のをがはでにと](?![\u3041-\u309f])/;
const TOPIC_REACH = 240;
const STATEMENT_WORDS = 6;
const OPENING_LENGTH = 8;
const OPENING_TERM = /^([^:：.。,、()]{2,40}?)(?: \([^()]{1,20}\))?(?:: |：)[^:：|]*$/;
const SUBJECT_BEFORE_ASIDE =
  /^(?:[A-Z][a-z]+(?: [a-z]+)?, )?(?:The |An? )?([^,]{3,40}), (?:an?|the|which|who|known|also|one of|[a-z]+ed) [^,]+, (?:[a-z]+(?:[^su]s|ed)|is|can|will|are|were|have) [^,]*$/;
/** Words that point outside their sentence, and the colon of a key. */
const REFERS_OUT = /\b(?:its?|they|their|them|this|these|those|s?he|I|we|our|your?|also|however|so|example)\b|: /i;
/** An opening that names nothing, or a thing named earlier. */
const NAMELESS = /^(?:$|[a-z]|The (?![A-Z]))/;
/** What is left of "For example," or "On average,". */
const LEAD_IN = /^[a-z]+, /;
const FUNCTION_WORDS = new Set(
  (
    'a an the of to in on at by for from with and or but is are was were be as that which it its about around over under up than just only ' +
    'approx approximately nearly almost between least starts starting x so then also would will can has have had we you they i this there ' +
    'der die das den dem des ein eine einer einem und oder von mit bei auf um im zu bis für rund etwa ca ' +
    'le la les un une de du à et ou en el los las del al y o por con e da do em com il di w z na и в на с до от по за около'
  ).split(' '),
);

const says = (word: string): boolean => !FUNCTION_WORDS.has(word.toLowerCase()) && LETTER.test(word);
const isKept = (word: string): boolean => says(word) || /\d/.test(word);

/** Where the first word from `from` on that passes the test starts, or the text's length. */
function findWord(text: string, from: number, passes: (word: string) => boolean): number {
  let start = from;
  while (start < text.length) {
    const end = endOfWord(text, start);
    if (end > start && passes(text.slice(start, end))) return start;
    start = end + 1;
  }
  return text.length;
}

function endOfWord(text: string, start: number): number {
  const space = text.indexOf(' ', start);
  return space < 0 ? text.length : space;
}

/** How many words of substance the text has, counted up to `most`. In Japanese, they are those not in hiragana. */
export function substanceOf(text: string, most = ENOUGH_WORDS): number {
  if (UNSPACED.test(text))
    return (text.match(KANJI_OR_KATAKANA)?.length ?? 0) / 2 + (text.match(/[A-Za-z]{2,}/g)?.length ?? 0);
  let count = 0;
  for (let at = findWord(text, 0, says); at < text.length && ++count < most; )
    at = findWord(text, endOfWord(text, at), says);
  return count;
}

function afterLast(ends: RegExp, text: string): string {
  let start = 0;
  for (let next = skip(ends, text, 0); next > start; next = skip(ends, text, start)) start = next;
  return text.slice(start);
}

const beforeFirst = (ends: RegExp, text: string): string => text.slice(0, matchAt(ends, text, 0)?.index);

const isHiragana = (code: number): boolean => code > 0x3040 && code < 0x30a0;

/** A Japanese phrase ends in hiragana: a particle, or a verb's ending. */
function isWordEdge(text: string, at: number): boolean {
  const previous = codeAt(text, at - 1);
  if (' \u3000、，」）'.includes(text[at - 1]) || ' \u3000「（'.includes(text[at])) return true;
  return isHiragana(previous) && !isHiragana(codeAt(text, at)) && !'おご'.includes(text[at - 1]);
}

/** Chinese marks no edges, so it is cut between any two characters. */
function edgeFrom(text: string, from: number, step: 1 | -1): number {
  for (let at = from; at > 0 && at < text.length; at += step) if (isWordEdge(text, at)) return at;
  return isEastAsian(codeAt(text, from)) ? from : step > 0 ? text.length : 0;
}

const lastWords = (text: string, room: number): string =>
  text.length > room ? text.slice(edgeFrom(text, text.length - room, 1)) : text;

const firstWords = (text: string, room: number): string =>
  text.length > room ? text.slice(0, edgeFrom(text, room, -1)) : text;

function trimStart(text: string): string {
  const words = text.replace(LOOSE_START, '');
  return substanceOf(words, 1) > 0 ? words.slice(findWord(words, 0, isKept)).replace(PARTICLE_AT_START, '') : '';
}

function trimEnd(text: string): string {
  let end = text.length;
  for (let start = end; end > 0; end = start - 1) {
    start = text.lastIndexOf(' ', end - 1) + 1;
    if (isKept(text.slice(start, end))) break;
  }
  return text.slice(0, Math.max(0, end)).replace(LOOSE_END, '');
}

/** Both sides of a number, cut to a label's room at the edges of words. */
function joinSides(lead: string, trail: string): string {
  const room = UNSPACED.test(lead + trail) ? UNSPACED_ROOM : MAX_LABEL - GAP.length;
  const rest = substanceOf(trail, 1) > 0 ? trail.replace(/^[\s,;:.)\]）］」、]+/, '') : '';
  const kept = trimEnd(firstWords(rest, Math.max(Math.floor(room * 0.4), room - lead.length)));
  const after = kept.endsWith(')') && !kept.includes('(') ? kept.slice(0, -1) : kept;
  const before = trimStart(lastWords(lead, room - after.length));
  if (before && after) return before.replace(LOOSE_END, '') + GAP + after;
  if (RELATION_AT_END.test(before) && substanceOf(before) > 2) return before + GAP.trim();
  if (after && RELATION_ALONE.test(lead)) return lead.trimEnd() + GAP + firstWords(after, room - lead.length);
  return before ? trimEnd(before).replace(PARTICLE_AT_END, '').replace(LOOSE_END, '') : trimStart(after);
}

/** Words that run up to the next number may be that one's name: always in Japanese, and in "Sale $5 Regular $8". */
function lessNextName(lead: string, trail: string): string {
  if (NAME_ALONE.test(trail) && (trail.endsWith(': ') || substanceOf(lead, 1) > 0)) return '';
  return UNSPACED.test(trail) ? beforeFirst(LIST_JOINTS, trail) : trail;
}

/** The text from the start of its sentence, which names the subject, if that fits in `room`; else from its clause's. */
function fullLead(before: string, room: number): string {
  const opening = afterLast(STATEMENT_ENDS, before);
  return opening.length <= room && !LEAD_IN.test(trimStart(opening)) ? opening : afterLast(CLAUSE_ENDS, opening);
}

/**
 * The key before a colon, else the clause with `…` for the quantity; empty if that stands alone. `near` runs up to the
 * quantities on either side, and a clause that says little goes on past them, as far as `bounds`.
 */
export function labelIn(text: string, { start, end }: Range, near: Range, bounds: Range): string {
  if (start <= bounds.start && end >= bounds.end) return '';
  const from = (floor: number): string => text.slice(Math.max(floor, start - REACH), start);
  const upTo = (ceiling: number): string => text.slice(end, Math.min(ceiling, end + REACH));
  let lead = afterLast(CLAUSE_ENDS, from(near.start));
  const key = /[:：]/.test(lead) ? KEY.exec(lastWords(lead, MAX_LABEL))?.[1] : undefined;
  // So many words before a colon are a clause, which the words after the number complete.
  const isClause = key && !UNSPACED.test(key) && substanceOf(key) >= ENOUGH_WORDS && GOES_ON.test(upTo(near.end));
  if (key && !isClause && LETTER.test(key)) return key.replace(LOOSE_START, '').trim();

  const isChoice = Boolean(matchAt(CHOICE, text, end));
  let trail = isChoice ? '' : beforeFirst(CLAUSE_ENDS, upTo(near.end));
  const reachesNext = end + trail.length === near.end && near.end < bounds.end;
  const namesNext = reachesNext && trail.endsWith(': ');
  if (reachesNext) trail = lessNextName(lead, trail);
  // In a sentence, the words past another figure may be what this one is of: "1 hour off for every 20 hours of work".
  const isSpaced = !UNSPACED.test(lead + trail);
  if (isSpaced && trail && reachesNext) trail = beforeFirst(CLAUSE_ENDS, upTo(bounds.end));
  // After an opening phrase such as "At $90", the main clause is still to come.
  if (RELATION_ALONE.test(lead)) trail = beforeFirst(STATEMENT_ENDS, upTo(bounds.end));
  const trailing = substanceOf(trail);
  if (trailing < ENOUGH_WORDS && substanceOf(lead, ENOUGH_WORDS - trailing) + trailing < ENOUGH_WORDS) {
    lead = afterLast(STATEMENT_ENDS, from(bounds.start));
    if (lead === '' && trailing === 0) lead = LINE_ABOVE.exec(from(near.start))?.[1] ?? '';
    if (!isChoice && !namesNext && trailing === 0 && substanceOf(lead) < ENOUGH_WORDS / 2) {
      trail = beforeFirst(STATEMENT_ENDS, upTo(bounds.end));
      if (near.end < bounds.end) trail = trail.replace(OTHER_FIGURES, '');
    }
  } else if (isSpaced) lead = fullLead(from(bounds.start), MAX_LABEL - GAP.length - trail.length);
  return joinSides(lead, trail);
}

/** The text from the start of the line that holds `at`, if that is within reach. */
function lineUpTo(text: string, at: number, floor: number): string {
  const from = Math.max(floor, at - TOPIC_REACH);
  const before = text.slice(from, at);
  return before.slice(before.lastIndexOf('\n') + 1);
}

/**
 * What a sentence speaks of, where the clause around `at` leaves that out: the term that opens its line, or a subject
 * that an aside parts from its verb.
 */
export function topicAt(text: string, at: number, floor: number): string {
  const line = lineUpTo(text, at, floor);
  const term = line.length < TOPIC_REACH ? OPENING_TERM.exec(line)?.[1] : undefined;
  return term ?? SUBJECT_BEFORE_ASIDE.exec(afterLast(SENTENCE_ENDS, line))?.[1] ?? '';
}

/** Whether the label is a statement of its own: it opens as its sentence does, says much, and points to nothing outside it. */
export function standsAlone(label: string, text: string, at: number, floor: number): boolean {
  if (substanceOf(label, STATEMENT_WORDS) < STATEMENT_WORDS) return false;
  const opening = afterLast(SENTENCE_ENDS, lineUpTo(text, at, floor));
  if (NAMELESS.test(opening) || RELATION_ALONE.test(opening) || REFERS_OUT.test(opening)) return false;
  return label.startsWith(trimStart(opening).slice(0, OPENING_LENGTH).trimEnd());
}
