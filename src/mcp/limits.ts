// The sizes that replies keep to.
import { type Budget, LIMITS } from '../index.ts';

/** What the usual clients show a model whole, without a warning or a cut. */
export const REPLY: Budget = { maxTokens: 8_000, maxChars: 28_000 };
/** Leaves a reply room for the JSON around a chunk. */
export const CHUNK: Budget = { maxTokens: 6_000, maxChars: 21_000 };
/** A caller who raises a cap on tokens gets this many characters for each. */
const CHARS_PER_TOKEN = REPLY.maxChars / REPLY.maxTokens;

export const charsFor = (maxTokens: number, { maxChars } = REPLY): number =>
  Math.max(maxChars, Math.floor(maxTokens * CHARS_PER_TOKEN));

export const MAX_MESSAGE_CHARS = 2_000;

export const REMEMBER_MINUTES = LIMITS.rememberMs / 60_000;
/** One request, which may hold a page of the largest size as `html`. */
export const MAX_MESSAGE_BYTES = 64_000_000;
