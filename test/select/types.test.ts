import { describe, expect, it } from 'vitest';
import { sieve } from '../../src/index.ts';
import { article, CHROME_TEXT, linkedData, paragraphs, prose, read, sentence, site, times } from './pages.ts';

const COMMENTS = `<section id="comments" class="comments-area"><h2>3 comments</h2><ol class="comment-list">${times(
  3,
  (n) => `<li class="comment" id="comment-10${n}"><div class="comment-author">reader${n}</div>
  <div class="comment-content"><p>Thanks for writing this, remark ${n}. I loved reading it and will share it with my friends.</p></div><a href="#respond">Reply</a></li>`,
)}</ol></section>`;

describe('an article', () => {
  it('keeps its text and drops chrome and comments, with no warning', async () => {
    const { markdown, state, warnings } = await read(article(paragraphs(6), COMMENTS));
    for (let n = 0; n < 6; n++) expect(markdown).toContain(prose(n));
    expect(markdown).not.toMatch(CHROME_TEXT);
    expect(markdown).not.toContain('remark');
    expect([state.pageType, warnings]).toEqual(['article', []]);
  });

  it('comes back to its end, however long', async () => {
    const { markdown } = await read(article(times(300, (n) => `<h2>Part ${n}</h2>${paragraphs(3, 3 * n)}`)));
    expect(markdown.match(/^## Part/gm)).toHaveLength(300);
    expect(markdown.match(/on day \d+/g)).toHaveLength(2700);
  });

  it('has no holes in its lists, tables or code', async () => {
    const list = `<ul><li>${sentence(90)}</li><li><a href="/login">Sign in</a></li><li>${sentence(91)}</li></ul>`;
    const table = `<table><tr><th>Step</th><th>Note</th></tr><tr><td>1</td><td>${sentence(92)}</td></tr><tr><td>2</td><td><a href="/s">Subscribe</a></td></tr></table>`;
    const { markdown } = await read(article(`${paragraphs(2)}${list}${table}${paragraphs(1, 2)}<pre>ls</pre>`));
    for (const part of ['- Sign in', '| Step | Note |', '| 2 | Subscribe |', '```\nls\n```'])
      expect(markdown).toContain(part);
  });

  it('gives a dropped comment to a fragment that names it', async () => {
    const fetcher = {
      get: (url) =>
        url.endsWith('robots.txt')
          ? { status: 404, html: '' }
          : { status: 200, html: article(paragraphs(6), COMMENTS) },
    };
    const { markdown } = await sieve(
      { kind: 'url', url: 'https://quayside.example/news/notes#comment-101' },
      { fetcher },
    );
    expect(markdown.match(/remark \d/g)).toEqual(['remark 1']);
    expect(markdown).not.toContain(prose(0));
  });

  it('traces each dropped block with a reason', async () => {
    const { trace } = await read(article(`${paragraphs(6)}<p hidden>Unseen.</p>`, COMMENTS), undefined, {
      trace: true,
    });
    const reasonFor = (text) => trace.dropped.find((block) => block.text.includes(text)).reason;
    expect(['Opening hours', 'All rights', 'Unseen'].map(reasonFor)).toEqual([
      'in the navigation',
      'in a footer',
      'hidden: not displayed',
    ]);
    expect(reasonFor('remark 1')).toMatch(/^in an element named "comment/);
  });
});

describe('a thread', () => {
  const post = (n, body, attributes = '') =>
    `<div class="post" id="post-${100 + n}" ${attributes}><div class="post-author"><a href="/u/${n}">sailor${n}</a> <time>March ${n + 1}, 2026</time></div>
    <div class="post-body">${body}</div><div class="post-actions"><button>Like</button><button>Reply</button></div></div>`;
  const thread = (posts, head = '') =>
    read(
      site('Engine will not start', `<h1>Engine will not start</h1><div class="topic">${posts}</div>`, head),
      '/forum/threads/engine.42/',
    );

  it.each(['[deleted]', 'This post has been removed by a moderator.', 'このコメントは削除されました。'])(
    'leaves out a post that only says %s, and keeps one that speaks of deleting',
    async (notice) => {
      const bodies = [prose(0), prose(1), notice, 'This post is deleted every week, so save it.', prose(4)];
      const { state } = await thread(times(5, (n) => post(n, `<p>${bodies[n]}</p>`)));
      expect(state.items.map(({ author }) => author)).toEqual(['sailor0', 'sailor1', 'sailor3', 'sailor4']);
    },
  );

  it('keeps every post, the shortest too, each with its boundary', async () => {
    const { markdown, state } = await thread(
      times(40, (n) => post(n, n === 33 ? '<p>Same here.</p>' : `<p>${prose(n)}</p>`)),
    );
    expect(state.pageType).toBe('forum');
    const posts = markdown.split('\n---\n');
    expect(posts).toHaveLength(40);
    posts.forEach((text, n) => {
      expect(text).toContain(`sailor${n}`);
      expect(text).toContain(n === 33 ? 'Same here.' : prose(n));
    });
  });

  it.each([
    ['microdata', 'itemprop="acceptedAnswer"', ''],
    [
      'a JSON-LD link',
      '',
      linkedData({ '@type': 'QAPage', mainEntity: { '@type': 'Question', acceptedAnswer: { url: '/t#post-102' } } }),
    ],
    [
      'JSON-LD text',
      '',
      linkedData({
        '@type': 'QAPage',
        mainEntity: { '@type': 'Question', acceptedAnswer: { text: `<p>${prose(2)}</p>` } },
      }),
    ],
  ])('marks the answer accepted in %s', async (_, attribute, head) => {
    const { markdown } = await thread(
      times(4, (n) => post(n, `<p>${prose(n)}</p>`, n === 2 ? attribute : '')),
      head,
    );
    expect(markdown.split('\n---\n').map((text) => text.includes('**Accepted answer**'))).toEqual([
      false,
      false,
      true,
      false,
    ]);
  });

  it('does not repeat a long quotation of an earlier post', async () => {
    const quote = `<blockquote><p>${prose(0)}</p></blockquote>`;
    const { markdown } = await thread(times(4, (n) => post(n, `${n === 2 ? quote : ''}<p>${prose(n)}</p>`)));
    expect(markdown.split(prose(0))).toHaveLength(2);
    expect(markdown).toContain(prose(2));
  });
});

describe('a shop', () => {
  it('keeps the price and specifications of a product', async () => {
    const main = `<div class="product"><div class="product-info"><h1>Brass anchor lamp</h1><div class="price">$79.99</div><button>Add to cart</button>
      <div class="product-description">${paragraphs(2)}</div></div>
      <div class="product-specs"><h2>Specifications</h2><div><span>Width</span> <span>18 cm</span></div><div><span>Max load</span> <span>13 kg</span></div></div></div>`;
    const { markdown, state } = await read(
      site('Brass anchor lamp', main, linkedData({ '@type': 'Product', name: 'Brass anchor lamp' })),
      '/products/anchor-lamp',
    );
    expect(state.pageType).toBe('product');
    for (const part of ['$79.99', 'Width 18 cm', 'Max load 13 kg']) expect(markdown).toContain(part);
  });

  it('keeps the link and price of every item in a collection', async () => {
    const card = (n) => `<li class="product-card"><a href="/products/lamp-${n}"><img src="/${n}.jpg" alt=""></a>
      <h3><a href="/products/lamp-${n}">Deck lamp model ${n}</a></h3><div class="price">$${20 + n}.00</div><button>Add to cart</button></li>`;
    const { markdown, state } = await read(
      site('Lamps', `<h1>Lamps</h1><ul class="product-grid">${times(24, card)}</ul>`),
      '/collections/lamps',
    );
    expect(state.pageType).toBe('collection');
    for (let n = 0; n < 24; n++) {
      expect(markdown).toContain(`[Deck lamp model ${n}](https://quayside.example/products/lamp-${n})`);
      expect(markdown).toContain(`$${20 + n}.00`);
    }
  });

  it('keeps each plan of a pricing page with its price', async () => {
    const plan = (
      n,
    ) => `<div class="plan"><h3>${['Dinghy', 'Cutter', 'Schooner'][n]}</h3><div class="amount">$${9 + 10 * n}/month</div>
      <ul><li>${n + 1} moorings</li><li>Tide alerts</li></ul><a class="btn" href="/signup">Get started</a></div>`;
    const { markdown } = await read(
      site(
        'Pricing',
        `<h1>Pricing</h1><p>${sentence(1)}</p><div class="plans">${times(3, plan)}</div><h2>Why us</h2>${paragraphs(3)}`,
      ),
      '/pricing',
    );
    expect(markdown).toMatch(/Dinghy\W+\$9\/month[\s\S]*Cutter\W+\$19\/month[\s\S]*Schooner\W+\$29\/month/);
  });
});

describe('a manual', () => {
  const manual = (body) => {
    const navigation = (name) =>
      `<div class="${name}"><table><tr><td><a href="a.html">Prev</a></td><td><a href="b.html">Up</a></td><td><a href="c.html">Next</a></td></tr></table></div>`;
    return read(
      `<html><head><title>Tides</title></head><body>${navigation('navheader')}<div class="chapter"><h2 id="tides">Tides</h2>${body}</div>${navigation('navfooter')}</body></html>`,
      '/tides.html',
    );
  };

  it('keeps the contents of an index page, with their links', async () => {
    const { markdown } = await manual(
      `<div class="toc"><dl>${times(30, (n) => `<dt><a href="t${n}.html">${n}. Table ${n}</a></dt>`)}</dl></div><p>${sentence(1)}</p>`,
    );
    expect(markdown.match(/\]\(https:\/\/quayside.example\/t\d+\.html\)/g)).toHaveLength(30);
    expect(markdown).not.toMatch(/Prev|Next/);
  });

  it('keeps its closing notes', async () => {
    const { markdown } = await manual(
      `${paragraphs(4)}<pre>tide --high</pre><h2 id="also">See Also</h2><p><a href="moon.html">moon</a></p>`,
    );
    expect(markdown).toMatch(/## See Also\s+moon$/);
  });
});

it.each([
  ['<p>Subscribe to our newsletter.</p>', 'Subscribe to our newsletter.'],
  ['<html><body><p>OK</p><p><a href="/next">Go on</a></p></body></html>', 'OK\n\nGo on'],
  ['<ul><li>Privacy</li><li>Cookies</li></ul>', '- Privacy\n- Cookies'],
])('returns a short page with no chrome whole: %s', async (html, expected) => {
  const { markdown, warnings } = await sieve({ kind: 'html', html }, { links: 'none' });
  expect([markdown, warnings]).toEqual([expected, []]);
});

it('stops before the next article of an endless page', async () => {
  const story = (title, from) => `<article><h1>${title}</h1>${paragraphs(5, from)}</article>`;
  const { markdown } = await read(
    site('Notes from the quay', story('Notes from the quay', 0) + story('Another day', 5)),
  );
  expect([markdown.includes(prose(4)), markdown.includes(prose(6))]).toEqual([true, false]);
});

it('prints once a passage or price that the page holds twice', async () => {
  const twins = ['wide', 'narrow'].map((name) => `<div class="${name}"><p>${prose(9)}</p></div>`).join('');
  const price =
    '<p>It costs <span class="price" aria-hidden="true">$79.99</span><span class="price__sr-text">Price $ 79.99</span></p>';
  const { markdown } = await read(article(twins + paragraphs(2) + price + paragraphs(2, 2)));
  expect([markdown.split(prose(9)).length, markdown.split('79.99').length]).toEqual([2, 2]);
});

it('keeps the price beside a repeated product name', async () => {
  const gallery = times(40, (n) => `<div><button>Open picture ${n}</button></div>`);
  const main = `<h1>Brass anchor lamp</h1>${gallery}<aside><h2>Brass anchor lamp</h2><div class="price">$79.99</div><button>Add to cart</button></aside>${paragraphs(3)}`;
  const { markdown } = await read(
    site('Brass anchor lamp', main, linkedData({ '@type': 'Product' })),
    '/products/lamp',
  );
  expect(markdown).toContain('$79.99');
});

it('does not take a saved news page that has lost its scripts for a plain document', async () => {
  const tags = times(12, (n) => `<p><a href="/tag/${n}">Topic ${n}</a> ${n + 3} stories</p>`);
  const { markdown } = await read(
    `<html><head><title>Notes from the quay</title></head><body><div><h1 id="top">Notes from the quay</h1>${paragraphs(5)}<div class="ad-slot">Advertisement</div><div class="box">${tags}</div></div></body></html>`,
  );
  expect([markdown.includes(prose(4)), markdown.includes('Topic')]).toEqual([true, false]);
});
