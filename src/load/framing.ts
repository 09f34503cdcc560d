// undici, like a browser, accepts three kinds of cut-off body as complete. This file tells them from whole ones.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import type { Reply } from './transport.ts';

/** How an exchange ended on the wire. */
export interface Ending {
  /** Text followed the last byte that the headers announced. */
  overran?: boolean;
  reset?: boolean;
}

interface Watch {
  ending: Ending;
  socket?: Socket;
  /** The last bytes read from the socket, and the last of them that undici took for the body. */
  lastRead?: Buffer;
  lastPiece?: Buffer;
  stop?(): void;
}

const watches = new WeakMap<object, Watch>();
let starting: Watch | undefined;

function onRequest<Event>(channel: string, listener: (watch: Watch, event: Event) => void): void {
  subscribe(channel, (event) => {
    const watch = watches.get((event as { request: object }).request);
    if (watch) listener(watch, event as Event);
  });
}

subscribe('undici:request:create', (event) => {
  if (starting) watches.set((event as { request: object }).request, starting);
  starting = undefined;
});

onRequest<{ socket: Socket }>('undici:client:sendHeaders', (watch, { socket }) => {
  watch.socket = socket;
  const onData = (read: Buffer): void => {
    watch.lastRead = read;
  };
  socket.on('data', onData);
  watch.stop = () => socket.off('data', onData);
});

onRequest<{ chunk: Buffer }>('undici:request:bodyChunkReceived', (watch, { chunk }) => {
  watch.lastPiece = chunk;
});

onRequest('undici:request:trailers', ({ ending, socket, lastRead, lastPiece, stop }) => {
  stop?.();
  if (!lastRead || !lastPiece) return;
  const at = lastRead.lastIndexOf(lastPiece);
  ending.overran = at >= 0 && /[^\s\0]/.test(lastRead.toString('latin1', at + lastPiece.length));
  ending.reset = Boolean(socket?.errored);
});

/** Fills in `ending` for the undici request that `start` makes. */
export function watchEnding<T>(ending: Ending, start: () => T): T {
  starting = { ending };
  try {
    return start();
  } finally {
    starting = undefined;
  }
}

/** Why the body is not the whole document, if it is not. */
export function cutOffReason(headers: Reply['headers'], ending: Ending, body: Buffer): string | undefined {
  if (headers['transfer-encoding']) return undefined;
  if (headers['content-length']) return ending.overran ? 'it is longer than its Content-Length says' : undefined;
  // The body ran until the connection closed, so only the manner of closing and the markup can tell.
  if (ending.reset) return 'the connection was reset';
  if (!headers['content-type']?.includes('html')) return undefined;
  const html = body.toString('latin1');
  return /<(html|body)[\s>]/i.test(html) && !/<\/(html|body)/i.test(html) ? 'it stops before </html>' : undefined;
}
