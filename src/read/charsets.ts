// Decodes bytes in the charset that the caller names, that they declare, or that a detector finds.
import { isAscii } from 'node:buffer';
import { labelToName, legacyHookDecode } from '@exodus/bytes/encoding.js';
// @ts-expect-error The package ships no types.
import sniffEncoding from 'html-encoding-sniffer';
import { ADVICE } from '../model/advice.ts';
import type { Source } from '../model/input.ts';
import { OptionError, type Warning } from '../model/warnings.ts';

export interface Decoded {
  text: string;
  /** Says so if the charset is a guess. */
  warning?: Warning;
}

export type CharsetHints = Pick<Source, 'charset' | 'contentType'>;

/** The sniffer reads 1,024 bytes of HTML. Browsers also honour an XML declaration, and a `<meta>` further down. */
const LATE_DECLARATION = /(?:^<\?xml[^<>]*encoding|<meta\s[^<>]*charset)\s*=\s*["']?([\w-]+)/i;
const CHARSET_PARAMETER = /charset\s*=\s*["']?([^\s"';]+)/i;

/** Names that iconv or the detector use, and the Encoding Standard lacks. */
const ALIASES = new Map(
  Object.entries({
    cp874: 'windows-874',
    cp932: 'shift_jis',
    cp936: 'gbk',
    cp949: 'euc-kr',
    big5hkscs: 'big5',
    euc_jis_2004: 'euc-jp',
    iso2022_jp_2: 'iso-2022-jp',
    'utf-16-le': 'utf-16le',
    'utf-16-be': 'utf-16be',
  }),
);
/** The charsets that files are still saved in. */
const GUESSES = [
  ...'utf-8 utf-16-le utf-16-be cp932 euc_jis_2004 iso2022_jp_2 gb18030 big5hkscs cp949 cp874'.split(' '),
  ...'cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 cp866 koi8-r koi8-u'.split(' '),
  ...'iso8859-2 iso8859-5 iso8859-7'.split(' '),
];
/** A few signs such as `£` fit many charsets, so a guess must beat the web's default by this much confidence. */
const CLEAR_LEAD = 0.015;
/** The detector rules UTF-8 out at one stray byte. Other charsets form valid UTF-8 only here and there, by chance. */
const VALID_PER_STRAY = 2;
const SAMPLE = 65_536;

/** The standard name of a charset. Throws an `OptionError` if it has none. */
export function charsetNamed(label: string): string {
  const name = labelToName(ALIASES.get(label.toLowerCase()) ?? label);
  if (name && name !== 'replacement') return name;
  throw new OptionError(`The charset "${label}" is unknown. Use a label such as utf-8, shift_jis or windows-1252.`);
}

/** The byte order mark comes first, as in a browser. */
export async function decodeInCharset(bytes: Buffer, { charset, contentType = '' }: CharsetHints): Promise<Decoded> {
  const known = charset ? charsetNamed(charset) : declaredCharset(bytes, contentType);
  if (known) return { text: legacyHookDecode(bytes, known) };

  const asUtf8 = bytes.toString();
  const strays = countOf(/\ufffd/g, asUtf8);
  const isDamagedUtf8 = strays > 0 && countOf(/[\x80-\ufffc]/g, asUtf8) >= VALID_PER_STRAY * strays - 1;
  const guess = isDamagedUtf8 ? 'UTF-8' : await detect(bytes);
  if (guess === 'UTF-8' && strays === 0) return { text: asUtf8 };
  const loss = guess === 'UTF-8' ? `, with \ufffd for ${strays === 1 ? 'a stray byte' : `${strays} stray bytes`}` : '';
  const detail = `No charset is declared, so this was read as ${guess}${loss}. ${ADVICE.charset}`;
  return { text: legacyHookDecode(bytes, guess), warning: { code: 'charset-guessed', detail } };
}

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

function declaredCharset(bytes: Buffer, contentType: string): string | null {
  const late = labelToName(LATE_DECLARATION.exec(bytes.toString('latin1', 0, SAMPLE))?.[1] ?? '');
  return sniffEncoding(bytes, {
    transportLayerEncodingLabel: CHARSET_PARAMETER.exec(contentType)?.[1],
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    defaultEncoding: late?.replace(/^UTF-16.*/, 'UTF-8') ?? null,
  });
}

async function detect(bytes: Buffer): Promise<string> {
  const { chardet } = await import('jschardet');
  const found = chardet.detectAll(sampleOf(bytes), {
    includeEncodings: GUESSES,
    compatNames: false,
    ignoreThreshold: true,
  });
  const [{ encoding, confidence }] = found;
  const usual = found.find((each) => each.encoding === 'cp1252');
  return usual && confidence < usual.confidence + CLEAR_LEAD ? 'windows-1252' : charsetNamed(encoding ?? 'utf-8');
}

/** Markup and scripts would drown out the text, so long runs of ASCII are cut short. UTF-16 and ISO-2022-JP stay whole. */
function sampleOf(bytes: Buffer): Buffer {
  if (bytes.subarray(0, 64).includes(0) || isAscii(bytes)) return bytes;
  const shortened = bytes
    .toString('latin1')
    .replace(/[\t\n\r -~]{41}[\t\n\r -~]*/g, (run) => `${run.slice(0, 20)} ${run.slice(-20)}`);
  return Buffer.from(shortened, 'latin1');
}
