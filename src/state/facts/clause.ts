// The words of a sentence that say what one of its numbers is.

import { codeAt, isLetter, textBefore } from '../../lang/characters.ts';
import { matchAt, skip } from '../../lang/match-at.ts';
import type { Range } from '../../model/document.ts';
import { JOINT } from './labels.ts';
import { nameAbove, type Setting, subjectIn } from './sentence-topic.ts';
import { firstWords, isUnspaced, lastWords, saysLittle, substanceOf, trimEnd, trimStart } from './words.ts';

/** With fewer words than this, a label goes on past the end of its clause. */
const ENOUGH_WORDS = 6;
/** Characters of Chinese and Japanese say more, and cost more. */
const UNSPACED_ROOM = 64;
/** The part of a label that is kept for the words after the number. */
const TRAILING_SHARE = 0.45;
/** In "40% of crews say …", nearly all that matters is still to come. */
const SHARE_AFTER_OF = 0.7;
const GAP = ' … ';
const OPENING_LENGTH = 4;

/** What parts the fields of a line, which have nothing to say of one another. */
const FIELD_ENDS = /[|•·\t]|https?:\S+/g;
const CLAUSE_ENDS = /(?:[;!?]|,(?! (?:and|or) \d))(?:\s|$)|[、，；]| [-–—] |—/g;
const LIST_JOINTS = /(?<=.)[\s・/／]|[・/／\u3000]/g;
const KEY = /([^:：,;()（）、，]{2,60})[:：] ?(?:[a-z.]{1,8} ){0,2}\S{0,3}$/;
const GOES_ON = /^ [a-z]+ [a-z]/;
/** Between two figures, the name of the second: "Sale $5 Regular $8". */
const NAME_ALONE = /^ (?!Off)[A-Z](?:[a-z]+|[A-Z]+(?=:))(?: [A-Za-z]+)?:? $/;
/** The same in Japanese, where a comma or a particle shows a sentence instead. */
const UNSPACED_NAME = /^[\s/／][^、はがを]{6,}$/;
const IN_SENTENCE = /[、はがを]/;
/** What a sentence that is too long can best spare. */
const SPARED = / ?[(（][^()（）]*[)）]| the(?= )/g;
/** Before a number, four words are a clause, and so are fewer that give it its part: "ready in". */
const CLAUSE_BEFORE = /(?: \S+){2} \(?[a-z]+$| (?:for|in|by|than|every|within|after)(?: [a-z]+)?$/i;
/** After a number, a name is a few words that open with no joint. */
const NAME_AFTER =
  /^(?![\u3041-\u309f以未]|(?:of|or|and|to|in|at|for|[Oo]ff|[Oo]ut|away|ago|read|[Bb]efore|[Aa]fter)\b)\S{1,20}(?: \S+){0,2}$/;
/** A clause with a subject of its own. */
const NEXT_CLAUSE = /(?:, (?:while|whereas|but|though|although|so)|;) /g;
/** Who found a share matters less than what it is a share of. */
const SOURCE = /^.* (?:f(?:ound|inds?)|show(?:s|ed)?|report(?:s|ed)?|reveal(?:s|ed)?|indicates?|says?|said) that /;
const OF_SUBJECT = /^ of (?:\S+ ){0,3}\S+s (?!(?:in|of|to|on|for|and|or) )[a-z]/;
const OPEN_BRACKET = / ?[(（][^)）]*$/;
/** In Japanese, what `qualifier` and `tax` already say, and the verb "to be". */
const IDLE_TRAIL =
  /^(?:前後|程度|ほど|[くぐ]らい|以[上下内]|未満|まで|から|[~〜～ ]|[(（]?税[込抜別][みき]?[)）]?)*(?:で(?:す|した|ある)|だ(?:った)?|とな(?:る|ります|っています))?。?$/;
const PARTICLE_AT_END = /(?<=[^\u3041-\u309f])[はがをのも]?(?:[約约]|およそ)?$|(?:^|は)(?:[約约]|およそ)$/;

function afterLast(ends: RegExp, text: string): string {
  let start = 0;
  for (let next = skip(ends, text, 0); next > start; next = skip(ends, text, start)) start = next;
  return text.slice(start);
}

const beforeFirst = (ends: RegExp, text: string): string => text.slice(0, matchAt(ends, text, 0)?.index);

/** The last clause that has a subject of its own, unless that one says little. */
function mainClause(lead: string): string {
  const clause = afterLast(NEXT_CLAUSE, lead);
  return clause === lead || saysLittle(clause) ? lead : clause;
}

/** Both sides of a number with `…` in its place. A short name on one side needs no such mark. */
function joinSides(lead: string, trail: string): string {
  const before = trimStart(lead).trimEnd();
  const after = trimEnd(trail).trimStart();
  if (!after) {
    if (isUnspaced(before)) return trimEnd(before.replace(PARTICLE_AT_END, ''));
    const isClause = isLetter(codeAt(before, before.length - 1)) && CLAUSE_BEFORE.test(before);
    return isClause ? before + GAP.trimEnd() : trimEnd(before);
  }
  if (!before && NAME_AFTER.test(after) && saysLittle(after)) return trimStart(after);
  const opening = before || lead.trim();
  const left = opening === '' || '(（'.includes(opening[opening.length - 1]) ? '' : ' ';
  return `${opening}${left}…${',;:)）、-'.includes(trail[0]) ? '' : ' '}${after}`;
}

/** The words nearest to the number that fit. The rest of its clause has a share, and the words before it come next. */
function shorten(opening: string, rest: string, room: number): string {
  const clause = beforeFirst(CLAUSE_ENDS, rest);
  // After an opening phrase such as "At $90 with oars," the main clause is still to come.
  const saysEnough = substanceOf(opening, 2) > 1 && substanceOf(opening + clause, ENOUGH_WORDS) >= ENOUGH_WORDS;
  const free = room - GAP.length;
  if (opening.length + rest.length <= free) return joinSides(opening, saysEnough ? clause : rest);

  const isLong = opening.length + clause.length > free;
  const isShare = OF_SUBJECT.test(clause);
  let lead = isLong ? mainClause(opening).replace(SOURCE, '').replace(SPARED, '') : opening;
  // A share that opens its clause needs the room more than what comes before, unless that gives a year or a figure.
  if (isLong && isShare && !/\d/.test(lead) && substanceOf(afterLast(CLAUSE_ENDS, lead), 1) === 0) lead = '';
  const trail = saysEnough ? clause : rest;
  const share = isShare ? SHARE_AFTER_OF : TRAILING_SHARE;
  const before = lastWords(lead, free - Math.min(clause.length, Math.floor(free * share)));
  const after = firstWords(isLong ? trail.replace(SPARED, '') : trail, free - before.length);
  return joinSides(before, after.replace(OPEN_BRACKET, ''));
}

/** A key, and the name that follows its value: "Shell: 100% Nylon". */
function withName(key: string, trail: string, room: number): string {
  const name = trimEnd(beforeFirst(CLAUSE_ENDS, trail).replace(SPARED, '')).trimStart();
  const isName = /^[A-Za-z]\D+$/.test(name) && NAME_AFTER.test(name) && !name.includes(':') && !name.includes(key);
  return isName && key.length + name.length + JOINT.length <= room ? key + JOINT + name : key;
}

export interface Wording {
  /** The key before a colon, else the sentence with `…` for the quantity; empty if that stands alone. */
  words: string;
  /** What those words speak of, where they leave that out. */
  topic: string;
}

/** The sides of a quantity in its field. In a row of names and figures, each keeps to its own name. */
function sidesOf(text: string, { start, end }: Range, { near, sentence }: Setting): [lead: string, trail: string] {
  let lead = afterLast(FIELD_ENDS, text.slice(sentence.start, start));
  let trail = beforeFirst(FIELD_ENDS, text.slice(end, sentence.end));
  const unspaced = isUnspaced(lead) || isUnspaced(trail);
  if (start - lead.length < near.start) {
    const gap = text.slice(near.start, start);
    if ((unspaced ? UNSPACED_NAME : NAME_ALONE).test(gap)) lead = gap;
  }
  if (end + trail.length > near.end) {
    const gap = text.slice(end, near.end);
    if (unspaced) trail = IN_SENTENCE.test(gap) ? trail : trail.slice(0, matchAt(LIST_JOINTS, gap, 0)?.index);
    else if (NAME_ALONE.test(gap) && (gap.endsWith(': ') || substanceOf(lead, 1) > 0)) trail = '';
  }
  const isIdle = unspaced ? IDLE_TRAIL.test(trail) : substanceOf(trail, 1) === 0 && !trail.startsWith(' to ');
  // A stop here is that of a shortened unit.
  return [lead, isIdle ? '' : trail.startsWith('. ') ? trail.slice(1) : trail];
}

/** The words for the figure at `range`, in at most `length` characters. */
export function wordingOf(text: string, range: Range, setting: Setting, length: number): Wording {
  const { near, sentence, bounds } = setting;
  if (range.start <= bounds.start && range.end >= bounds.end) return { words: '', topic: '' };
  const [lead, trail] = sidesOf(text, range, setting);
  const room = isUnspaced(lead + trail) ? Math.min(UNSPACED_ROOM, length) : length;
  const own = textBefore(lead, lead.length, range.start - near.start);
  const hasKey = (own.includes(':') || own.includes('：')) && !GOES_ON.test(trail);
  const named = hasKey ? (KEY.exec(lastWords(own, room))?.[1] ?? '') : '';
  // A bare number is a key only where it opens its field, as a year does.
  const key = named && (lead.startsWith(named) || substanceOf(named, 1) > 0) ? trimStart(named).trimEnd() : '';
  const words =
    (key && withName(key, trail, room)) || (trail || substanceOf(lead, 1) > 0 ? shorten(lead, trail, room) : '');

  const opening = !key && lead.length > room / 2 ? mainClause(lead) : '';
  let topic = opening && !words.startsWith(trimStart(opening).slice(0, OPENING_LENGTH)) ? subjectIn(opening) : '';
  if (!topic && sentence.start > bounds.start) {
    // Japanese leaves out a subject that the last sentence named.
    const isScant = !key && (substanceOf(words, 2) < 2 || (lead === '' && isUnspaced(trail)));
    topic = trimEnd(trimStart(nameAbove(text, setting, isScant)));
  }
  return { words, topic: words.includes(topic) ? '' : topic };
}
