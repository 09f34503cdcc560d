// The shape of one language's words for quantities.
import type { Spellings } from '../../../lang/spellings.ts';

export interface Vocabulary {
  /** What may follow a stem marked with `~`. */
  endings?: RegExp;
  /** The meaning `none` hides a shorter match. */
  units: Spellings;
  /** By power of ten. */
  scales: Spellings;
  /** What a rate may be counted by, besides the units. */
  bases?: Spellings;
  /**
   * What opens a rate: `per`, or `each` for an article or preposition that does so only before a plain measure.
   * Any other meaning is a whole base, as `month` is for "monthly".
   */
  rates: Spellings;
  /** What joins two numbers: `to`, `and`, `or`, `by`, and `into` where it always marks a change. */
  links: Spellings;
}
