import { resolveSettings } from '../../src/settings.ts';
import { excerptOf } from '../../src/sieve.ts';
import { analysed } from '../support/analysed.ts';

export const URL_OF_PAGE = 'https://example.com/docs/guide.html';

const isWithin = (container, test) => Boolean(container && (test(container) || isWithin(container.parent, test)));

/**
 * A page whose selection follows its markup, so that these tests don't depend on the model:
 * all is kept but `<footer>`, and each `<article>` is a post.
 */
export async function pageOf(body, { title = 'Harbour guide', lang = 'en' } = {}) {
  const html = `<!doctype html><html lang="${lang}"><title>${title}</title><body><h1 id="top">${title}</h1>${body}`;
  const page = analysed(html, URL_OF_PAGE);
  const { document, selection } = page;
  const kept = selection.visible.map((visible, index) =>
    Number(visible && !isWithin(document.blocks[index].container, ({ tag }) => tag === 'footer')),
  );
  const posts = document.containers
    .filter(({ tag }) => tag === 'article')
    .map(({ first, end, id, className }) => ({ first, end, anchor: id, accepted: className === 'accepted' }));
  const postOf = ({ index }) => posts.find(({ first, end }) => first <= index && index < end);
  return {
    ...page,
    metadata: { ...page.metadata, language: lang },
    selection: { ...selection, kept, main: kept, posts: () => posts, postOf },
  };
}

export const focusOn = (page, options, { deadline, ...more } = {}) =>
  excerptOf(page, resolveSettings({ ...options, ...more }), deadline);

export const read = async (body, options, hints) => focusOn(await pageOf(body), options, hints);

export async function follow(page, options, hints) {
  const replies = [await focusOn(page, options, hints)];
  for (let cursor = replies[0].next; cursor; cursor = replies.at(-1).next) {
    if (replies.length > 5_000) throw new Error('The cursors never end.');
    replies.push(await focusOn(page, { ...options, cursor }, hints));
  }
  return replies;
}

export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

/** Paragraphs that no query in these tests matches. */
export const filler = (count, name = 'Gull') =>
  Array.from(
    { length: count },
    (_, at) => `<p>${name} ${at + 1} circled the quay lazily, and the tide turned beneath it.</p>`,
  ).join('');

export const GUIDE = `<p>The guide is for skippers.</p>${filler(8)}
<h2 id="berths">Berths</h2>${filler(12, 'Tern')}
<h3 id="visitors">Visitors</h3><p>A visitor moors at the east pontoon.</p>
<table><thead><tr><th>Boat</th><th>Nightly fee</th></tr></thead><tbody>
${['Dinghy', 'Sloop', 'Ketch', 'Yawl', 'Trawler', 'Barge', 'Cutter', 'Junk', 'Skiff', 'Dory', 'Punt', 'Scow']
  .map((boat, at) => `<tr><td>${boat}</td><td>$${10 + at}</td></tr>`)
  .join('')}
</tbody></table>
<h2 id="settings">2. Settings</h2><dl>
<dt id="opt-min">min_tide_height</dt><dd><p>The lowest tide at which the gate opens. The default is 2 m.</p></dd>
<dt id="opt-max">max_tide_height</dt><dd><p>Above this the gate stays shut. The default is 7 m.</p></dd></dl>
<h2>Radio</h2>${filler(12, 'Puffin')}<p>To summon the pilot, type this:</p><pre>hail --channel 16</pre>${filler(12, 'Skua')}
<footer><h2 id="office">Office</h2><p>Lost property waits in the lighthouse cellar.</p></footer>
<footer><p>Zebra crossing.</p></footer>`;

export const THREAD = `<div id="posts"><article id="q"><p>My bilge pump hums but moves no water at all since Monday.</p>${filler(3)}</article>
<article id="a1"><p>I have the same pump and want a solution too.</p>${filler(30, 'Tern')}</article>
<article id="a2" class="accepted"><p>The impeller is jammed with weed.</p><pre>pumpctl reverse 5</pre></article></div>`;
