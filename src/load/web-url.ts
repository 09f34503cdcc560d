// Parses a URL that is to be fetched.
import { Failure } from '../model/warnings.ts';

/** The URL is never quoted, since it may hold a password. */
export function parseWebUrl(text: string, base?: URL): URL {
  const url = URL.parse(text, base?.href);
  const subject = base ? `The redirect from ${base.host}` : 'The input';
  if (!url) throw new Failure('fetch-failed', `${subject} is not a valid URL. Give one like https://example.com/page.`);
  if (url.protocol === 'http:' || url.protocol === 'https:') return url;
  throw new Failure('address-refused', `${subject} is not an http or https URL, and no other kind is fetched.`);
}
