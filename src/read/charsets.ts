// Decodes bytes in the charset that their header or markup declares.
import { isUtf8 } from 'node:buffer';
import { labelToName, legacyHookDecode } from '@exodus/bytes/encoding.js';
// @ts-expect-error The package ships no types.
import sniffEncoding from 'html-encoding-sniffer';

/** The sniffer reads 1,024 bytes of HTML. Browsers also honour an XML declaration, and a `<meta>` further down. */
const LATE_DECLARATION = /(?:^<\?xml[^<>]*encoding|<meta\s[^<>]*charset)\s*=\s*["']?([\w-]+)/i;

/** Decodes by byte order mark, then header, then declaration, as the HTML standard orders them. */
export function decodeDeclared(bytes: Buffer, contentType: string): string {
  const declared = labelToName(LATE_DECLARATION.exec(bytes.toString('latin1', 0, 65_536))?.[1] ?? '');
  const encoding = sniffEncoding(bytes, {
    transportLayerEncodingLabel: /charset\s*=\s*["']?([^\s"';]+)/i.exec(contentType)?.[1],
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    defaultEncoding: declared?.replace(/^UTF-16.*/, 'UTF-8') ?? (isUtf8(bytes) ? 'UTF-8' : 'windows-1252'),
  });
  return legacyHookDecode(bytes, encoding);
}
