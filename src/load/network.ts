// One HTTP exchange, with its decompression.
import { pipeline, type Readable, type Transform } from 'node:stream';
import zlib from 'node:zlib';
import type { Dispatcher } from 'undici';
import { MAX_BYTES } from '../model/limits.ts';
import { Failure } from '../model/warnings.ts';
import { readPast } from '../runtime/read-past.ts';
import { within } from '../runtime/within.ts';
import { withConnections } from './connections.ts';
import { cutOffReason, type Ending, watchEnding } from './framing.ts';
import { MALFORMED_HEADER, networkFailure } from './network-failure.ts';
import { tooLarge } from './size.ts';
import { isSuccess, type Reply, type Request, replyHead } from './transport.ts';

/** Headers about the connection and the body's encoding, which are the transport's to set. */
const RESERVED = /^(connection|keep-alive|upgrade|te|expect|transfer-encoding|content-length|proxy-.*)$/;

const EXPLANATION = { bytes: 8192, ms: 500 };

/** The transport over real connections. */
export async function network(request: Request): Promise<Reply> {
  try {
    return await withConnections(request, (dispatcher) => exchange(dispatcher, request));
  } catch (error) {
    request.signal.throwIfAborted();
    throw error instanceof Failure ? error : networkFailure(request.url, error);
  }
}

async function exchange(dispatcher: Dispatcher, request: Request): Promise<Reply> {
  const { url, signal, scripted, keepBytes } = request;
  const headers = Object.fromEntries(Object.entries(request.headers).filter(([name]) => !RESERVED.test(name)));
  headers['accept-encoding'] = 'gzip, br';
  const ending: Ending = {};
  const response = await watchEnding(ending, () =>
    dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: 'GET',
      ...scripted,
      headers,
      signal,
    }),
  ).catch((error) => {
    // Once it has read a Content-Length, undici gives every parsing error this code.
    if (error.code !== 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH') throw error;
    throw new Failure('fetch-failed', `Could not fetch from ${url.host}: ${MALFORMED_HEADER}`);
  });
  const head = replyHead(response.statusCode, response.headers);
  try {
    const length = Number(head.headers['content-length']);
    const empty = length === 0 || head.status === 204 || scripted?.method === 'HEAD';
    if (empty || !(isSuccess(head.status) || head.status >= 400)) return { ...head, body: '' };
    if (head.status >= 400 && !scripted) return { ...head, body: await shortBody(response.body, head) };
    if (!keepBytes && length > MAX_BYTES) throw tooLarge('The download');
    const body = await readPast(decompress(response.body, head.headers['content-encoding']), keepBytes ?? MAX_BYTES);
    if (body.length > MAX_BYTES) throw tooLarge('The download');
    const reason = cutOffReason(head.headers, ending, body);
    if (reason) throw new Failure('fetch-failed', `The reply from ${url.host} is cut off: ${reason}. Try again later.`);
    return { ...head, body };
  } finally {
    // A body that has fully arrived leaves its connection in the pool; any other is not waited for.
    response.body.on('error', () => {}).destroy();
  }
}

/** The body of a refusal, which may say why. One that is long or slow to come is not waited for. */
async function shortBody(body: Readable, { status, headers }: Omit<Reply, 'body'>): Promise<Uint8Array | string> {
  if (status === 404 || Number(headers['content-length']) > EXPLANATION.bytes) return '';
  const read = async () => readPast(decompress(body, headers['content-encoding']), EXPLANATION.bytes);
  const bytes = await within(AbortSignal.timeout(EXPLANATION.ms), read()).catch(() => '');
  return bytes.length > EXPLANATION.bytes ? '' : bytes;
}

function decompress(body: Readable, encodings = ''): Readable {
  const names = encodings.toLowerCase().split(',');
  if (names.length > 3) throw new Failure('fetch-failed', 'The reply is compressed over and over. Try another source.');
  return names.reduceRight((stream, name) => {
    const decoder = createDecoder(name.trim());
    // An error anywhere destroys the last stream with it, and so reaches the reader.
    return decoder ? pipeline(stream, decoder, () => {}) : stream;
  }, body);
}

/** As in a browser, a name that is no compression, such as `utf-8`, is ignored. */
function createDecoder(name: string): Transform | undefined {
  const options = { chunkSize: 128 * 1024 };
  if (name === 'gzip' || name === 'x-gzip' || name === 'deflate') return zlib.createUnzip(options);
  if (name === 'br') return zlib.createBrotliDecompress(options);
  if (name !== 'zstd' && name !== 'compress') return undefined;
  throw new Failure(
    'fetch-failed',
    `The server sent ${name} data, which was not asked for. Download the page another way.`,
  );
}
