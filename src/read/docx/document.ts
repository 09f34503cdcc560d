// Reads a Word file. It is written as plain HTML first, so that tables, lists and hidden text have one reader.
import type { Document } from '../../model/document.ts';
import type { Warning } from '../../model/warnings.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { readHtmlInSlices } from '../html/reader.ts';
import { type Archive, checkUnpacked, targetOf } from '../office/archive.ts';
import { parseXml } from '../office/xml.ts';
import { BodyWriter, type Place } from './body.ts';
import { Flow } from './flow.ts';
import { type NoteKind, Notes } from './notes.ts';
import { Numbering } from './numbering.ts';
import { RunReader } from './runs.ts';
import { Styles } from './styles.ts';

const UNREAD_PARTS: Warning = {
  code: 'thin-content',
  detail: 'The file embeds text in another format, which was not read. Open it in Word and save it again.',
};

export async function readDocx(
  archive: Archive,
  main: string,
  url: string | undefined,
  deadline: Deadline,
): Promise<Document> {
  const relations = await archive.relations(main);
  const partFor = (kind: string): string => targetOf(relations, kind) ?? `word/${kind}.xml`;
  const styles = new Styles(await archive.xml(partFor('styles')));
  const numbering = new Numbering(await archive.xml(partFor('numbering')), styles);
  const notes = new Notes();
  const noteWriter = async (kind: NoteKind): Promise<() => void> => {
    const part = partFor(`${kind}s`);
    const writer = new BodyWriter(styles, numbering, new RunReader(styles, await archive.relations(part), new Notes()));
    const byId = new Map((await archive.xml(part)).children.map((note) => [note.attributes.id, note]));
    return () => {
      for (const { id, label } of notes.waiting[kind].splice(0)) {
        const note = byId.get(id);
        if (note) place.flow.add(writer.htmlOf(note, place.ground).replace(/<(?:p|li|h\d)\b[^>]*>/, `$&${label} `));
        checkUnpacked(place.flow.length);
      }
    };
  };
  const [writeFootnotes, writeEndnotes] = [await noteWriter('footnote'), await noteWriter('endnote')];
  // A section keeps its footnotes, so that it is whole when it is read alone.
  const place: Place = { flow: new Flow(), ground: 'FFFFFF', isInGrid: false, endSection: writeFootnotes };

  const body = new BodyWriter(styles, numbering, new RunReader(styles, relations, notes));
  parseXml(await archive.text(main), (element, parent) => {
    if (element.name === 'background' && parent.name === 'document')
      place.ground = element.attributes.color ?? place.ground;
    if (parent.name !== 'body') return false;
    body.write(element, place);
    checkUnpacked(place.flow.length);
    return true;
  });
  writeFootnotes();
  writeEndnotes();

  const document = await readHtmlInSlices(place.flow.finish(), url, deadline);
  return { ...document, format: 'docx', warnings: body.unreadParts > 0 ? [UNREAD_PARTS] : [] };
}
