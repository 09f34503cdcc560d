/**
 * Meanings to their spellings, which commas part. A spelling matches in any case, unless it has a capital, is a single
 * letter or starts with `=`. A closing `~` admits the language's endings. The meaning `none` hides a shorter match.
 */
export type Spellings = Record<string, string>;

export interface Vocabulary {
  /** What may follow a stem marked with `~`. */
  endings?: RegExp;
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
