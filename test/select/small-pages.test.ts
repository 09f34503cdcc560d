// Short articles in several site layouts, each with one part that extractors are known to lose or to let in.
import { describe, expect, it } from 'vitest';
import { read } from './pages.ts';

const OPENING = `<p>The lock gates were lifted out in October, when the canal is quietest. Each leaf weighs as much as a small lorry, and the crane had to stand on steel mats so as not to sink into the towpath.</p>
<p>New gates are still built by hand from green oak. No two locks on the flight are quite the same width, so every joint is cut to measurements taken in the drained chamber.</p>`;
const CLOSING = `<p>The old timber will not be wasted. Sound lengths go to a workshop in the village, where they become benches, and the ironwork is cleaned and used again on the new gates.</p>
<p>Boats should be able to pass by Easter, provided that the winter is not too wet.</p>`;
const NAV =
  '<a href="/">Home</a> <a href="/all">Browse everything</a> <a href="/topics">Topics</a> <a href="/about">About</a>';
const LEGAL = 'Canal Post. Reuse requires written permission. <a href="/privacy">Privacy</a>';
const H1 = '<h1>New gates for the top lock</h1>';

const LAYOUTS = {
  blog: (body, after) =>
    `<header class="site-header"><nav>${NAV}</nav></header><main><article class="post">${H1}<div class="entry-content">${body}</div></article>${after}</main><footer><p>${LEGAL}</p></footer>`,
  divs: (body, after) =>
    `<div id="wrap"><div id="top"><div id="nav">${NAV}</div></div><div id="col1"><div class="txt">${H1}${body}</div>${after}</div><div id="footer">${LEGAL}</div></div>`,
  utility: (body, after) =>
    `<div id="__next"><div class="flex flex-col"><nav class="flex gap-4">${NAV}</nav><main class="mx-auto px-4">${H1}<div class="prose mt-6">${body}</div>${after}</main><footer class="text-sm">${LEGAL}</footer></div></div><script src="/app.js"></script>`,
  table: (body, after) =>
    `<table><tr><td class="nav">${NAV}</td><td>${H1}${body}${after}</td></tr><tr><td colspan="2" class="footer">${LEGAL}</td></tr></table>`,
};

const CONTENT = {
  'a list of sources':
    '<h2>Sources</h2><ul><li><a href="https://a.example/1">MARK survey of 1897</a></li><li><a href="https://b.example/2">MARK engineering notes</a></li><li><a href="https://c.example/3">MARK county archive</a></li></ul>',
  'a one-word paragraph': '<p>MARK.</p>',
  'a callout': '<aside class="callout note"><p>MARK: the towpath is closed between the two bridges.</p></aside>',
  'a quotation and its source':
    '<blockquote><p>MARK we measure twice and then once more.</p><footer>MARK Ada Finch, carpenter</footer></blockquote>',
  'an embedded post':
    '<div class="social-embed"><blockquote class="twitter-tweet"><p>MARK the first leaf is out and nobody fell in.</p></blockquote></div>',
  'a table of links':
    '<table><tr><th>Lock</th><th>Plan</th></tr><tr><td><a href="/1">MARK top</a></td><td><a href="/1.pdf">PDF</a></td></tr><tr><td><a href="/2">MARK middle</a></td><td><a href="/2.pdf">PDF</a></td></tr></table>',
  'short ingredients': '<h2>MARK you will need</h2><ul><li>MARK oak</li><li>MARK tar</li><li>MARK 40 bolts</li></ul>',
  'a section named like chrome':
    '<section id="navigation"><h2>MARK navigation</h2><p>MARK boats over sixty feet must turn at the basin while the work goes on.</p></section>',
  'a section about cookies':
    '<h2 id="cookies">MARK cookies</h2><p>MARK the crew accept cookies from passers-by, and our policy is to share them.</p>',
  details: '<details><summary>MARK why oak?</summary><p>MARK it swells and seals.</p></details>',
  'a box of key facts': '<aside class="keyfacts"><dl><dt>Cost<dd>MARK £40,000<dt>Opens<dd>MARK Easter</dl></aside>',
  'a numbered caption': '<figure><img src="a.png"><figcaption>Figure 1: MARK leaks by year.</figcaption></figure>',
  'ingredients to tick off':
    '<div class="recipe-card"><div>MARK serves 4</div><ul><li><input type="checkbox"><label>500 g MARK cod</label></li><li><input type="checkbox"><label>2 MARK eggs</label></li></ul></div>',
  'a paragraph named like a comment':
    '<p class="comment">MARK the carpenters arrived on a Monday with two lorries of timber and a kettle.</p>',
  'a section about consent':
    '<div class="consent"><p>MARK the owners of the land gave their consent in writing, on condition that the hedge is spared.</p></div>',
  'a lunch menu': `<div class="menu">${['Soup', 'Pie', 'Tart'].map((dish) => `<div class="menu-item"><h3>MARK ${dish}</h3><p>MARK with bread, £5</p></div>`).join('')}</div>`,
  'a poem': '<p>MARK slow water,<br>MARK slower boat,<br>MARK home by dark.</p>',
  'a paragraph that is mostly a link':
    '<p>See <a href="/report">MARK the full inspection report for the whole flight of locks</a>.</p>',
  'a warning box':
    '<div class="alert alert-warning" role="alert"><strong>MARK warning</strong><p>MARK never cross the gates.</p></div>',
  'a footnote':
    '<p>It took nine days.<sup><a href="#fn1">1</a></sup></p><div class="footnotes"><ol><li id="fn1">MARK not counting Sundays.</li></ol></div>',
};

