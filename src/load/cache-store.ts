// The files of the HTTP cache.
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Entries spread over 16 folders, each bounded by itself, so that a write never has to survey the whole cache. */
export const SHARD_BYTES = 16_000_000;
const SHARD_ENTRIES = 128;
const CHECKSUM_BYTES = 32;

const sha256 = (data: string | Uint8Array): Buffer => createHash('sha256').update(data).digest();
const ignore = (): undefined => undefined;

/**
 * One file per key: a checksum, a line of JSON, and the body. Files appear by atomic rename, so processes need no lock.
 * No method fails: a damaged entry is a miss, and a cache that cannot be written is no cache.
 */
export class CacheStore<Entry> {
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  async get(key: string): Promise<{ entry: Entry; body: Buffer } | undefined> {
    const file = await readFile(this.pathOf(key)).catch(ignore);
    if (!file) return undefined;
    const content = file.subarray(CHECKSUM_BYTES);
    if (!checksum(key, content).equals(file.subarray(0, CHECKSUM_BYTES))) return undefined;
    const lineEnd = content.indexOf('\n');
    return { entry: JSON.parse(content.toString('utf8', 0, lineEnd)), body: content.subarray(lineEnd + 1) };
  }

  async put(key: string, entry: Entry, body: string | Uint8Array): Promise<void> {
    const line = Buffer.from(`${JSON.stringify(entry)}\n`);
    if (CHECKSUM_BYTES + line.length + body.length > SHARD_BYTES) return this.delete(key);
    const content = Buffer.concat([line, Buffer.from(body)]);
    const path = this.pathOf(key);
    const draft = `${path}.${randomUUID()}`;
    try {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(draft, [checksum(key, content), content], { mode: 0o600, flag: 'wx' });
      await rename(draft, path);
      await dropOldest(dirname(path));
    } catch {
      await rm(draft).catch(ignore);
    }
  }

  delete(key: string): Promise<void> {
    return rm(this.pathOf(key)).catch(ignore);
  }

  private pathOf(key: string): string {
    const name = sha256(key).toString('hex');
    return join(this.folder, 'http-1', name[0], name);
  }
}

const checksum = (key: string, content: Uint8Array): Buffer =>
  createHash('sha256').update(key).update(content).digest();

/** Drafts that a killed process left behind age out with the entries. */
async function dropOldest(shard: string): Promise<void> {
  const files = await Promise.all(
    (await readdir(shard)).map(async (name) => {
      const path = join(shard, name);
      const { size = 0, mtimeMs = 0 } = (await stat(path).catch(ignore)) ?? {};
      return { path, size, mtimeMs };
    }),
  );
  let bytes = 0;
  for (const [index, { path, size }] of files.sort((a, b) => b.mtimeMs - a.mtimeMs).entries()) {
    bytes += size;
    if (bytes > SHARD_BYTES || index >= SHARD_ENTRIES) await rm(path).catch(ignore);
  }
}
