// The second round's features of the card or post that a block is in.
import { type Records, ROLE } from '../../model/structure.ts';
import { countByte, type FeatureTable, share } from './feature-table.ts';
import type { Scoring } from './model.ts';
import { chanceOf, MAYBE_THREAD } from './page-type.ts';
import { CARD_KINDS, runsToJudge } from './run-features.ts';
import type { Survey } from './survey.ts';

/** From the least wanted to the most, with 0 for a block that has no role. */
const RANKED_ROLES = [
  ROLE.copy,
  ROLE.control,
  0,
  ROLE.rating,
  ROLE.date,
  ROLE.author,
  ROLE.oldPrice,
  ROLE.price,
  ROLE.body,
  ROLE.name,
];

const rankOf = (found: Records | undefined, at: number): number =>
  found?.recordAt[at]
    ? 1 + RANKED_ROLES.findLastIndex((role) => (role ? found.roles[at] & role : found.roles[at] === 0))
    : 0;

/** Makes the function that puts a candidate's features. */
export function recordFeatureWriter(
  survey: Survey,
  scoring: Scoring,
  contentBefore: Float64Array,
): (at: number, table: FeatureTable) => void {
  const { blocks, wordsBefore } = survey;
  const runs = runsToJudge(survey, scoring);
  const cards = runs.length > 0 ? survey.records() : undefined;
  const posts = chanceOf(scoring.chances, 'forum') > MAYBE_THREAD ? survey.thread() : undefined;
  const runAt = new Int32Array(cards ? blocks.length : 0);
  const byRun = new survey.Table(runs.length + 1, 4);
  [undefined, ...runs].forEach((run, row) => {
    let [words, content] = [0, 0];
    for (const { start, end } of run?.records ?? []) {
      runAt.fill(row, start, end);
      words += wordsBefore[end] - wordsBefore[start];
      content += contentBefore[end] - contentBefore[start];
    }
    byRun.startRow(row);
    byRun.put('kind', run ? 1 + CARD_KINDS.indexOf(run.kind) : 0);
    byRun.put('records', countByte(run?.records.length ?? 0));
    byRun.put('mean score', share(content, words));
    byRun.put('share of content', share(content, contentBefore[blocks.length]));
  });
  return (at, table) => {
    table.copy('run', byRun, cards ? runAt[at] : 0);
    table.put('role in card', rankOf(cards, at));
    table.put('role in post', posts?.runs.length ? 1 + rankOf(posts, at) : 0);
  };
}
