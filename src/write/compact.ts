// Shortens what a page can make any length, so that each item of a result fits in a part.
import { clip } from '../lang/split.ts';
import { LIMITS } from '../model/limits.ts';
import type { Chunk, Fact, Item, Result } from '../model/result.ts';

const MAX_LABEL_CHARS = 200;

const label = (text: string): string => (text.length > MAX_LABEL_CHARS ? clip(text, MAX_LABEL_CHARS) : text);

/** A cut would make a URL wrong. */
const usable = (url: string | undefined): string | undefined =>
  url && url.length <= LIMITS.urlChars ? url : undefined;

/** `facts` are those of the whole result. */
export function chunkCompactor(facts: Fact[]): (chunk: Chunk) => Chunk {
  const cited = new Set(facts.map(({ from }) => from));
  return (chunk) => ({
    ...chunk,
    anchor: label(chunk.anchor),
    url: usable(chunk.url),
    headings: chunk.headings.map(label),
    blocks: inRuns(chunk.blocks, cited),
  });
}

const compactItem = (item: Item): Item => ({
  ...item,
  name: item.name && label(item.name),
  url: usable(item.url),
  sku: item.sku && label(item.sku),
  blocks: inRuns(item.blocks, new Set()),
});

export function compact(result: Result): Result {
  const { source, state, trace } = result;
  return {
    ...result,
    source: { ...source, url: usable(source.url) },
    state: {
      ...state,
      title: state.title && label(state.title),
      author: state.author && label(state.author),
      language: state.language && label(state.language),
      nextPage: usable(state.nextPage),
      items: state.items?.map(compactItem),
      chunks: state.chunks.map(chunkCompactor(state.facts)),
    },
    trace: trace && {
      ...trace,
      dropped: trace.dropped.map(({ id, reason, text }) => ({ id, reason: label(reason), text: label(text) })),
    },
  };
}

/** Writes consecutive ids as `b4-b9`. One that a fact cites stands alone, so that a plain search finds its chunk. */
function inRuns(ids: string[], cited: Set<string>): string[] {
  const runs: string[] = [];
  let first = '';
  for (const [at, id] of ids.entries()) {
    const before = ids[at - 1];
    const continues = before === `b${Number(id.slice(1)) - 1}` && !cited.has(before) && !cited.has(id);
    if (continues) runs[runs.length - 1] = `${first}-${id}`;
    else {
      first = id;
      runs.push(id);
    }
  }
  return runs;
}
