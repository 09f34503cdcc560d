// Which URLs belong to a site on the web: those of its origin, in the folder that it was entered at.
import { withoutTracking } from '../load/tracking.ts';
import type { SitePage } from '../model/site.ts';

const LONGEST_URL = 2_000;

export class Scope {
  /** It ends in a slash. */
  readonly folder: URL;

  /** `arrived` is where the URL that was `asked` for led, and `links` are those of the page there. */
  constructor(asked: URL, arrived: URL, links: SitePage[]) {
    const folderOf = ({ pathname }: URL): string => {
      // Servers that drop the closing slash leave only the links to tell that `/docs` is a folder.
      const below = `${arrived.origin}${pathname}/`;
      const isFolder = [arrived.href, ...links.map(({ url }) => url)].some((url) => url.startsWith(below));
      return isFolder ? `${pathname}/` : pathname.replace(/[^/]*$/, '');
    };
    // `/docs/` may redirect to its first page, deep inside it, and `/manual` to `/docs/`.
    const given = folderOf(asked);
    const staysInside = arrived.pathname.startsWith(given) && given.length >= asked.pathname.length;
    this.folder = new URL(arrived.origin + (staysInside ? given : folderOf(arrived)));
  }

  /** The URL without its fragment, if it is of the site's origin. Old links name a site by http that has moved on. */
  ofOrigin(text: string): URL | undefined {
    const url = text.length <= LONGEST_URL ? URL.parse(text) : null;
    if (!url) return undefined;
    if (url.protocol === 'http:' && this.folder.protocol === 'https:') url.protocol = 'https:';
    if (url.protocol !== this.folder.protocol || url.host !== this.folder.host) return undefined;
    if (url.hash || url.username || url.password) url.hash = url.username = url.password = '';
    return withoutTracking(url);
  }

  inside(text: string): URL | undefined {
    const url = this.ofOrigin(text);
    return url && `${url.pathname}/`.startsWith(this.folder.pathname) ? url : undefined;
  }
}

/** A folder's index and a Markdown twin are the same page under another name. */
export const pageKey = ({ pathname, search }: URL): string =>
  pathname.replace(/\.md$/, '').replace(/\/(?:index(?:\.html?)?)?$/, '') + search;
