// Compiling the CLI takes a third of a short run, so the build leaves V8's bytecode beside each of its CommonJS files.
// Node 20 has no such cache of its own. Under another Node than the one that built them, the files are compiled anew.
import type { Script } from 'node:vm';

// Importing these would also load their lazy parts.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { dirname, join } = process.getBuiltinModule('node:path');
const vm = process.getBuiltinModule('node:vm');

/** V8 checks little of what a cache was made from, so its name says it all: `file` has the hash of its content. */
export const codeCacheOf = (file: string): string => `${file}.${process.version}-${process.platform}-${process.arch}`;

export function compile(source: string, filename: string, cachedData?: Buffer): Script {
  return new vm.Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData,
  });
}

const modules = new Map<string, { exports: object }>();

/** `require`, for a file of the CLI's bundle. */
export function requireCached(file: string): object {
  let module = modules.get(file);
  if (!module) {
    module = { exports: {} };
    modules.set(file, module);
    const requireOther = createRequire(file);
    const folder = dirname(file);
    const require = (name: string) => (name.startsWith('./') ? requireCached(join(folder, name)) : requireOther(name));
    const cache = existsSync(codeCacheOf(file)) ? readFileSync(codeCacheOf(file)) : undefined;
    compile(readFileSync(file, 'utf8'), file, cache).runInThisContext()(module.exports, require, module, file, folder);
  }
  return module.exports;
}
