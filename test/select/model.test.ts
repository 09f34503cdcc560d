import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readHtml } from '../../src/read/html/reader.ts';
import { bestCut } from '../../src/select/cut.ts';
import { evaluate } from '../../src/select/learned/forest.ts';
import { decodeModel, encodeModel, shippedModel } from '../../src/select/learned/model.ts';
import { survey } from '../../src/select/learned/survey.ts';
import { findStructure } from '../../src/structure/structure.ts';
import { fingerprintFeatures, fingerprintOf } from '../../train/fingerprint.ts';
import { label } from '../../train/labels.ts';
import { grade } from '../../train/metrics.ts';
import { toForest } from '../../train/xgboost.ts';
import { paragraphs, prose } from './pages.ts';

const surveyOf = (html) => survey(findStructure(readHtml(html, undefined)));

it('ships a model under 1 MB that survives a round trip', () => {
  const file = readFileSync('assets/selector.bin');
  expect(file.length).toBeLessThan(1_000_000);
  expect(encodeModel(decodeModel(file)).equals(file)).toBe(true);
});

it('gives the features that the shipped model was trained on', () => {
  const advice =
    'The features have changed since assets/selector.bin was trained. Retrain it with `npm run train` (docs/selector.md).';
  expect(fingerprintOf(shippedModel()), advice).toBe(shippedModel().fingerprint);
});

it('names each feature once, and sets nearly all of them on some fingerprinted page', () => {
  const tables = fingerprintFeatures(shippedModel()).map(({ table }) => table);
  const [{ names }] = tables;
  expect(new Set(names).size).toBe(names.length);
  for (const table of tables) expect(table.names).toEqual(names);
  const isSet = (column) =>
    tables.some(({ bytes, stride }) => bytes.some((value, at) => value && at % stride === column));
  expect(names.filter((_, column) => isSet(column)).length).toBeGreaterThan(0.95 * names.length);
});

it('evaluates converted trees as XGBoost defines them', () => {
  const tree = fc.record({
    top: fc.integer({ min: 1, max: 255 }),
    inner: fc.integer({ min: 1, max: 255 }),
    feature: fc.nat(2),
  });
  const property = fc.property(
    fc.array(tree, { minLength: 4, maxLength: 4 }),
    fc.array(fc.nat(255), { minLength: 3, maxLength: 3 }),
    (trees, values) => {
      const forest = toForest(
        trees.map(({ top, inner, feature }) => ({
          left_children: [1, -1, 3, -1, -1],
          right_children: [2, -1, 4, -1, -1],
          split_indices: [feature, 0, 0, 0, 0],
          split_conditions: [top, -0.5, inner - 0.5, 0.125, 1],
        })),
      );
      const leafOf = ({ top, inner, feature }) => (values[feature] < top ? -0.5 : values[0] < inner - 0.5 ? 0.125 : 1);
      expect(evaluate(forest, Uint8ClampedArray.of(9, ...values), 1)).toBe(
        trees.reduce((sum, each) => sum + leafOf(each), 0),
      );
    },
  );
  fc.assert(property, { seed: 3 });
});

it('cuts where no other choice of blocks has a higher expected F1', () => {
  const block = fc.tuple(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 200 }));
  const property = fc.property(fc.array(block, { minLength: 1, maxLength: 8 }), (blocks) => {
    const scores = Float32Array.from(blocks, ([percent]) => (percent + 0.5) / 100);
    const words = Float32Array.from(blocks, ([, length]) => length);
    const sum = (value) => blocks.reduce((total, _, at) => total + value(at), 0);
    const f1 = (keeps) =>
      (2 * sum((at) => keeps(at) * scores[at] * words[at])) / sum((at) => (keeps(at) + scores[at]) * words[at]);
    const best = Math.max(...Array.from({ length: 2 ** blocks.length }, (_, choice) => f1((at) => (choice >> at) & 1)));
    const cut = bestCut(scores, words);
    expect(f1((at) => Number(scores[at] > cut))).toBeCloseTo(best, 5);
  });
  fc.assert(property, { seed: 5 });
});

it('labels the copy of a text that stands in the content, not the one in a menu', () => {
  const menu = `<nav>${['Moorings', ...'abcdefghij'].map((name) => `<p>${name}</p>`).join('')}</nav>`;
  const surveyed = surveyOf(`${menu}<h2>Moorings</h2>${paragraphs(2)}`);
  const { shares } = label(surveyed, { main_content: `Moorings\n${prose(0)}\n${prose(1)}` });
  expect(surveyed.blocks.filter((_, at) => shares[at] === 1).map(({ kind }) => kind)).toEqual([
    'heading',
    'paragraph',
    'paragraph',
  ]);
});

it('grades by words, leaving out link targets and a title that the gold lacks', () => {
  const { f1, snippets } = grade('# Title\n\n[one](https://a.example/x) two 港町', {
    main_content: 'one three 港',
    with: ['One two'],
    without: ['町', 'four'],
  });
  expect([f1, snippets]).toEqual([4 / 7, { shared: 1, sizes: 3 }]);
});
