// What the operator allows. No tool argument can add to it.
import { realpathSync, statSync } from 'node:fs';
import { checkOptions, LIMITS, type LoadingOptions, OptionError } from '../index.ts';
import { type OriginHeaders, readOriginHeaders } from '../runtime/headers-file.ts';
import { cacheDir } from '../runtime/home.ts';

export interface McpOptions {
  /** The loopback port to serve on, in place of stdio. 0 is any free one. */
  http?: number;
  allowPrivate?: boolean;
  allowAddresses?: string[];
  allowDirs?: string[];
  render?: boolean;
  headersFile?: string;
  noCache?: boolean;
  timeoutMs?: number;
}

export interface Grants {
  loading: Pick<LoadingOptions, 'allowPrivate' | 'allowAddresses' | 'contact' | 'render' | 'cacheDir'>;
  timeoutMs: number;
  /** With their symbolic links resolved. */
  folders: string[];
  headersFor?: OriginHeaders;
  headersFile?: string;
}

/** Throws at start-up, where the operator will see a mistake. */
export function grantsOf({
  allowPrivate,
  allowAddresses,
  allowDirs = [],
  render,
  headersFile,
  noCache,
  timeoutMs = LIMITS.timeoutMs,
}: McpOptions): Grants {
  const loading = {
    allowPrivate,
    allowAddresses,
    contact: process.env.CTXSIEVE_CONTACT,
    render,
    cacheDir: noCache ? undefined : cacheDir(),
  };
  checkOptions(loading);
  return {
    loading,
    timeoutMs,
    folders: allowDirs.map(realFolder),
    headersFor: headersFile === undefined ? undefined : readOriginHeaders(headersFile),
    headersFile,
  };
}

function realFolder(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realpathSync.native(path);
  throw new OptionError(`--allow-dir "${path}" is not a folder. Give its full path: MCP clients do not expand ~.`);
}
