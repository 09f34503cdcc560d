import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { countTokens, decode, vocabularySize } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { o200kTokenizer } from '../../src/o200k.ts';
import { estimateTokens } from '../../src/tokens/estimate.ts';
import { Merger } from '../../src/tokens/merge.ts';
import { dataView, splitSections, TABLE_ASSET, Vocabulary } from '../../src/tokens/table.ts';
import { approxTokenizer } from '../../src/tokens/tokenizers.ts';

const reference = (text) => countTokens(text, { disallowedSpecial: new Set() });
function agrees(text) {
  expect(o200kTokenizer.count(text), JSON.stringify(text.slice(0, 200))).toBe(reference(text));
}
const holdsFor = (texts, numRuns) => fc.assert(fc.property(texts, agrees), { seed: 200, numRuns });

// One or more of each class that the pre-tokeniser tells apart.
const ATOMS = [
  ...'aesdmtlvrAESDLRſǅʰéЖж日本のカー한ก\u0301\u0e31𝐀𝐚𠮷 \t\n\r\u00a0\u0085\u3000\u2028\ufeff\0/.,-"<=😀19２½𝟘\ufffd',
  ...["'", "'s", "'LL", "'ve", "'Re", '\ud800', '\udc00', '\u{e0100}', '\u{10940}', ' the', '<|endoftext|>'],
];

describe('o200kTokenizer equals gpt-tokenizer', () => {
  test('on mixes of every character class', () => {
    holdsFor(fc.string({ unit: fc.constantFrom(...ATOMS), maxLength: 24, size: 'max' }), 20_000);
  });

  test('on any code points and code units', () => {
    holdsFor(fc.string({ unit: 'binary', maxLength: 40 }), 2000);
    holdsFor(fc.string({ unit: fc.nat(0xffff).map((code) => String.fromCharCode(code)), maxLength: 40 }), 2000);
  });

  test('on rows of its own tokens', () => {
    const ranks = fc.array(fc.nat(Math.min(vocabularySize, 199_998) - 1), { maxLength: 30, size: 'max' });
    holdsFor(ranks.map(decode), 3000);
  });

  test('on scripts of three-byte characters, which are cut at seams', () => {
    for (const [min, max] of [
      [0x900, 0x97f],
      [0xe00, 0xe7f],
      [0x10d0, 0x10ff],
      [0x3041, 0x30ff],
      [0x4e00, 0x4fff],
      [0xac00, 0xadff],
    ]) {
      const unit = fc.integer({ min, max }).map((code) => String.fromCharCode(code));
      holdsFor(fc.string({ unit, maxLength: 60, size: 'max' }), 500);
    }
  });

  test('on runs of lone surrogates, which are encoded as replacement characters', () => {
    for (let length = 1; length < 20; length++) {
      for (const lead of ['', ' ', '.'])
        for (const tail of ['', '\n', '\n\n', 's']) agrees(lead + '\ud800'.repeat(length) + tail);
    }
  });

  test('on pieces longer than a merging window', () => {
    for (const unit of ['a', 'ab', ' ', '\n', '=', '-', 'の', '日本語', '😀']) {
      for (const length of [1023, 1025, 5001]) agrees(unit.repeat(length));
    }
    for (const alphabet of ['abc', 'etaoinshr', '-=*', 'のにはを日本語']) {
      holdsFor(fc.string({ unit: fc.constantFrom(...alphabet), minLength: 1500, maxLength: 6000, size: 'max' }), 10);
    }
  });

  test('on a text too large for the shared buffer, and on an empty one', () => {
    agrees('Prices rose 3.5% in 東京, didn’t they?\n'.repeat(6000));
    agrees('');
  });
});

test('merging reaches every token, so a part between seams may be looked up like a whole piece', () => {
  const sections = splitSections(readFileSync(`assets/${TABLE_ASSET}`));
  const merger = new Merger(new Vocabulary(sections));
  const offsets = dataView(sections.offsets);
  const spellings = dataView(sections.spellings);
  const unreached = [];
  for (let at = 4; at < offsets.byteLength; at += 4) {
    const [start, end] = [offsets.getInt32(at - 4, true), offsets.getInt32(at, true)];
    if (merger.count(spellings, start, end - start) !== 1) unreached.push(at / 4 - 1);
  }
  expect(unreached).toEqual([]);
});

test('approxTokenizer gives 0.8 to a kana or Han character and 0.25 to any other', () => {
  expect(['', 'a', 'abcdefgh', 'ひらがな漢', '日本語です text', '😀😀😀😀'].map(approxTokenizer.count)).toEqual([
    0, 1, 2, 4, 6, 1,
  ]);
});

describe('estimateTokens', () => {
  test('is exact on a short text', () => {
    expect(estimateTokens('<p>Hello, world</p>', o200kTokenizer)).toEqual({
      tokens: reference('<p>Hello, world</p>'),
      estimated: false,
    });
  });

  test('samples a long text, however it repeats, and says so', () => {
    const period = 'Plain words make few tokens. '.repeat(40).slice(0, 1024) + 'x9$Qz'.repeat(205).slice(0, 1024);
    const text = period.repeat(64);
    const { tokens, estimated } = estimateTokens(text, o200kTokenizer);
    expect(estimated).toBe(true);
    expect(Math.abs(tokens / reference(text) - 1)).toBeLessThan(0.05);
  });
});
