// Text that is written for screen readers: a label stays, a repetition appears once, and prose is hidden text.
import { countWords } from '../../lang/script.ts';
import { keyOf } from '../../lang/titles.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { READER_ONLY, traitsOfClasses } from './class-traits.ts';
import type { Frame } from './frame.ts';
import { type ContentStart, contentAhead, textOf } from './look-ahead.ts';

const SPOKEN_NAME = /(?:^|[^a-z])sr[-_]?(?:only|text)|screen-?reader|visually-?hidden|a11y|assistive/i;
const MAX_LABEL_WORDS = 14;
const MIN_SENTENCE_WORDS = 7;
const CENTS = /\d[.,]\d\d(?!\d)/;
const NEXT_TAG = /\s{0,200}<([a-z]+)\b([^<>]{0,400})>/iy;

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

/** Of two neighbours that say the same, the one to leave out. The spoken one tends to say more, but of a price
 * only if its cents are drawn with no point before them. */
function lesserTwin(shown: string, spoken: string): 'shown' | 'spoken' | undefined {
  const key = keyOf(shown);
  const isSame = key && (keyOf(spoken).includes(key) || (digitsOf(key) && digitsOf(key) === digitsOf(spoken)));
  if (!isSame) return undefined;
  const lacksPoint = CENTS.test(spoken) && !CENTS.test(shown);
  return /\p{Sc}/u.test(shown) && !lacksPoint ? 'spoken' : 'shown';
}

/** Finds the elements that repeat their neighbour, for the eye or for the ear. */
export class Twins {
  /** Where the content starts of the second twin of a pair, and whether it is the one to leave out. */
  private second = { tagEnd: -1, isRepeat: false };

  isSecond({ tagEnd }: Attributes): boolean {
    return tagEnd === this.second.tagEnd;
  }

  /** `before` gives the text just before the element. */
  isRepeat({ element, tag, traits, inPageLink }: Frame, attributes: Attributes, before: { ending: string }): boolean {
    const { source, tagEnd } = attributes;
    if (this.isSecond(attributes)) return this.second.isRepeat;
    const isSpoken = (traits & READER_ONLY) !== 0;
    if (!isSpoken && (attributes.written(Attribute.ariaHidden) !== 'true' || tag.meaning === 'image')) return false;
    if (inPageLink || source.startsWith('</', tagEnd) || source.startsWith('<svg', tagEnd)) return false;
    const content = contentAhead(attributes, element.tag);
    const text = content.end < 0 ? '' : textOf(content);
    if (!text) return false;
    NEXT_TAG.lastIndex = content.end;
    const [, name, written] = NEXT_TAG.exec(source) ?? [];
    const next = { source, tagEnd: NEXT_TAG.lastIndex };
    const className = name && (/class=["']([^"']*)/.exec(written)?.[1] ?? '');
    if (name && (isSpoken ? /aria-hidden=["']?true/.test(written) : hasSpokenName(className))) {
      const other = textOf(contentAhead(next, name.toLowerCase()));
      const canSpeak = isSpoken || !holdsProse(name.toLowerCase(), next);
      const lesser = canSpeak && (isSpoken ? lesserTwin(other, text) : lesserTwin(text, other));
      if (lesser) {
        this.second = { tagEnd: next.tagEnd, isRepeat: (lesser === 'spoken') !== isSpoken };
        return !this.second.isRepeat;
      }
    }
    return isSpoken && text.length > 2 && before.ending.endsWith(text.slice(-16));
  }
}
