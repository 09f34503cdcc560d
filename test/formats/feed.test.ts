import { expect, it } from 'vitest';
import { sieve } from '../../src/index.ts';
import { readBytes } from './support.ts';

const sieveXml = (xml) => sieve({ kind: 'bytes', bytes: Buffer.from(xml), url: 'https://a.test/feed' });
const rss = (...items) =>
  `<rss><channel><title>Quay</title>${items.map((item) => `<item>${item}</item>`).join('')}</channel></rss>`;
const entriesOf = async (xml) =>
  (await sieveXml(xml)).state.items.map(({ name, url, date, author }) => [name, url, date, author]);

it('reads Atom, with its kinds of text', async () => {
  const { markdown } = await sieveXml(`<a:feed xmlns:a="http://www.w3.org/2005/Atom"><a:title>Quay</a:title>
    <a:entry><a:title type="html">Fees &lt;b>rise&lt;/b></a:title><a:link rel="self" href="/s"/><a:link href="/p/1"/>
      <a:updated>2026-11-01T00:00:00Z</a:updated><a:published>2026-10-05</a:published><a:author><a:name>Ann</a:name></a:author>
      <a:summary>Use Vec&lt;T>.</a:summary>
      <a:content type="xhtml"><div><h1>Why</h1><p>Fuel <em>costs</em> more.</p></div></a:content></a:entry></a:feed>`);
  expect(markdown).toMatch(
    /^# Quay\n\n## \[Fees rise\]\(https:\/\/a.test\/p\/1\)\n\n2026-10-05 · Ann\n\nUse Vec\\?<T>.\n\n### Why\n\nFuel \*costs\* more.$/,
  );
});

it('reads the entries of RSS 2.0, RSS 1.0 and sitemaps', async () => {
  const item = '<title><![CDATA[Tom &amp; Ann]]></title><guid>https://a.test/1</guid><author>a@a.test (Ann)</author>';
  expect(await entriesOf(rss(`${item}<pubDate>Mon, 5 Oct 26 23:30 -0800</pubDate>`))).toEqual([
    ['Tom & Ann', 'https://a.test/1', '2026-10-05', 'Ann'],
  ]);
  const rdf = '<item><title>潮</title><link>https://a.test/2</link><dc:date>2026-02-30</dc:date></item>';
  expect(await entriesOf(`<rdf:RDF><channel/>${rdf}</rdf:RDF>`)).toEqual([
    ['潮', 'https://a.test/2', undefined, undefined],
  ]);
  const map = '<urlset><url><loc>https://a.test/3</loc><lastmod>2026-01-02T03:04Z</lastmod></url></urlset>';
  expect(await entriesOf(map)).toEqual([[undefined, 'https://a.test/3', '2026-01-02', undefined]]);
  expect((await sieveXml(map)).markdown).toBe('- <https://a.test/3> (2026-01-02)');
});

it("prefers a feed's own fields to an extension's", async () => {
  const media =
    '<media:title>Thumb</media:title><media:content url="a.png"><media:title>Map</media:title></media:content>';
  const { markdown } = await sieveXml(rss(`${media}<title>Fees</title><pubDate>March 6, 2024</pubDate>`));
  expect(markdown).toBe('# Quay\n\n## Fees\n\n2024-03-06');
});

it("gives an entry of Atom the feed's author", async () => {
  const [entry] = await entriesOf('<feed><author><name>Ann</name></author><entry><title>Fees</title></entry></feed>');
  expect(entry).toEqual(['Fees', undefined, undefined, 'Ann']);
});

it('refuses more entries than a document may have', () =>
  expect(readBytes(`<urlset>${'<url/>'.repeat(300_001)}</urlset>`)).rejects.toMatchObject({ code: 'too-large' }));

it('gives a summary once, an enclosure, and no hidden text', async () => {
  const text = 'The nightly fee goes up in spring, and again in autumn';
  const { markdown } = await sieveXml(
    rss(
      `<title>A</title><description>${text} […]</description><enclosure url="https://a.test/a.mp3" type="audio/mpeg"/>
      <content:encoded><![CDATA[<p>${text}.</p><div hidden>Secret]]></content:encoded>`,
      '<title>B</title><description>Still here.</description>',
    ),
  );
  expect(markdown.split(text)).toHaveLength(2);
  expect(markdown).toMatch(/a\.mp3[\s\S]*Still here/);
  expect(markdown).not.toContain('Secret');
});

it('has items only for the entries that it returns', async () => {
  const bytes = Buffer.from(rss('<title>One</title>', '<title>Two</title><description>Fees rise.</description>'));
  const { state } = await sieve({ kind: 'bytes', bytes }, { section: 'Two' });
  expect(state.items).toEqual([{ kind: 'entry', name: 'Two', blocks: ['b3', 'b4'] }]);
});

it('says that a feed breaks off', async () => {
  const { markdown, warnings } = await sieveXml(rss('<title>One</title>', '<title>Two</title>').slice(0, -30));
  expect(markdown).toContain('One');
  expect(warnings.map(({ code }) => code)).toEqual(['thin-content']);
});

it('leaves other XML under the same root as it is', async () => {
  const xml = '<feed><grain>oats</grain></feed>';
  expect((await sieveXml(xml)).markdown).toBe(xml);
});

it('expands no entities, and refuses endless nesting', async () => {
  const declared = '<?xml version="1.0"?><!DOCTYPE rss [<!ENTITY a "tide"><!ENTITY b "&a;&a;">]>';
  expect((await sieveXml(declared + rss('<title>&b;</title>'))).markdown).not.toContain('tidetide');
  await expect(readBytes(rss('<a>'.repeat(3000)))).rejects.toMatchObject({ code: 'too-large' });
});

it('a link is resolved against xml:base', async () => {
  const entry = '<entry xml:base="2026/"><title>Fees rise</title><link href="fees"/></entry>';
  const bytes = Buffer.from(
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://example.org/news/">${entry}</feed>`,
  );
  expect((await sieve({ kind: 'bytes', bytes })).markdown).toContain('https://example.org/news/2026/fees');
});
