// `ctxsieve mcp`. The server runs on a thread of its own, since only a thread's heap can be given limits.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { OptionError } from '../index.ts';
import { packagePath } from '../runtime/assets.ts';
import type { McpOptions } from './grants.ts';

/**
 * The higher its limit, the more garbage V8 lets a busy heap hold: from 2048 up, three times what is live. One call on
 * the largest input needs less than 600.
 */
const HEAP = { maxOldGenerationSizeMb: 1280, maxYoungGenerationSizeMb: 24 };

const OUT_OF_MEMORY = 'The server ran out of memory. Start it again, and give it fewer large pages at once.';

/** Runs until stdin closes or, over HTTP, until the process is stopped. */
export async function serveMcp(options: McpOptions): Promise<void> {
  const stdin = options.http === undefined;
  const thread = new Worker(packagePath('dist', 'server.js'), { workerData: options, stdin, resourceLimits: HEAP });
  if (thread.stdin) process.stdin.pipe(thread.stdin);
  // The client has gone.
  process.stdout.on('error', () => thread.terminate());
  try {
    await once(thread, 'exit');
  } catch (error) {
    const { name, code, message } = error as NodeJS.ErrnoException;
    if (code === 'ERR_WORKER_OUT_OF_MEMORY') throw new Error(OUT_OF_MEMORY);
    // An error loses its class between threads.
    throw name === 'OptionError' ? new OptionError(message) : error;
  } finally {
    if (stdin) process.stdin.destroy();
  }
}
