// Makes a page's requests for it, through the same transport and guard as any other request.

import { setMaxListeners } from 'node:events';
import type { CDPSession } from 'playwright-core';
import { ADVICE } from '../../model/advice.ts';
import { MAX_BYTES } from '../../model/limits.ts';
import { Failure } from '../../model/warnings.ts';
import type { Reach } from '../address.ts';
import { type Client, reachFor } from '../client.ts';
import { type Arrival, MAX_REDIRECTS } from '../follow.ts';
import { headersFor } from '../identity.ts';
import { publicUrl } from '../public-url.ts';
import { checkRobots } from '../robots.ts';
import { checkStatus, isRedirect } from '../status.ts';
import type { Reply } from '../transport.ts';
import { parseWebUrl } from '../web-url.ts';
import { browserHeaders, isHtml } from './html-reply.ts';

/** The origin of local HTML that has no URL of its own. */
export const NOWHERE = 'https://local.invalid';
const MAX_REQUESTS = 2000;
/** What can put text on the page. Images, media, fonts, beacons and frames are not fetched. */
const WANTED = ['Script', 'Stylesheet', 'XHR', 'Fetch', 'Preflight', 'Other'];

/** The parts of the DevTools protocol's `Fetch.requestPaused` that are read here. */
interface Paused {
  requestId: string;
  redirectedRequestId?: string;
  frameId: string;
  resourceType: string;
  request: { url: string; method: string; headers: Record<string, string>; postDataEntries?: { bytes?: string }[] };
}

export class Relay {
  /** The document that the page now shows. */
  page: Arrival;
  /** Requests that have no reply yet. */
  pending = 0;
  /** Why a request for a script or for data failed first: the likely cause, if the page stays empty. */
  firstFailure: Failure | undefined;
  /** Settles if the page leaves for something that is not to be rendered: with that document, or with a failure. */
  readonly departure: Promise<Arrival>;
  private depart!: { resolve(arrival: Arrival): void; reject(error: unknown): void };
  private readonly client: Client;
  private readonly finished = new AbortController();
  private readonly redirectReach = new Map<string | undefined, Reach>();
  private navigations = 0;
  private requests = 0;
  private bytes = 0;

  constructor(client: Client, first: Arrival) {
    this.client = client;
    this.page = first;
    this.departure = new Promise((resolve, reject) => {
      this.depart = { resolve, reject };
    });
    this.departure.catch(() => {});
    setMaxListeners(0, this.signal);
  }

  /** Aborts when the rendering ends. */
  get signal(): AbortSignal {
    return this.finished.signal;
  }

  close(): void {
    this.finished.abort();
  }

  /** Playwright's own routes do not see the requests that redirects lead to, so this speaks the protocol. */
  async attach(session: CDPSession): Promise<void> {
    const mainFrame = (await session.send('Page.getFrameTree')).frameTree.frame.id;
    session.on('Fetch.requestPaused', (paused) => {
      const navigation = paused.resourceType === 'Document' && paused.frameId === mainFrame;
      // The page may be gone by the time that its answer is ready.
      this.answer(session, paused, navigation).catch(() => {});
    });
    await session.send('Fetch.enable');
  }

  /** The headers for a request. Another site's page cannot spend the caller's login, except by navigating back. */
  headersFor(url: URL, base: Record<string, string>, plainNavigation = false): Record<string, string> {
    const { credentials } = this.client;
    return headersFor(
      url,
      base,
      plainNavigation || this.page.url.origin === credentials?.origin ? credentials : undefined,
    );
  }

  /** Counts a request or its bytes against the limits of one rendering. */
  spend(requests: number, bytes: number): void {
    this.requests += requests;
    this.bytes += bytes;
    if (this.requests <= MAX_REQUESTS && this.bytes <= 2 * MAX_BYTES) return;
    const limits = `${MAX_REQUESTS} requests or ${(2 * MAX_BYTES) / 1e6} MB`;
    const failure = new Failure('too-large', `The page's scripts fetch over ${limits}. ${ADVICE.noRender}`);
    this.depart.reject(failure);
    throw failure;
  }

  private async answer(session: CDPSession, paused: Paused, navigation: boolean): Promise<void> {
    const { requestId, resourceType } = paused;
    const wanted = navigation || (WANTED.includes(resourceType) && !paused.request.url.endsWith('/favicon.ico'));
    this.pending++;
    try {
      const reply = wanted ? await (navigation ? this.navigate(paused) : this.fetch(paused)) : undefined;
      if (reply) {
        const body = Buffer.from(reply.body).toString('base64');
        const responseHeaders = browserHeaders(reply, navigation);
        const head = { responseCode: reply.status, responsePhrase: 'Relayed', responseHeaders };
        await session.send('Fetch.fulfillRequest', { requestId, ...head, body });
        return;
      }
    } catch (error) {
      if (navigation) this.depart.reject(error);
      else if (error instanceof Failure) this.firstFailure ??= error;
    } finally {
      this.pending--;
    }
    await session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
  }

  private async navigate(paused: Paused): Promise<Reply | undefined> {
    if (this.navigations++ === 0) return this.page.reply;
    const arrival = await this.send(paused, true);
    const { reply, url } = arrival;
    if (this.navigations > 2 * MAX_REDIRECTS) {
      throw new Failure('fetch-failed', `The page at ${url.host} keeps navigating. ${ADVICE.noRender}`);
    }
    if (isRedirect(reply)) return reply;
    checkStatus(reply, url);
    if (isHtml(reply)) {
      this.page = arrival;
      return reply;
    }
    if (reply.status !== 204) this.depart.resolve(arrival);
    return undefined;
  }

  private async fetch(paused: Paused): Promise<Reply> {
    return (await this.send(paused, false)).reply;
  }

  private async send({ request, requestId, redirectedRequestId }: Paused, navigation: boolean): Promise<Arrival> {
    const { client, signal } = this;
    const { method, postDataEntries } = request;
    this.spend(1, 0);
    const url = new URL(publicUrl(parseWebUrl(request.url)) as string);
    if (url.origin === NOWHERE) {
      throw new Failure(
        'fetch-failed',
        'The page needs files beside it, which its scripts may not read. Give its URL.',
      );
    }
    const reach = await reachFor(client, url, this.redirectReach.get(redirectedRequestId) ?? this.page.reach);
    this.redirectReach.set(requestId, reach);
    if (navigation) await checkRobots(client, url, reach);
    const base = Object.fromEntries(
      Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]),
    );
    const headers = this.headersFor(url, base, navigation && method === 'GET');
    const body =
      postDataEntries && Buffer.concat(postDataEntries.map(({ bytes = '' }) => Buffer.from(bytes, 'base64')));
    const reply = await client.send({ url, headers, reach, signal, personal: true, scripted: { method, body } });
    this.spend(0, reply.body.length);
    return { url, reach, reply };
  }
}
