// Checks a caller's HTTP headers.
import { OptionError } from './warnings.ts';

export type HeaderMap = Record<string, string>;

const NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const VALUE = /^[\t\x20-\x7e\x80-\xff]*$/;

/** A caller's headers with their names in lower case. A mistake is reported without the value, which may be secret. */
export function checkHeaders(headers: object): HeaderMap {
  const checked = Object.entries(headers).map(([name, value]) => {
    if (!NAME.test(name)) throw new OptionError('A header name holds a space or another character that HTTP forbids.');
    if (typeof value !== 'string' || !VALUE.test(value.trim())) {
      throw new OptionError(`The value of the header ${name} must be one line of Latin-1 text.`);
    }
    return [name.toLowerCase(), value.trim()];
  });
  return Object.fromEntries(checked);
}
