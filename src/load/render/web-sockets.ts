// Relays a rendered page's WebSockets through the address guard.
import type { Page, WebSocketRoute } from 'playwright-core';
import { type Client, reachFor } from '../client.ts';
import { publicUrl } from '../public-url.ts';
import type { Relay } from './relay.ts';

/** Opens a page's WebSockets for it, under the address guard. */
export async function relayWebSockets(page: Page, client: Client, relay: Relay): Promise<void> {
  await page.routeWebSocket(
    () => true,
    (route) => {
      // The page's first messages may come before the server has answered.
      const outbox: (string | Buffer)[] = [];
      route.onMessage((message) => outbox.push(message));
      connect(route, outbox, page, client, relay)
        .finally(() => route.close())
        .catch(() => {});
    },
  );
}

async function connect(
  route: WebSocketRoute,
  outbox: (string | Buffer)[],
  page: Page,
  client: Client,
  relay: Relay,
): Promise<void> {
  if (client.options.fetcher) return;
  relay.spend(1, 0);
  const [{ WebSocket }, { withConnections }] = await Promise.all([import('undici'), import('../connections.ts')]);
  const url = new URL(publicUrl(route.url().replace(/^ws/, 'http')) as string);
  const reach = await reachFor(client, url, relay.page.reach);
  const { origin } = relay.page.url;
  const cookies = url.origin === origin ? await page.context().cookies(url.href) : [];
  const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
  const headers = relay.headersFor(url, { origin, ...(cookie && { cookie }) });
  const { signal } = relay;
  await withConnections({ url, reach, opened: client.options.allowAddresses, signal }, (dispatcher) => {
    const socket = new WebSocket(url, { dispatcher, headers, protocols: route.protocols() });
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      for (const message of outbox) socket.send(message);
      route.onMessage((message) => socket.send(message));
    };
    route.onClose(() => socket.close());
    signal.addEventListener('abort', () => socket.close());
    return new Promise((resolve, reject) => {
      socket.onclose = resolve;
      socket.onmessage = ({ data }) => {
        const message = typeof data === 'string' ? data : Buffer.from(data);
        try {
          relay.spend(0, message.length);
          route.send(message);
        } catch (error) {
          reject(error);
        }
      };
    });
  });
}
