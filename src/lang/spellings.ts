// The notation in which tables of currencies and units list their spellings.

/**
 * Meanings to their spellings, separated by commas. A spelling matches in any case, unless it has a capital, is a single
 * letter or starts with `=`. A closing `~` lets an ending follow.
 */
export type Spellings = Record<string, string>;

export interface Spelling {
  meaning: string;
  text: string;
  /** Its letter case must match. */
  exact: boolean;
  /** An ending may follow. */
  stem: boolean;
}

export function listSpellings(table: Spellings): Spelling[] {
  const spellings: Spelling[] = [];
  for (const meaning in table) {
    for (const written of table[meaning].split(',')) {
      const stem = written.length > 1 && written.endsWith('~');
      const text = written.slice(written[0] === '=' ? 1 : 0, stem ? -1 : undefined);
      spellings.push({
        meaning,
        text,
        stem,
        exact: written[0] === '=' || text.length === 1 || text !== text.toLowerCase(),
      });
    }
  }
  return spellings;
}
