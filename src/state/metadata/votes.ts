// Chooses among the values that several sources give, by weighted vote.

/** One source's word on a value. */
export interface Vote {
  value: string;
  source: string;
  weight: number;
}

/**
 * The value with the most weight behind it, under the name of its weightiest source. A source counts once for a value,
 * however often the page repeats it. Of equals, the earlier wins.
 */
export function elect(votes: Vote[], quorum: number, keyOf = (value: string): string => value): Vote | undefined {
  const tallies = new Map<string, { vote: Vote; sources: Set<string> }>();
  for (const vote of votes.toSorted((a, b) => b.weight - a.weight)) {
    const key = keyOf(vote.value);
    const tally = tallies.get(key);
    if (!tally) tallies.set(key, { vote: { ...vote }, sources: new Set([vote.source]) });
    else if (!tally.sources.has(vote.source)) {
      tally.sources.add(vote.source);
      tally.vote.weight += vote.weight;
    }
  }
  let winner: Vote | undefined;
  for (const { vote } of tallies.values())
    if (vote.weight >= quorum && vote.weight > (winner?.weight ?? 0)) winner = vote;
  return winner;
}
