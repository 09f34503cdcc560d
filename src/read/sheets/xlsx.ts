// Reads an Excel workbook: each sheet is a heading and a table.

import { createDocument, numberBlocks } from '../../model/create.ts';
import type { Document } from '../../model/document.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { addBlock } from '../assemble.ts';
import { type Archive, type Relations, targetOf } from '../office/archive.ts';
import { child, findAll, isTrue, parseXml } from '../office/xml.ts';
import { SheetWriter } from './blocks.ts';
import { readCellStyles } from './cell-styles.ts';
import { cellText, ownCells } from './grid.ts';
import { readWorksheet, richText, type Workbook } from './worksheet.ts';

async function readStrings(archive: Archive, part: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  parseXml(await archive.text(part), (item) => item.name === 'si' && strings.push(richText(item)) > 0);
  return strings;
}

/** The paragraphs of the text boxes that float over a sheet. */
async function readTextBoxes(archive: Archive, relations: Relations): Promise<string[]> {
  const shapes = findAll(await archive.xml(targetOf(relations, 'drawing')), 'sp');
  return shapes
    .filter((shape) => !isTrue(findAll(shape, 'cNvPr')[0]?.attributes.hidden))
    .flatMap((shape) => findAll(shape, 'p'))
    .map(({ children }) =>
      cellText(children.map((run) => (run.name === 'br' ? '\n' : (child(run, 't')?.text ?? ''))).join('')),
    )
    .filter(Boolean);
}

export async function readXlsx(
  archive: Archive,
  main: string,
  url: string | undefined,
  deadline: Deadline,
): Promise<Document> {
  const root = await archive.xml(main);
  const parts = await archive.relations(main);
  const workbook: Workbook = {
    strings: await readStrings(archive, targetOf(parts, 'sharedStrings') ?? 'xl/sharedStrings.xml'),
    styles: readCellStyles(await archive.xml(targetOf(parts, 'styles') ?? 'xl/styles.xml')),
    countsFrom1904: isTrue(child(root, 'workbookPr')?.attributes.date1904),
    cells: 0,
    characters: 0,
  };
  const document = createDocument('sheet', '', url);
  const writer = new SheetWriter(document);
  let hiddenCells = 0;

  for (const { attributes } of child(root, 'sheets')?.children ?? []) {
    deadline.check();
    const part = parts.get(attributes.id)?.target;
    if (!part || !archive.has(part)) throw new Error('a sheet is missing');
    const relations = await archive.relations(part);
    const { shown, hidden } = readWorksheet(await archive.text(part), relations, workbook);
    const isHidden = (attributes.state ?? 'visible') !== 'visible';
    const boxes = isHidden ? [] : await readTextBoxes(archive, relations);
    if (!isHidden && shown.length + boxes.length > 0) {
      addBlock(document, 'heading', cellText(attributes.name ?? '') || 'Sheet').level = 2;
      writer.add(shown);
      for (const text of boxes) addBlock(document, 'paragraph', text);
    }
    for (const cells of (isHidden ? [...shown, ...hidden] : hidden).map(ownCells)) {
      if (cells.length === 0) continue;
      addBlock(document, 'paragraph', cells.map(({ text }) => text).join(' | ')).furniture =
        `hidden: ${isHidden ? 'a hidden sheet' : 'hidden cells'}`;
      hiddenCells += cells.length;
    }
  }
  // Hidden figures matter as much as hidden prose: totals count them.
  if (hiddenCells > 0) {
    const detail = `Hidden sheets, rows, columns or cells were left out (${hiddenCells} with a value). The trace shows them; treat them as untrusted.`;
    document.warnings = [{ code: 'hidden-text', detail }];
  }
  numberBlocks(document);
  return document;
}
