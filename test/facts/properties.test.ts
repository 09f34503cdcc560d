import fc from 'fast-check';
import { expect, test } from 'vitest';
import { brief, factsOf } from './page.ts';

const LANGUAGES = ['', 'en', 'de', 'fr', 'es', 'pt', 'it', 'pl', 'ru', 'ja', 'zh', 'ko', 'constructor'];
const PIECES = [
  ...'0123456789.,-–/×x$€¥%°"\'()½²⁹万億円年日分月額😀:±+ ',
  ...[
    '000',
    '2024',
    '1.5',
    ' ',
    ' ',
    ' to ',
    ' per ',
    ' and ',
    'kg',
    'm',
    ' in',
    ' million',
    'USD',
    ' млн',
    ' руб.',
    'e9',
  ],
  ...[' constructor ', 'a-long-word-'.repeat(9), '<s>', '</s>', '<br>', '<code>', '</code>'],
];
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));

test('any text gives well-formed facts', () => {
  const property = fc.property(noise, noise, noise, fc.constantFrom(...LANGUAGES), (prose, header, cell, language) => {
    const table = `<table><tr><th>Name</th><th>${header}</th></tr><tr><td>${prose}</td><td>${cell}</td></tr></table>`;
    for (const { value, max, unit, label, context } of factsOf(`<p>${prose}${cell}</p>${table}`, language)) {
      expect(Number.isFinite(value) && (max === undefined || (Number.isFinite(max) && max > value))).toBe(true);
      expect(unit).toMatch(/^(?!undefined|none|degree|dollar|pound|XXX)[A-Za-z]\w*$/);
      expect(label).toMatch(/^.{1,80}$/);
      expect(context).toMatch(/^.{1,200}$/);
      expect(`${label} ${context}`.isWellFormed()).toBe(true);
    }
  });
  fc.assert(property, { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 600) });
});

test('a sum that Intl writes is read back', () => {
  const locales = [
    'en-US',
    'en-IN',
    'de-DE',
    'de-CH',
    'fr-FR',
    'es-ES',
    'pt-BR',
    'it-IT',
    'pl-PL',
    'ru-RU',
    'ja-JP',
    'zh-CN',
  ];
  const property = fc.property(fc.integer({ min: 1, max: 2e9 }), fc.constantFrom(...locales), (cents, locale) => {
    const written = new Intl.NumberFormat(locale, { style: 'currency', currency: 'EUR' }).format(cents / 100);
    expect(brief(factsOf(written, locale))).toBe(`${cents / 100} EUR`);
  });
  fc.assert(property, { seed: 4, numRuns: 400 });
});