const ENDINGS = {
  'a list':
    '<p>If your passage is cancelled because of the work, you can choose between two things:</p><ul><li>MARK any later day.</li><li>MARK a full refund within 30 days.</li></ul>',
  'a list of links':
    '<p>The drawings for each of the three locks on the flight can be seen here:</p><ul><li><a href="/1">MARK top lock</a></li><li><a href="/2">MARK middle lock</a></li></ul>',
  'a table': CONTENT['a table of links'],
  'a short section': CONTENT['short ingredients'],
  'a correction':
    '<div class="note"><p><em>Correction: MARK an earlier version said that the gates are elm. They are oak.</em></p></div>',
  'a short line': '<p>MARK we shall see.</p>',
  'a quotation': CONTENT['a quotation and its source'],
  'a footnote': CONTENT['a footnote'],
};

const WORDY =
  'We and our partners would like to hear from you, and so we collect details of your visit in order to tailor what we offer, to measure how the site is used, and to keep our services free for everyone.';
const CHROME = {
  'a share bar':
    '<div class="share-buttons"><a href="https://x.example/s">MARK Share on X</a> <a href="https://f.example/s">Share on Facebook</a></div>',
  'related posts': `<section class="related-posts"><h2>You may also like</h2>${'<div class="card"><a href="/other"><h3>MARK Dredging the basin</h3></a><p>MARK How forty years of silt were moved in a single week by three people.</p></div>'.repeat(3)}</section>`,
  'a newsletter form':
    '<div class="newsletter"><h3>MARK Stay in touch</h3><p>MARK Sign up for our weekly newsletter and never miss a story.</p><form><input type="email"><button>Subscribe</button></form></div>',
  'long comments': `<div id="comments"><h2>Comments</h2>${[1, 2, 3, 4].map((n) => `<div class="comment"><b>reader${n}</b><p>MARK I walked past on day ${n} and watched for an hour. My grandfather worked these locks all his life, and he always said that the top one was the worst of them, because the wind comes straight off the reservoir.</p></div>`).join('')}</div>`,
  'a wordy consent notice': `<div id="gdpr-notice" class="modal-dialog">${[1, 2, 3, 4].map((n) => `<p>MARK ${n}. ${WORDY}</p>`).join('')}<button>Agree</button></div>`,
  'more stories': `<div class="more"><h3>More stories</h3>${[1, 2, 3, 4, 5, 6].map((n) => `<div class="card"><a href="/s${n}">MARK Story number ${n} of the week</a><p>MARK The council said on Monday that it would look again at plan ${n} in the spring.</p></div>`).join('')}</div>`,
  'a wordy sidebar': `<aside class="sidebar"><h3>About us</h3><p>MARK ${WORDY}</p></aside>`,
  'links to other posts':
    '<div class="post-navigation"><a rel="prev" href="/p">MARK Previous: the swing bridge</a> <a rel="next" href="/n">MARK Next: a new slipway</a></div>',
};

const marks = (text) => text.split('MARK').length - 1;

describe.each(Object.entries(LAYOUTS))('in the %s layout', (_, layout) => {
  const markdownOf = async (body, after = '') =>
    (
      await read(
        `<!doctype html><html lang="en"><title>New gates for the top lock | Canal Post</title><body>${layout(body, after)}</body></html>`,
        '/notes/new-gates',
      )
    ).markdown;

  it.each(Object.entries(CONTENT))('keeps %s amid the text', async (_, part) => {
    expect(marks(await markdownOf(OPENING + part + CLOSING))).toBe(marks(part));
  });

  it.each(Object.entries(ENDINGS))('keeps %s that ends the text', async (_, part) => {
    expect(marks(await markdownOf(OPENING + CLOSING + part, CHROME['a share bar']))).toBe(marks(part));
  });

  it.each(Object.entries(CHROME))('drops %s after the text', async (_, part) => {
    const markdown = await markdownOf(OPENING + CLOSING, part);
    expect(markdown).toMatch(/lock gates were lifted[\s\S]*not too wet/);
    expect(markdown).not.toMatch(/MARK|Browse everything|Reuse requires/);
  });
});
