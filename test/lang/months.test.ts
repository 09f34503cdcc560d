import { expect, test } from 'vitest';
import { holdsMonthAndNumber, monthAbbreviations, monthNamed } from '../../src/lang/months.ts';

test('a foreign abbreviation names a month only beside a day, on a page not in English', () => {
  expect([monthNamed('ago', 'de', true), monthNamed('ago', 'de', false), monthNamed('ago', 'en', true)]).toEqual([
    8, 0, 0,
  ]);
});

test('abbreviations come in calendar order', () => {
  expect(monthAbbreviations('en').join(' ')).toBe('jan feb mar apr may jun jul aug sep oct nov dec');
});

test.each([
  ['am 5. März', true],
  ['on Sept. 5', true],
  ['el 3 de agosto', true],
  ['5 markets', false],
  ['in March', false],
])('%s holds a month and a number: %s', (text, holds) => expect(holdsMonthAndNumber(text, '')).toBe(holds));
