// Text that is written for screen readers: a label stays, a repetition appears once, and prose is hidden text.
import { countWords } from '../../lang/script.ts';
import { keyOf } from '../../lang/titles.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { READER_ONLY, STRUCK, traitsOfClasses } from './class-traits.ts';
import type { Frame } from './frame.ts';
import { type ContentStart, contentAhead, isEmpty, textOf } from './look-ahead.ts';

const SPOKEN_NAME = /(?:^|[^a-z])sr[-_]?(?:only|text)|screen-?reader|visually-?hidden|a11y|assistive/i;
const MAX_LABEL_WORDS = 14;
const MIN_SENTENCE_WORDS = 7;
const CENTS = /\d[.,]\d\d(?!\d)/;
const NEXT_TAG = /\s{0,200}<([a-z]+)\b([^<>]{0,400})>/iy;
const BARE_VALUE = /\s?\p{Sc}?\d[^<>]{0,20}<\/(?:span|b|strong|em|i|div|p)>/uy;
const [LESS_THAN, LAST_ASCII] = [0x3c, 0x7f];

export const hasSpokenName = (className: string): boolean =>
  (traitsOfClasses(className) & READER_ONLY) !== 0 || SPOKEN_NAME.test(className);

/** Whether an element for screen readers holds more than a label. A table there gives the figures of a chart. */
export function holdsProse(tag: string, start: ContentStart): boolean {
  const content = contentAhead(start, tag);
  if (tag === 'table' || tag === 'h1' || /<(?:table|math)\b/i.test(content.html)) return false;
  const text = textOf(content);
  const words = countWords(text);
  return words > MAX_LABEL_WORDS || (words >= MIN_SENTENCE_WORDS && /[.!?。！？]$/.test(text));
}

const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** Whether the label has the whole value: `4.5` is not in `14.5`, nor `5` in `4.5`. */
const quotes = (label: string, value: string): boolean =>
  ` ${label} `.replace(/[.,:;!)]? \(?/g, ' ').includes(` ${value} `);

type Twin = 'shown' | 'spoken';

/** Of two neighbours that say the same, the one to leave out. The spoken one tends to say more, but of a price
 * only if its cents are drawn with no point before them. */
function lesserTwin(shown: string, spoken: string, isMuted: boolean): Twin | undefined {
  // Without `aria-hidden`, only the words say that the two are a pair, and the label may hold more than the value.
  if (!isMuted) return quotes(spoken, shown) ? 'shown' : undefined;
  const key = keyOf(shown);
  const isSame = key && (keyOf(spoken).includes(key) || (digitsOf(key) && digitsOf(key) === digitsOf(spoken)));
  if (!isSame) return undefined;
  const lacksPoint = CENTS.test(spoken) && !CENTS.test(shown);
  return /\p{Sc}/u.test(shown) && !lacksPoint ? 'spoken' : 'shown';
}

interface NextTag extends ContentStart {
  name: string;
  attributes: string;
}

function tagAt(source: string, start: number): NextTag | undefined {
  NEXT_TAG.lastIndex = start;
  const [, name, attributes] = NEXT_TAG.exec(source) ?? [];
  return name ? { source, tagEnd: NEXT_TAG.lastIndex, name: name.toLowerCase(), attributes } : undefined;
}

const isForEar = (tag: NextTag | undefined): boolean =>
  tag !== undefined && hasSpokenName(/class=["']([^"']*)/.exec(tag.attributes)?.[1] ?? '');

/** Where the element ends, if it holds nothing but a short value; otherwise 0. */
function valueEnd({ source, tagEnd }: ContentStart): number {
  BARE_VALUE.lastIndex = tagEnd;
  return BARE_VALUE.test(source) ? BARE_VALUE.lastIndex : 0;
}

function isLabelledValue(start: ContentStart): boolean {
  // Most elements open with a tag or a word.
  const first = start.source.charCodeAt(start.tagEnd);
  const end = first < LESS_THAN || first > LAST_ASCII ? valueEnd(start) : 0;
  return end > 0 && isForEar(tagAt(start.source, end));
}

/** Finds the elements that repeat their neighbour, for the eye or for the ear. */
export class Twins {
  /** Where the content starts of the second twin of a pair, and whether it is the one to leave out. */
  private second = { tagEnd: -1, isRepeat: false };

  /** For an element that neither `aria-hidden` nor its class marks as one. */
  mayBeTwin(start: ContentStart): boolean {
    return start.tagEnd === this.second.tagEnd || isLabelledValue(start);
  }

  /** `before` gives the text just before the element. */
  isRepeat({ element, tag, traits, inPageLink }: Frame, attributes: Attributes, before: { ending: string }): boolean {
    const { source, tagEnd } = attributes;
    const isSpoken = (traits & READER_ONLY) !== 0;
    const isMuted = attributes.written(Attribute.ariaHidden) === 'true' && tag.meaning !== 'image';
    // A label cannot show that a value is struck out, or which property it is.
    if (!isSpoken && !isMuted && (traits & STRUCK || element.itemprop)) return false;
    if (tagEnd === this.second.tagEnd) return this.second.isRepeat;
    if (!isSpoken && !isMuted && !isLabelledValue(attributes)) return false;
    if (inPageLink || isEmpty(attributes) || source.startsWith('<svg', tagEnd)) return false;
    const content = contentAhead(attributes, element.tag);
    const text = content.end < 0 ? '' : textOf(content);
    if (!text) return false;
    const next = tagAt(source, content.end);
    const lesser = next && (isSpoken ? lesserAfterLabel(text, next) : lesserBeforeLabel(text, isMuted, next));
    if (!lesser) return isSpoken && text.length > 2 && before.ending.endsWith(text.slice(-16));
    this.second = { tagEnd: next.tagEnd, isRepeat: (lesser === 'spoken') !== isSpoken };
    return !this.second.isRepeat;
  }
}

function lesserAfterLabel(spoken: string, next: NextTag): Twin | undefined {
  const isMuted = /aria-hidden=["']?true/.test(next.attributes);
  if (!isMuted && !valueEnd(next)) return undefined;
  return lesserTwin(textOf(contentAhead(next, next.name)), spoken, isMuted);
}

function lesserBeforeLabel(shown: string, isMuted: boolean, next: NextTag): Twin | undefined {
  if (!isForEar(next) || holdsProse(next.name, next)) return undefined;
  return lesserTwin(shown, textOf(contentAhead(next, next.name)), isMuted);
}
