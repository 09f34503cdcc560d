// Reads a zip archive as the Word file or the workbook that it is, or refuses it by name.

import type { Document } from '../../model/document.ts';
import { Failure } from '../../model/warnings.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { textOfBlocks } from '../assemble.ts';
import { unsupported } from '../binary.ts';
import { declareProperties } from '../properties.ts';
import { Archive, targetOf } from './archive.ts';
import { child } from './xml.ts';

const USUAL_MAIN_PARTS = ['word/document.xml', 'xl/workbook.xml', 'xl/workbook.bin', 'ppt/presentation.xml'];

/** Matched against the name of the main part, or the media type that the archive declares. */
const OTHER_FORMATS: [pattern: RegExp, name: string][] = [
  [/^ppt\//, 'a PowerPoint presentation (PPTX)'],
  [/^xl\/.*\.bin$/, 'a binary Excel workbook (XLSB)'],
  [/^visio\//, 'a Visio drawing'],
  [/opendocument\.text/, 'an OpenDocument text (ODT)'],
  [/opendocument\.spreadsheet/, 'an OpenDocument spreadsheet (ODS)'],
  [/opendocument\.presentation/, 'an OpenDocument presentation (ODP)'],
  [/opendocument/, 'an OpenDocument file'],
  [/epub/, 'an EPUB book'],
];

async function readArchive(archive: Archive, url: string | undefined, deadline: Deadline): Promise<Document> {
  const main =
    targetOf(await archive.relations(''), 'officeDocument') ?? USUAL_MAIN_PARTS.find((name) => archive.has(name));
  const kind = main ?? (await archive.text('mimetype'));
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(kind));
  if (other || !main) throw unsupported(other?.[1] ?? 'a zip archive');
  if (!archive.has(main)) throw new Error('its main part is missing');
  if (/workbook/i.test(main)) return (await import('../sheets/xlsx.ts')).readXlsx(archive, main, url, deadline);
  return (await import('../docx/document.ts')).readDocx(archive, main, url, deadline);
}

export async function readOffice(bytes: Uint8Array, url: string | undefined, deadline: Deadline): Promise<Document> {
  try {
    const archive = await Archive.open(bytes);
    const document = await readArchive(archive, url, deadline);
    const core = await archive.xml('docProps/core.xml');
    const [title, author, language, created, modified] = ['title', 'creator', 'language', 'created', 'modified'].map(
      (name) => child(core, name)?.text,
    );
    declareProperties(document.declared, { title, author, language, created, modified });
    return { ...document, raw: textOfBlocks(document) };
  } catch (error) {
    if (error instanceof Failure) throw error;
    const reason = (error as Error).message.split(/[\n?]/, 1)[0].slice(0, 100).trim();
    throw new Failure(
      'unsupported-type',
      `This Office or zip file is damaged or encrypted (${reason}). Get a fresh copy.`,
      { cause: error },
    );
  }
}
