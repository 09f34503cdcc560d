// A manual's name, which heads each of its pages above the page's own headline.
import { expect, test } from 'vitest';
import { readHtml } from '../../src/read/html/reader.ts';
import { findStructure } from '../../src/structure/structure.ts';
import { prose } from '../select/pages.ts';
import { each, GOODS } from './pages.ts';

const NAME = 'Pilot Handbook';
const headlineOf = (title, body) => {
  const { blocks, headline } = findStructure(readHtml(`<title>${title}</title>${body}`, undefined));
  return blocks[headline].text;
};

test('is no headline, though the title has a separator of its own', () => {
  const body = `<h1>${NAME}</h1><h2>Tides: springs</h2><p>${prose(0)}</p>`;
  expect(headlineOf(`Tides: springs | ${NAME}`, body)).toBe('Tides: springs');
});

test('is no headline, though the contents stand below it', () => {
  const contents = each([...GOODS, ...GOODS], (name, n) => `<li><a href="#${n}">${name}</a>`);
  expect(headlineOf(`Tides — ${NAME}`, `<h1>${NAME}</h1><ul>${contents}</ul><h1>Tides</h1><p>${prose(0)}</p>`)).toBe(
    'Tides',
  );
});
