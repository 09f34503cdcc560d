import { renameSync, writeFileSync } from 'node:fs';

/** Writes through a rename, so that a program running from the last build never reads half a file. */
export function replaceFile(path: string, content: string | Uint8Array, mode = 0o644): void {
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, content, { mode });
  renameSync(draft, path);
}
