// Tells whether a `Refresh` header or `<meta>` is a redirect, and not a page that reloads or times out.
import { mayRefresh, readOpening } from './page-opening.ts';
import { isSuccess, type Reply } from './transport.ts';

const REFRESH = /^\s*(\d*\.?\d*)\s*[;,\s]\s*(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.*))/is;
/** Nobody can read a page that leaves this soon. */
const AT_ONCE_SECONDS = 1;
/** A notice that the page has moved is short, and waits while it is read. */
const NOTICE = { seconds: 30, characters: 600 };

/** Where the reply sends a visitor. A browser that `runsScripts` ignores what is in `<noscript>`. */
export function refreshTarget({ status, headers, body }: Reply, url: URL, runsScripts: boolean): URL | undefined {
  const isHtml = /html/i.test(headers['content-type'] ?? 'html');
  if (!isSuccess(status)) return undefined;
  if (!headers.refresh && !(isHtml && mayRefresh(body))) return undefined;
  const { refresh, baseHref, text, goesOn } = readOpening(body);
  const inNoscript = !headers.refresh && refresh?.inNoscript;
  const [, delay, ...spellings] = REFRESH.exec(headers.refresh ?? refresh?.content ?? '') ?? [];
  const location = spellings.find(Boolean)?.trim();
  if (!location || (inNoscript && runsScripts)) return undefined;
  const isNotice = Number(delay) <= NOTICE.seconds && !goesOn && text.length <= NOTICE.characters;
  if (!isNotice && (inNoscript || !(Number(delay) <= AT_ONCE_SECONDS))) return undefined;
  const base = (!headers.refresh && baseHref && URL.parse(baseHref, url.href)) || url;
  const target = URL.parse(location, base.href);
  return target && /^https?:$/.test(target.protocol) ? target : undefined;
}
