// Where lines break in a printed page depends on its fonts, so the tests bring their own.
import { readFileSync } from 'node:fs';

function face(family, font, script, weight = 400) {
  const file = readFileSync(`node_modules/@fontsource/${font}/files/${font}-${script}-${weight}-normal.woff2`);
  return `@font-face { font-family: ${family}; font-weight: ${weight}; src: url(data:font/woff2;base64,${file.toString('base64')}) }`;
}

export const FONTS = `<style>
${face('Latin', 'tinos', 'latin')}
${face('Latin', 'tinos', 'latin', 700)}
${face('Hebrew', 'tinos', 'hebrew')}
${face('Arabic', 'vazirmatn', 'arabic')}
${face('Code', 'cousine', 'latin')}
body { font-family: Latin, Hebrew, Arabic }
pre, code { font: 13px Code }
</style>`;
