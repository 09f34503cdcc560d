// The second round's features of how far a block is built like the page's likely content.
import type { Container } from '../../model/document.ts';
import { type FeatureTable, share } from './feature-table.ts';
import type { Survey } from './survey.ts';

/** Classes are hashed to this many bits. */
const CLASS_BITS = 9;
/** A block with no class takes that of an element up to this many steps above it. */
const CLASS_REACH = 3;

/** For each group of candidates, three numbers: its likely words, its words, and its best score. */
function tallyBy({ judged, words }: Survey, groups: Int32Array, count: number, scores: Float32Array): Float32Array {
  const tally = new Float32Array(3 * count);
  for (const at of judged) {
    const group = 3 * groups[at];
    tally[group] += words[at] * scores[at];
    tally[group + 1] += words[at];
    tally[group + 2] = Math.max(tally[group + 2], scores[at]);
  }
  return tally;
}

const meanOf = (tally: Float32Array, group: number): number => share(tally[3 * group], tally[3 * group + 1]);
const bestOf = (tally: Float32Array, group: number): number => 100 * tally[3 * group + 2];

/** Sections and posts often share the class of their text, though the elements above them differ. */
function classesOf({ blocks, judged, tree }: Survey): Int32Array {
  const classes = new Int32Array(blocks.length);
  for (const at of judged) {
    let element = blocks[at].container;
    for (let step = 0; step < CLASS_REACH && element.className === '' && element.parent; step++)
      element = element.parent;
    classes[at] = Math.imul(tree.signatures[element.index], 0x9e3779b1) >>> (32 - CLASS_BITS);
  }
  return classes;
}

/** By container, the steps since its path left that of `model`, and how many of them have a class that this lacks. */
function distancesFrom({ tree, inMenu }: Survey, model: Container): Record<'steps' | 'strange', Uint8Array> {
  const { elements, signatures } = tree;
  const path = new Int32Array(model.depth + 1);
  for (let element = model; element.parent; element = element.parent) path[element.depth] = signatures[element.index];
  const steps = new Uint8Array(signatures.length);
  const strange = new Uint8Array(signatures.length);
  for (const { index, parent, depth, className } of elements) {
    if (!parent || inMenu[index]) continue;
    if (steps[parent.index] === 0 && depth < path.length && path[depth] === signatures[index]) continue;
    steps[index] = steps[parent.index] + 1;
    strange[index] = strange[parent.index] + (className === '' || path.includes(signatures[index]) ? 0 : 1);
  }
  return { steps, strange };
}

/** Makes the function that puts a candidate's features. `opening` is where the text begins. */
export function likenessWriter(
  survey: Survey,
  scores: Float32Array,
  opening: number,
): (at: number, table: FeatureTable) => void {
  const { blocks, sections } = survey;
  const { paths, pathCount } = survey.tree;
  const classes = classesOf(survey);
  const byPath = tallyBy(survey, paths, pathCount, scores);
  const byClass = tallyBy(survey, classes, 1 << CLASS_BITS, scores);
  const { steps, strange } = distancesFrom(survey, blocks[opening].container);
  return (at, table) => {
    const heading = sections.headings[at];
    table.put('mean score of path', meanOf(byPath, paths[at]));
    table.put('best score of path', bestOf(byPath, paths[at]));
    table.put('mean score of class', meanOf(byClass, classes[at]));
    table.put('best score of class', bestOf(byClass, classes[at]));
    table.put('best score of like headings', heading < 0 ? 255 : bestOf(byPath, paths[heading]));
    table.put('built like opening', paths[at] === paths[opening] ? 1 : 0);
    table.put('steps unlike opening', steps[blocks[at].container.index]);
    table.put('classes unlike opening', strange[blocks[at].container.index]);
  };
}
