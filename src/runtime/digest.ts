// Short digests of text.

/** A digest of up to 12 decimal digits, for cursors and handles: digits cost the fewest tokens. */
export function digest(text: string, digits: number): string {
  // An import would cost every process milliseconds, and most calls need no digest.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return String(createHash('sha1').update(text).digest().readUIntBE(0, 6) % 10 ** digits).padStart(digits, '0');
}
