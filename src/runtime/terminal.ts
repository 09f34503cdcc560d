// Page text may hold escape sequences that a terminal would obey. Everything printed goes through here first.
import { stderr } from './standard-streams.ts';

/** C0 and C1 controls, but for tab, line feed and the CR of a CRLF. */
const CONTROLS = /(?!\r\n)[^\t\n -~\xa0-\uffff]/g;
/** What JSON leaves raw, although terminals or line-based readers act on it. */
const RAW_IN_JSON = /[\x7f-\x9f\u2028\u2029\ufffe\uffff]/g;

/** A control that parts lines still does; any other becomes the replacement character. */
export const printable = (text: string): string =>
  text.replace(CONTROLS, (control) => ('\v\f\r\x85'.includes(control) ? '\n' : '\ufffd'));

/** JSON that parses to the same value, and is also a valid YAML scalar or mapping. */
export const printableJson = (value: unknown): string =>
  JSON.stringify(value).replace(RAW_IN_JSON, (raw) => `\\u${raw.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const printableLine = (text: string): string => printable(text).replace(/\r?\n/g, ' ');

/** Writes to stderr. If nobody is reading it, the run goes on. */
export const printError = (text: string): void => void stderr.write(text);

/** One line of diagnostics. */
export const report = (message: string): void => printError(`ctxsieve: ${printableLine(message)}\n`);
