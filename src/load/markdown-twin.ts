// Fetches the Markdown form of a page whose HTML is an empty shell.
import type { Source } from '../model/input.ts';
import type { Settings } from '../model/options.ts';
import { Failure } from '../model/warnings.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { readOpening } from './page-opening.ts';
import { type Bounds, loadUrl } from './url.ts';

/** `asked` is the caller's URL, whose origin alone gets the credentials. Undefined if the site offers no twin. */
export async function loadTwin(
  asked: string,
  shell: Source,
  settings: Settings,
  deadline: Deadline,
  bounds: Bounds = {},
): Promise<Source | undefined> {
  const page = new URL(shell.url as string);
  const { markdownHref, baseHref = '' } = readOpening(shell.body);
  const linked = markdownHref && URL.parse(markdownHref, (URL.parse(baseHref, page.href) ?? page).href);
  const isLinked = linked && linked.origin === page.origin;
  const url = new URL(isLinked ? linked : page);
  const login = new URL(asked);
  const isOwn = login.origin === url.origin;
  if (isOwn) [url.username, url.password] = [login.username, login.password];
  const options = {
    ...settings,
    ...(!isOwn && { headers: undefined }),
    ...(shell.isPublic && { allowPrivate: false }),
  };
  let twin: Source;
  try {
    twin = await loadUrl(url.href, options, deadline, { ...bounds, accept: 'text/markdown' });
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
  const type = twin.contentType ?? '';
  // Many servers know no type for a .md file, and many answer every path with the shell.
  if (!/markdown/i.test(type) && !(isLinked && /^(?:text\/plain|application\/octet-stream|$)/i.test(type)))
    return undefined;
  const which = isLinked
    ? `the Markdown that it links to, at ${twin.url}`
    : 'the Markdown that the server gave when asked for it';
  const detail = `The page's HTML is an empty shell, so this is ${which}`;
  return { ...twin, format: 'markdown', fragment: shell.fragment, warnings: [{ code: 'fallback-extractor', detail }] };
}
