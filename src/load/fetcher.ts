// Runs a caller's own transport.
import type { Fetcher, FetcherReply } from '../model/input.ts';
import { Failure, OptionError } from '../model/warnings.ts';
import { within } from '../runtime/within.ts';
import { checkSize } from './size.ts';
import { type Request, replyHead, type Transport } from './transport.ts';

/** The transport over a caller's fetcher. */
export const throughFetcher =
  (fetcher: Fetcher): Transport =>
  async (request) => {
    const reply = await ask(fetcher, request);
    if (!Number.isInteger(reply?.status)) throw new OptionError('fetcher.get must give {status, bytes or html}.');
    const body = reply.bytes ?? reply.html ?? '';
    if (!request.keepBytes) checkSize(body, 'The download');
    return { ...replyHead(reply.status, reply.headers ?? {}), body, finalUrl: reply.finalUrl };
  };

async function ask(fetcher: Fetcher, { url, headers, signal, personal, scripted }: Request): Promise<FetcherReply> {
  signal.throwIfAborted();
  if (scripted && scripted.method !== 'GET') throw new Failure('fetch-failed', 'A fetcher makes only GET requests.');
  try {
    return await within(signal, fetcher.get(url.href, { headers: { ...headers }, signal }));
  } catch (error) {
    signal.throwIfAborted();
    // HTTP clients quote the request in their messages.
    const cause = personal ? 'its message is withheld, as it may hold credentials' : String(error);
    throw new Failure('fetch-failed', `The fetcher failed for ${url.host}: ${cause}`);
  }
}
