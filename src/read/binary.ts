// Tells files that are not text by their first bytes.
import { Failure } from '../model/warnings.ts';
import { bufferOf } from './decode.ts';

const SAMPLE = 4096;
const HEADER = 16;
/** Compressed data is about a tenth control codes; damaged text has a stray few. */
const MAX_CONTROL_SHARE = 0.04;
const STRAY_CONTROLS = 4;

/** Matched against the first bytes, read as Latin-1. Too short to prove a file binary, they only name one that is. */
const SIGNATURES: [pattern: string, name: string][] = [
  ['\x89PNG', 'a PNG image'],
  ['\xff\xd8\xff', 'a JPEG image'],
  ['GIF8', 'a GIF image'],
  ['RIFF.{4}WEBP', 'a WebP image'],
  ['II\\*\0|MM\0\\*', 'a TIFF image'],
  ['BM', 'a BMP image'],
  ['.{4}ftyp(?:avif|hei|mif1)', 'an AVIF or HEIC image'],
  ['.{4}ftyp|\x1aE\xdf\xa3|RIFF|OggS|ID3|fLaC', 'an audio or video file'],
  ['\x1f\x8b', 'a gzip archive'],
  ['BZh|\xfd7zXZ|7z\xbc\xaf|Rar!|\\(\xb5/\xfd|.{257}ustar', 'an archive'],
  ['\xd0\xcf\x11\xe0', 'an old or password-protected Office file (.doc, .xls, .ppt)'],
  ['\x7fELF|MZ|\xcf\xfa\xed\xfe|\0asm', 'a program'],
  ['wOF[F2]|OTTO', 'a font'],
  ['SQLite format', 'an SQLite database'],
];

const latin1 = (bytes: Uint8Array): string => bufferOf(bytes).toString('latin1');

/** The binary formats that have a reader. */
export function binaryFormat(bytes: Uint8Array): 'pdf' | 'zip' | undefined {
  const head = latin1(bytes.subarray(0, 1024));
  if (head.startsWith('PK\x03\x04') || head.startsWith('PK\x05\x06')) return 'zip';
  const header = head.indexOf('%PDF-');
  // Viewers accept junk before the header, but a text may mention it too.
  if (header === 0 || (header > 0 && /%%EOF[\s\0]*$/.test(latin1(bytes.subarray(-1024))))) return 'pdf';
  return undefined;
}

export function unsupported(what: string): Failure {
  return new Failure(
    'unsupported-type',
    `This is ${what}, which cannot be read. Convert it to HTML, Markdown, text, CSV, PDF, DOCX or XLSX.`,
  );
}

/** Judges the decoded text, in which the zero bytes of UTF-16 are gone. */
export function refuseIfBinary(bytes: Uint8Array, text: string): void {
  const sample = text.slice(0, SAMPLE);
  if (sample.startsWith('{\\rtf')) throw unsupported('an RTF document');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is counted
  const controls = sample.match(/[\0-\x07\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  if (controls === 0) return;
  const head = latin1(bytes.subarray(0, 512));
  const known = SIGNATURES.find(([pattern]) => new RegExp(`^(?:${pattern})`, 's').test(head));
  const isDense = controls > sample.length * MAX_CONTROL_SHARE;
  // A file that compresses very well repeats a few printable bytes, but its header has zeros.
  if (known && (isDense || sample.slice(0, HEADER).includes('\0'))) throw unsupported(known[1]);
  if (isDense && controls > STRAY_CONTROLS) throw unsupported('a binary file');
}
