// The folder of the history and the cache.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where the CLI and the MCP server keep their files. Whoever writes there creates it. */
export const homeDir = (): string => resolve(process.env.CTXSIEVE_HOME || join(homedir(), '.ctxsieve'));

export const historyPath = (): string => join(homeDir(), 'stats.jsonl');

export const cacheDir = (): string => join(homeDir(), 'cache');
