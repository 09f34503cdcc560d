import { expect, test } from 'vitest';
import { canonicalTag, languageOf, parseTag } from '../../src/lang/tags.ts';

test('a tag parts into language and region', () => {
  expect(parseTag(' ZH_hant_tw')).toEqual({ language: 'zh', region: 'TW' });
  expect(parseTag(undefined)).toEqual({ language: '', region: '' });
  expect(languageOf('pt-BR')).toBe('pt');
});

test.each([
  ['en_us', 'en-US'],
  ['zh-hant-tw', 'zh-Hant-TW'],
  ['jp', 'ja'],
  ['deu', 'de'],
  ['utf-8', undefined],
  ['english', undefined],
])('the declaration %s stands for %s', (written, tag) => expect(canonicalTag(written)).toBe(tag));
