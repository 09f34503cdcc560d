// Fetches what a site publishes about its pages: its search index, a script's menu, llms.txt and sitemaps.
import { SITE_LIMITS } from '../model/site.ts';
import { Failure } from '../model/warnings.ts';
import { read } from '../read/read.ts';
import { Clues, linksOf } from './clues.ts';
import { type Gaps, LeadsAway } from './gaps.ts';
import { isAction } from './link-kinds.ts';
import { menuOf } from './menu.ts';
import type { Kind, Requests } from './requests.ts';
import type { Scope } from './scope.ts';
import { searchIndexOf } from './search-index.ts';
import { contentOf, type Visit } from './site.ts';
import { readSitemap, type Sitemap } from './sitemap.ts';

interface Entrance {
  start: Visit;
  scope: Scope;
  requests: Requests;
  gaps: Gaps;
  /** Those that robots.txt names. */
  sitemaps: string[];
  /** Its Crawl-delay leaves a search too few requests to spend any on a guess. */
  isSlow: boolean;
}

const MOST_SITEMAPS = { map: 25, search: 4 };

const LLMS_TXT: Kind<Clues> = {
  name: 'llms.txt',
  keepBytes: SITE_LIMITS.pageBytes,
  // Many sites answer any path with their home page.
  parse: async (source, deadline) =>
    /^\s*</.test(Buffer.from(source.body.slice(0, 100)).toString())
      ? new Clues()
      : linksOf(await read({ ...source, format: 'markdown' }, deadline)),
  bytesOf: ({ bytes }) => bytes,
};

const SITEMAP: Kind<Sitemap> = {
  name: 'sitemap',
  keepBytes: SITE_LIMITS.listBytes,
  parse: readSitemap,
  bytesOf: ({ pages, nested }) => pages.bytes + 2 * nested.join().length,
};

export async function listsOf(site: Entrance, purpose: 'map' | 'search'): Promise<Clues[]> {
  const page = contentOf(site.start);
  const shipped = page && searchIndexOf(page.document);
  const index = shipped && (await fetchList(site, shipped.url, shipped.kind));
  const lists = index && namesOwnPage(site, index) ? [index] : [];
  if (lists.length > 0 && purpose === 'search') return lists;
  const { folder } = site.scope;
  const scripted = page && menuOf(page.document);
  const menu = scripted && (await fetchList(site, scripted.url, scripted.kind));
  if (menu) lists.push(menu);
  const places = site.isSlow && purpose === 'search' ? [] : [...new Set([folder.href, `${folder.origin}/`])];
  for (const place of places) {
    const links = await fetchList(site, `${place}llms.txt`, LLMS_TXT);
    if (!links || !namesOwnPage(site, links)) continue;
    lists.unshift(links);
    break;
  }
  return lists.concat(await sitemapsOf(site, places, MOST_SITEMAPS[purpose]));
}

const namesOwnPage = ({ scope }: Entrance, { pages }: Clues): boolean => pages.some(({ url }) => scope.inside(url));

/** Those that robots.txt names or, if they list none of the site's pages, those at the usual `places`. */
async function sitemapsOf(site: Entrance, places: string[], most: number): Promise<Clues[]> {
  const { scope, gaps } = site;
  const lists: Clues[] = [];
  const seen = new Set<string>();
  const steps = scope.folder.pathname.split('/').filter(Boolean);
  const likeness = (url: string) => steps.filter((step) => url.includes(step, scope.folder.origin.length)).length;
  /** A large site has one for each part or language, so those that name the folder come first. */
  const ownFirst = (urls: string[]): string[] =>
    urls.flatMap((url) => scope.ofOrigin(url)?.href ?? []).sort((a, b) => likeness(b) - likeness(a));

  let listed = 0;
  const follow = async (urls: string[]): Promise<void> => {
    for (const url of ownFirst(urls)) {
      if (seen.has(url)) continue;
      if (seen.size >= most || listed >= SITE_LIMITS.links) return gaps.add('Not all of the sitemaps were read.');
      seen.add(url);
      const sitemap = await fetchList(site, url, SITEMAP);
      if (!sitemap) continue;
      if (sitemap.isCut) gaps.add(`Only the start of ${url} was read.`);
      gaps.spend(sitemap.grownBy);
      lists.push(sitemap.pages);
      listed += sitemap.pages.pages.filter((page) => scope.inside(page.url)).length;
      await follow(sitemap.nested);
    }
  };
  await follow(site.sitemaps.map((url) => URL.parse(url, scope.folder.origin)?.href ?? ''));
  for (const place of places) if (listed === 0 && seen.size < most) await follow([`${place}sitemap.xml`]);
  return lists;
}

/** Most sites lack most lists, and say so in any way they like. Only a limit that was met is reported. */
async function fetchList<Value>(site: Entrance, text: string, kind: Kind<Value>): Promise<Value | undefined> {
  const { scope, requests, gaps } = site;
  const url = scope.ofOrigin(text);
  if (!url || !gaps.mayGoOn()) return undefined;
  const admit = (step: URL): void => {
    if (step.origin !== url.origin || isAction(step)) throw new LeadsAway();
  };
  try {
    return (await requests.get(url, kind, admit)).value;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const mayExist = error.code === 'fetch-failed' || (error.status ?? 0) >= 429;
    if (mayExist) gaps.fail(url.href, error);
    return undefined;
  }
}
