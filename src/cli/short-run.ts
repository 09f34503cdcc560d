// Node 20's optimising compilers can spend more than a whole run on code that is done by the time they are ready.
// These flags make them wait for code that stays busy. V8 takes no cached bytecode once a flag has changed, so each
// is set as late as it can be. Flags come and go between versions, so other versions are left alone.
import { subscribe } from 'node:diagnostics_channel';
import { setFlagsFromString } from 'node:v8';
import type { Source } from '../model/input.ts';
import { binaryFormat } from '../read/binary.ts';

const SHORT_BYTES = 2_000_000;

function setFlag(flag: string): void {
  if (process.version.startsWith('v20.')) setFlagsFromString(flag);
}

/** undici parses HTTP in WebAssembly. */
export function tuneForOneFetch(): void {
  subscribe('undici:request:create', () => setFlag('--wasm-tiering-budget=1000000000'));
}

export function tuneForShortRead({ body }: Source): void {
  const isShort = body.length < SHORT_BYTES && (typeof body === 'string' || !binaryFormat(body));
  if (isShort) setFlag('--interrupt-budget=4000000');
}
