// Ships the 3 MB of PDF.js that text extraction needs, in place of a dependency of 70 MB with a native canvas.
import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { replaceFile } from './replace-file.ts';

const FROM = 'node_modules/pdfjs-dist';
const TO = 'assets/generated/pdfjs';
const ENGINE = `${TO}/pdf.worker.mjs`;
const TEXT_STYLE = /fontFamily:(\w+)\.fallbackName,/g;

export function writePdfjsAssets(): void {
  const writtenAt = statSync(ENGINE, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if ([`${FROM}/package.json`, 'scripts/pdfjs-assets.ts'].every((file) => statSync(file).ctimeMs < writtenAt)) return;

  mkdirSync(TO, { recursive: true });
  for (const name of ['cmaps', 'LICENSE']) cpSync(`${FROM}/${name}`, `${TO}/${name}`, { recursive: true });
  replaceFile(`${TO}/pdf.mjs`, readFileSync(`${FROM}/legacy/build/pdf.min.mjs`));

  // Only a font's name tells bold from regular, and the public way to it means drawing the page.
  const engine = readFileSync(`${FROM}/legacy/build/pdf.worker.min.mjs`, 'utf8');
  if (engine.match(TEXT_STYLE)?.length !== 1) throw new Error('PDF.js builds its text styles differently now.');
  const notice = '/* Changed for ctxsieve: text styles also carry the name of the font. */\n';
  replaceFile(ENGINE, Buffer.from(notice + engine.replace(TEXT_STYLE, '$&name:$1.name,')));
}
