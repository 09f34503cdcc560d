// Figures that a script counts up from zero. The markup holds the real one in an attribute.
import { type ContentStart, isEmpty, startTagOf } from './look-ahead.ts';

const ZERO = /^(\s*\p{Sc}?)0+(?:[.,]0+)?([^\d<]{0,4}\s*)$/u;
const FIGURE = String.raw`\s*=\s*["']?(\d[\d,.]*)[^\d\s"'>]{0,2}["'\s>]`;
const GOAL = new RegExp(
  String.raw`\sdata-(?:[a-z]+-)?(?:count(?:er|up|-?to)?|to|target|end|stop|final|goal)(?:-?(?:val(?:ue)?|num(?:ber)?|count))?${FIGURE}`,
  'i',
);
/** These mean the goal only on an element that is named as a counter. */
const VALUE = new RegExp(String.raw`\sdata-(?:number-)?(?:val(?:ue)?|num(?:ber)?|max|n|percent|digit)${FIGURE}`, 'i');
const COUNTER_NAME = /class=["'][^"']*(?:count|num|stat|odometer|timer|figure)/i;
const ANIMATED_NAME = /class=["'][^"']*(?:count-?up|count-?to|odometer|purecounter|animated?-(?:num|count))/i;
/** Other empty elements have such attributes too, as the dots of a carousel do, so an empty one needs a plain name. */
const EMPTY_COUNTER_NAME = /(?:^|[\s_-])(?:(?:pure)?counter|count(?:-?up|-?to)?|odometer|timer|num(?:ber)?)(?:\s|$)/i;
/** The time that a clock counts down to. */
const TIMESTAMP = /^\d{10}/;
const MAX_ZERO = 60;

const DIGIT_ZERO = 0x30;

/** A first look at a text without its outer white space. A currency's sign may stand before the zero. */
export const mayCountUp = (text: string): boolean =>
  text.charCodeAt(0) === DIGIT_ZERO || (text.length > 1 && text.charCodeAt(1) === DIGIT_ZERO);

/** What stands for a text that is just a zero: the figure that it counts up to, or nothing if that is not given. */
export function countedUp(source: string, start: number, end: number): string | undefined {
  const zero = end - start <= MAX_ZERO && ZERO.exec(source.slice(start, end));
  if (!zero) return undefined;
  // The element's own start tag, and that of a wrapper which opens with it.
  const tags = source
    .slice(Math.max(0, start - 800), start)
    .split('<')
    .slice(-2)
    .reverse();
  for (const tag of tags) {
    if (!/^[a-z][^>]*>\s*$/i.test(tag)) break;
    const figure = (GOAL.exec(tag) ?? (COUNTER_NAME.test(tag) ? VALUE.exec(tag) : null))?.[1];
    if (figure) return zero[1] + figure + zero[2];
  }
  return ANIMATED_NAME.test(tags[0]) ? '' : undefined;
}

/** The figure that an empty element, whose start tag ends here, is filled with. */
export function emptyCounterGoal(start: ContentStart, className: string): string | undefined {
  if (!isEmpty(start) || !EMPTY_COUNTER_NAME.test(className)) return undefined;
  const tag = startTagOf(start);
  const figure = (GOAL.exec(tag) ?? VALUE.exec(tag))?.[1];
  return figure && !TIMESTAMP.test(figure) ? figure : undefined;
}
