// Runs a page in the browser, and takes its HTML.

import type { BrowserContext } from 'playwright-core';
import { ADVICE } from '../../model/advice.ts';
import type { Source } from '../../model/input.ts';
import { MAX_BYTES } from '../../model/limits.ts';
import type { Settings } from '../../model/options.ts';
import { Failure, type Warning } from '../../model/warnings.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { type Client, createClient, reachFor } from '../client.ts';
import type { Arrival } from '../follow.ts';
import { publicUrl } from '../public-url.ts';
import { checkSize } from '../size.ts';
import { withBrowser } from './browser.ts';
import { WRITE_COMPUTED_STYLES } from './computed-styles.ts';
import { isHtml, withCharset } from './html-reply.ts';
import { NOWHERE, Relay } from './relay.ts';
import { COUNT_TIMERS, FIND_ROOTS, settle } from './settle.ts';
import { relayWebSockets } from './web-sockets.ts';

/** Shadow roots are written out as declarative ones. `noscript` is not for a visitor whose scripts have run. */
const SNAPSHOT = `(() => {${FIND_ROOTS}
  for (const element of document.querySelectorAll('noscript')) element.remove();${WRITE_COMPUTED_STYLES}
  const root = document.documentElement;
  const shell = root.cloneNode(false).outerHTML;
  const html = shell.slice(0, -'</html>'.length) + root.getHTML({ shadowRoots: roots }) + '</html>';
  return ('<!doctype html>' + html).slice(0, ${MAX_BYTES + 1});
})()`;

export interface Rendering extends Arrival {
  scriptsRan?: true;
  warnings?: Warning[];
}

/** Runs the scripts of a page that has been fetched. What is not HTML comes back as it is, with no browser started. */
export async function render(client: Client, first: Arrival): Promise<Rendering> {
  if (!isHtml(first.reply)) return first;
  const relay = new Relay(client, { ...first, reply: withCharset(first.reply, client.options.charset) });
  try {
    return await withBrowser(client.deadline.signal, (context) =>
      Promise.race([relay.departure, show(context, client, relay)]),
    );
  } catch (error) {
    client.deadline.check();
    if (error instanceof Failure) throw error;
    throw new Failure('fetch-failed', `The browser failed on this page. ${ADVICE.noRender}`, {
      cause: error,
    });
  } finally {
    relay.close();
  }
}

/** Local HTML runs as a web page, at its `url` if it has one: it gets no headers and can read no file. */
export async function renderLocal(source: Source, settings: Settings, deadline: Deadline): Promise<Source> {
  if (source.format === 'markdown' || /\.(md|markdown|txt)$/i.test(source.fileName ?? '')) return source;
  const client = await createClient(settings, deadline);
  const url = new URL(source.url?.startsWith('http') ? source.url : NOWHERE);
  const given = url.origin !== NOWHERE || client.reach !== 'private';
  const reach = given ? await reachFor(client, url, client.reach) : 'public';
  const type = source.format === 'html' ? 'text/html' : source.contentType;
  const reply = { status: 200, headers: { 'content-type': type }, cookies: [], body: source.body };
  const shown = await render(client, { url, reach, reply });
  if (shown.reply === reply) return source;
  return {
    body: shown.reply.body,
    contentType: shown.reply.headers['content-type'],
    url: shown.url.origin === NOWHERE ? source.url : publicUrl(shown.url),
    rendered: shown.scriptsRan,
    warnings: shown.warnings,
  };
}

async function show(context: BrowserContext, client: Client, relay: Relay): Promise<Rendering> {
  const page = await context.newPage();
  await Promise.all([
    page.addInitScript(COUNT_TIMERS),
    relayWebSockets(page, client, relay),
    context.newCDPSession(page).then((session) => relay.attach(session)),
  ]);
  const { url: start } = relay.page;
  await page.goto(publicUrl(start) + start.hash, { waitUntil: 'commit', timeout: 0 });
  const warnings = await settle(page, relay, client.deadline);
  const body = await page.evaluate<string>(SNAPSHOT);
  checkSize(body, 'The rendered page');
  const { url, reach, reply } = relay.page;
  // A script may have changed the path; a document that the relay did not serve is the browser's own error page.
  const shownUrl = new URL(page.url());
  if (shownUrl.origin !== url.origin) throw new Error('The page left for a document that cannot be read.');
  const headers = { 'content-type': 'text/html; charset=utf-8' };
  return {
    url: shownUrl,
    reach,
    reply: { status: reply.status, headers, cookies: [], body },
    scriptsRan: true,
    warnings,
  };
}
