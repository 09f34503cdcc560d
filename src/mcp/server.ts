// What the server's thread runs. A client waits for the tool list, so the pipeline is not loaded until the first call.
import { workerData } from 'node:worker_threads';
import manifest from '../../package.json' with { type: 'json' };
import type { SiteProgress } from '../index.ts';
import { report } from '../runtime/terminal.ts';
import type { Calls } from './calls.ts';
import { grantsOf, type McpOptions } from './grants.ts';
import { MAX_MESSAGE_BYTES } from './limits.ts';
import { sdk } from './sdk.ts';
import { INSTRUCTIONS, listTools, TOOLS, type ToolName } from './tools.ts';

const { ProtocolError, ProtocolErrorCode, Server } = sdk('server');
const options: McpOptions = workerData;
const grants = grantsOf(options);
let calls: Promise<Calls> | undefined;

// Over HTTP this runs for every request. The SDK's McpServer would convert zod schemas each time.
function createServer(): InstanceType<typeof Server> {
  const server = new Server(
    { name: manifest.name, version: manifest.version },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler('tools/list', () => ({ tools: listTools() }));
  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    if (!Object.hasOwn(TOOLS, params.name)) {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `The tools are ${Object.keys(TOOLS).join(', ')}.`);
    }
    const progressToken = params._meta?.progressToken;
    const onProgress = ({ pagesRead: progress, maxPages: total }: SiteProgress): void => {
      if (progressToken === undefined) return;
      // A client that has gone needs no progress.
      mcpReq.notify({ method: 'notifications/progress', params: { progressToken, progress, total } }).catch(() => {});
    };
    calls ??= import('./calls.ts').then(({ Calls }) => new Calls(grants));
    return (await calls).answer(params.name as ToolName, params.arguments ?? {}, mcpReq.signal, onProgress);
  });
  return server;
}

if (options.http !== undefined) {
  await (await import('./http.ts')).serveHttp(createServer, options.http);
} else {
  const { StdioServerTransport, serveStdio } = sdk('server/stdio');
  // Each reply that waits its turn listens to the stream.
  process.stdout.setMaxListeners(0);
  serveStdio(createServer, {
    transport: new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES }),
    onerror: (error) => report(error.message),
  });
}
