#!/usr/bin/env node
// The bin, and the only file that knows both front ends.
const module = process.getBuiltinModule('node:module') as { enableCompileCache?(): { directory?: string } };
// It caches what is loaded after it, on Node 22 and later. Other threads learn of it from the variable.
const directory = module.enableCompileCache?.().directory;
if (directory) process.env.NODE_COMPILE_CACHE ??= directory;

const { main } = await import('./cli/main.ts');
process.exitCode = await main(process.argv.slice(2), async (options) =>
  (await import('./mcp/serve.ts')).serveMcp(options),
);

export {};
