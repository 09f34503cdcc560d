import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { promisify } from 'node:util';

const TSC = 'node_modules/typescript/bin/tsc';
/** Exports marked as internal are left out, and with them the types that only they need. */
const FLAGS = ['--emitDeclarationOnly', '--noCheck', '--stripInternal'];
const RELATIVE_IMPORT = /((?:from |import\()["'])(\.[^"']*)\.ts(?=["'])/g;

/** The type declarations that `index.d.ts` reaches, by path. The others may name packages that users do not have. */
export async function declarations(): Promise<Map<string, string>> {
  const folder = mkdtempSync(join(tmpdir(), 'ctxsieve-types-'));
  try {
    await promisify(execFile)(process.execPath, [TSC, ...FLAGS, '--outDir', folder]).catch((error) => {
      throw new Error(`tsc could not write the declarations:\n${error.stdout}${error.stderr}`);
    });
    const reached = new Map([['index.d.ts', '']]);
    for (const name of reached.keys()) {
      const text = readFileSync(join(folder, name), 'utf8').replace(RELATIVE_IMPORT, (_, opening, stem) => {
        const imported = posix.join(posix.dirname(name), `${stem}.d.ts`);
        if (!reached.has(imported)) reached.set(imported, '');
        return `${opening}${stem}.js`;
      });
      reached.set(name, text);
    }
    return reached;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
