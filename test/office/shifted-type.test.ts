import { expect, it } from 'vitest';
import { paragraph, run, val, wordText } from './support.ts';

it.each([
  [8, 14, '10⁶'],
  [-6, 14, '10₆'],
  [8, 20, '106'],
])('reads type moved by %i half-points at size %i as %s', async (shift, size, text) => {
  expect(await wordText(paragraph(run('10') + run('6', val('position', shift) + val('sz', size))))).toBe(text);
});
