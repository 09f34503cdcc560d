// Warning codes, and the two errors that stages throw.
import type { Metadata } from './metadata.ts';

/** Codes that mean `ok: false`. */
export type FailureCode =
  | 'robots-disallowed'
  | 'address-refused'
  | 'fetch-failed'
  | 'blocked'
  | 'http-error'
  | 'too-large'
  | 'unsupported-type'
  | 'no-main-content'
  | 'section-not-found'
  | 'page-changed'
  | 'empty-without-js';

/** Codes that stand beside a result. */
export type NoticeCode =
  | 'paywall'
  | 'thin-content'
  | 'fallback-extractor'
  | 'hidden-text'
  | 'uncertain-content'
  | 'charset-guessed'
  | 'partial-site'
  | 'no-match'
  | 'truncated'
  | 'block-split'
  | 'facts-capped';

export interface Warning {
  code: FailureCode | NoticeCode;
  /** Names the cause and the next step. */
  detail: string;
}

/** What the world did to a call. Any stage may throw it; `sieve()` returns it as `ok: false`. */
export class Failure extends Error {
  readonly code: FailureCode;
  /** The HTTP status, where there was one. */
  readonly status: number | undefined;
  /** What the page declares about itself, although it could not be read. */
  readonly metadata: Metadata | undefined;

  constructor(
    code: FailureCode,
    detail: string,
    options: { status?: number; metadata?: Metadata; cause?: unknown } = {},
  ) {
    super(detail, { cause: options.cause });
    this.code = code;
    this.status = options.status;
    this.metadata = options.metadata;
  }
}

/** The caller's own mistake, which `sieve()` throws. */
export class OptionError extends TypeError {
  override readonly name = 'OptionError';
}
