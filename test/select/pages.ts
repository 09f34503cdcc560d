// Pages of each type, inside the chrome that real sites have.
import { sieve } from '../../src/index.ts';

const SUBJECTS = ['The harbour master', 'A visiting crew', 'The winter ferry', 'Our oldest pilot', 'The repair yard'];
const DEEDS = [
  'checked the moorings',
  'recorded the depth of the channel',
  'waited for the tide to turn',
  'replaced the worn chain',
];
const REASONS = [
  'because the forecast had changed',
  'although the light was already failing',
  'before the first boats came home',
];

export const sentence = (n) => `${SUBJECTS[n % 5]} ${DEEDS[n % 4]} on day ${n}, ${REASONS[n % 3]}.`;
export const prose = (n) => [0, 1, 2].map((step) => sentence(3 * n + step)).join(' ');
export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join('\n');
export const paragraphs = (count, from = 0) => times(count, (n) => `<p>${prose(from + n)}</p>`);

const links = (...names) =>
  `<ul>${names.map((name) => `<li><a href="/${name.split(' ')[0]}">${name}</a></li>`).join('')}</ul>`;
export const linkedData = (node) => `<script type="application/ld+json">${JSON.stringify(node)}</script>`;

export const CHROME_TEXT = /Opening hours|All rights reserved|Privacy policy/;

export const site = (title, main, head = '') => `<!doctype html><html lang="en"><head><title>${title} | Quayside</title>
<meta property="og:title" content="${title}"><script src="/app.js"></script>${head}</head><body>
<header class="site-header"><nav>${links('Home', 'Opening hours', 'Shop', 'Forum', 'Contact')}</nav></header>
<main>${main}</main>
<footer class="site-footer">${links('Privacy policy', 'Terms', 'Jobs')}<p>© 2026 Quayside. All rights reserved.</p></footer></body></html>`;

export const article = (body, after = '', head = '') =>
  site(
    'Notes from the quay',
    `<article><h1>Notes from the quay</h1><div class="entry-content">${body}</div></article>${after}`,
    head,
  );

export const read = (html, path = '/news/2026/notes-from-the-quay', options = {}) =>
  sieve({ kind: 'html', html, url: `https://quayside.example${path}` }, options);

export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
