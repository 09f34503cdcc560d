// The second round's features: how the first round judged everything around a block.
import { KEY_COUNT } from './bags.ts';
import { ANCESTORS, firstAncestor, ROW_BYTES, type Rows } from './features.ts';
import { countByte, Row, share } from './row.ts';
import { endOf, type Survey, startOf } from './survey.ts';

/** Below this first score, with no likelier block near, a block is not worth a second look. */
const HOPELESS = 0.03;
const CONFIDENT = 0.7;

const topicCounts = new Uint8Array(KEY_COUNT);

function countTopicWords({ texts: { keys, starts }, originals }: Survey, scores: Float32Array): void {
  topicCounts.fill(0);
  for (let at = 0; at < scores.length; at++) {
    if (scores[at] < CONFIDENT || originals[at] !== at) continue;
    for (let key = starts[at]; key < starts[at + 1]; key++) if (topicCounts[keys[key]] < 255) topicCounts[keys[key]]++;
  }
}

/** The share of a block's words that other likely content uses too. */
function topicShare({ texts: { keys, starts } }: Survey, at: number, countsItself: boolean): number {
  let shared = 0;
  for (let key = starts[at]; key < starts[at + 1]; key++) if (topicCounts[keys[key]] > (countsItself ? 1 : 0)) shared++;
  return share(shared, starts[at + 1] - starts[at]);
}

function meanBy(groups: Int32Array, groupCount: number, words: Float32Array, scores: Float32Array): Float32Array {
  const sums = new Float32Array(groupCount + 1);
  const totals = new Float32Array(groupCount + 1);
  for (let at = 0; at < scores.length; at++) {
    sums[groups[at] + 1] += words[at] * scores[at];
    totals[groups[at] + 1] += words[at];
  }
  for (let group = 0; group <= groupCount; group++) sums[group] = share(sums[group], totals[group]);
  return sums.subarray(1);
}

/** Appends to the rows of the candidates still in doubt, and returns those candidates with the new width. */
export function addContextFeatures(
  survey: Survey,
  rows: Rows,
  scores: Float32Array,
  typeChances: number[],
): { open: number[]; width: number } {
  const { blocks, words, wordsBefore, outline, document, originals } = survey;
  const count = blocks.length;
  const contentBefore = new Float64Array(count + 1);
  const nextConfident = new Int32Array(count + 1).fill(2 * count + 999);
  for (let at = 0; at < count; at++) contentBefore[at + 1] = contentBefore[at] + words[at] * scores[at];
  for (let at = count - 1; at >= 0; at--) nextConfident[at] = scores[at] > CONFIDENT ? at : nextConfident[at + 1];
  const content = contentBefore[count];
  const meanOver = (start: number, end: number): number =>
    share(contentBefore[end] - contentBefore[start], wordsBefore[end] - wordsBefore[start]);
  const byPath = meanBy(outline.paths, outline.pathCount, words, scores);
  const byHeading = meanBy(rows.headings, count, words, scores);
  const byText = meanBy(originals, count, words, scores);
  countTopicWords(survey, scores);

  const row = new Row(rows.bytes);
  const open: number[] = [];
  let lastConfident = -999;
  let width = rows.width;
  for (let at = 0; at < count; at++) {
    if (at > 0 && scores[at - 1] > CONFIDENT) lastConfident = at - 1;
    const near = Math.max(0, at - 4);
    const far = Math.min(count, at + 5);
    if (scores[at] < HOPELESS && meanOver(near, far) < 300 * HOPELESS && content > 40) continue;
    open.push(at);
    row.at = at * ROW_BYTES + rows.width;
    for (let other = at - 2; other <= at + 2; other++) row.put(other < 0 || other >= count ? 0 : 100 * scores[other]);
    row.put(meanOver(near, at));
    row.put(meanOver(at + 1, far));
    row.put(meanOver(Math.max(0, at - 16), at));
    row.put(meanOver(at + 1, Math.min(count, at + 17)));
    let ancestor = firstAncestor(survey, blocks[at].container);
    for (let step = 0; step < ANCESTORS; step++, ancestor = outline.wider[ancestor]) {
      const start = startOf(survey, document.containers[ancestor]);
      const end = endOf(survey, document.containers[ancestor]);
      row.put(meanOver(start, end));
      row.put(share(contentBefore[end] - contentBefore[start], content));
    }
    row.put(byPath[outline.paths[at]]);
    row.put(rows.headings[at] < 0 ? 255 : byHeading[rows.headings[at]]);
    row.put(originals[at] === at ? 128 + 100 * scores[at] - byText[at] : 100 * scores[originals[at]]);
    row.put(share(contentBefore[at], content));
    row.put(countByte(contentBefore[at]));
    row.put(countByte(content - contentBefore[at + 1]));
    row.put(countByte(content) >> 1);
    row.put(countByte(at - lastConfident));
    row.put(countByte(nextConfident[at + 1] - at));
    row.put(topicShare(survey, at, scores[at] >= CONFIDENT && originals[at] === at));
    for (const chance of typeChances) row.put(10 * chance);
    width = row.at - at * ROW_BYTES;
  }
  return { open, width };
}
