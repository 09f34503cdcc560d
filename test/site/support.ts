// Small manuals for the tests of map and search.
import { mapSite, searchSite } from '../../src/index.ts';

export const ANSWER = 'To restore a backup, run harbour thaw with the name of the snapshot.';
const FILLER = 'The harbour office keeps this page for the crews of visiting boats, and revises it every season.';

export const links = (targets) =>
  `<ul>${Object.entries(targets)
    .map(([href, name]) => `<li><a href="${href}">${name}</a></li>`)
    .join('')}</ul>`;

export const page = (title, body = '', head = '') =>
  `<!doctype html><html lang="en"><head><title>${title}</title>${head}</head><body><main><h1>${title}</h1><p>${FILLER}</p>${body}</main></body></html>`;

export const answerPage = (title = 'Snapshots') => page(title, `<h2 id="thaw">Thawing</h2><p>${ANSWER}</p>`);

/** A start page that links to this many pages about nothing, and to `more`. */
export function manual(count, more = {}, folder = '/') {
  const names = Array.from({ length: count }, (_, at) => [`${folder}topic${at}.html`, `Topic ${at}`]);
  return {
    [folder]: page('Harbour manual', links({ ...Object.fromEntries(names), ...more })),
    ...Object.fromEntries(names.map(([path, name]) => [path, page(name)])),
  };
}

export const urlset = (urls) =>
  `<?xml version="1.0"?><urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join('')}</urlset>`;
export const sitemapIndex = (urls) =>
  `<sitemapindex>${urls.map((url) => `<sitemap><loc>${url}</loc></sitemap>`).join('')}</sitemapindex>`;

export const search = (url, options = {}) =>
  searchSite(url, { query: 'restore a backup', allowPrivate: true, ...options });
export const map = (url, options = {}) => mapSite(url, { allowPrivate: true, ...options });

export const pathsOf = (pages) => pages.map(({ url }) => new URL(url).pathname + new URL(url).search);
export const gapOf = ({ warnings }) => warnings.find(({ code }) => code === 'partial-site')?.detail;
export const untimed = (result) => ({ ...result, usage: { ...result.usage, ms: 0 } });
