// What the system knows of a file.
import { type BigIntStats, fstatSync, statSync } from 'node:fs';

/** Of a path or a descriptor; undefined if it cannot be had. In bigints, since a number can round an inode's. */
export function statsOf(file: string | number): BigIntStats | undefined {
  try {
    return typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Whether both are one regular file, under whatever names. */
export function isSameFile(one: string | number, other: string | number): boolean {
  const first = statsOf(one);
  if (!first?.isFile()) return false;
  const second = statsOf(other);
  return first.dev === second?.dev && first.ino === second.ino;
}
