// The protocol's SDK, from its CommonJS build, which Node loads a quarter sooner than its ES modules.
import { createRequire } from 'node:module';

interface Packages {
  server: typeof import('@modelcontextprotocol/server');
  'server/stdio': typeof import('@modelcontextprotocol/server/stdio');
  node: typeof import('@modelcontextprotocol/node');
}

export const sdk = <Name extends keyof Packages>(name: Name): Packages[Name] =>
  createRequire(import.meta.url)(`@modelcontextprotocol/${name}`);
