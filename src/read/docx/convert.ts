// Converts a DOCX file to HTML with mammoth, and reads its properties.
import { decodeXML } from 'entities';
import mammoth from 'mammoth';
import { Failure } from '../../model/warnings.ts';
import { unsupported } from '../binary.ts';
import type { Properties } from '../properties.ts';
import { Archive } from './archive.ts';
import { rewriteXml } from './rewrite-xml.ts';

const OTHER_ZIPS: [folder: string, name: string][] = [
  ['xl/', 'an Excel workbook'],
  ['ppt/', 'a PowerPoint presentation'],
  ['META-INF/container.xml', 'an EPUB book'],
  ['content.xml', 'an OpenDocument file'],
];

const STYLE_MAP = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Quote'] => blockquote > p:fresh",
  "p[style-name='Intense Quote'] => blockquote > p:fresh",
  "p[style-name='Block Text'] => blockquote > p:fresh",
  ...['Code', 'Source Code', 'HTML Preformatted'].map((name) => `p[style-name='${name}'] => pre:separator('\\n')`),
  ...['Verbatim Char', 'HTML Code'].map((name) => `r[style-name='${name}'] => code`),
];

export async function convertDocx(bytes: Uint8Array): Promise<{ html: string; properties: Properties }> {
  try {
    const archive = await Archive.open(bytes);
    const names = new Set(archive.names);
    const holds = (prefix: string): boolean => archive.names.some((name) => name.startsWith(prefix));
    if (!holds('word/')) throw unsupported(OTHER_ZIPS.find(([folder]) => holds(folder))?.[1] ?? 'a zip archive');

    // mammoth takes an open archive as `file`, so that every part that it reads is counted.
    const file = {
      exists: (name: string) => names.has(name),
      read: (name: string) => archive.text(name).then(rewriteXml),
    };
    const { value: html } = await mammoth.convertToHtml({ file } as never, {
      styleMap: STYLE_MAP,
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    });
    return { html, properties: readProperties(await archive.text('docProps/core.xml')) };
  } catch (error) {
    if (error instanceof Failure) throw error;
    const cause = (error as Error).message.split(/[\n?]/, 1)[0].slice(0, 100).trim();
    throw new Failure(
      'unsupported-type',
      `This DOCX or zip file is damaged or encrypted (${cause}). Get a fresh copy.`,
    );
  }
}

function readProperties(xml: string): Properties {
  const value = (name: string): string => decodeXML(new RegExp(`<\\w+:${name}\\b[^<>]*>([^<]*)`).exec(xml)?.[1] ?? '');
  return {
    title: value('title'),
    author: value('creator'),
    language: value('language'),
    created: value('created'),
    modified: value('modified'),
  };
}
