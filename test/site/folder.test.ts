import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { SITE_LIMITS } from '../../src/index.ts';
import { ANSWER, answerPage, gapOf, links, map, page, search } from './support.ts';

function folderOf(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'ctxsieve-folder-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

test('finds a file by its text, whatever its name, and sees it change', async () => {
  const notes = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`n${n}.md`, `# Note ${n}\n\nTides.\n`]));
  const root = folderOf({ ...notes, 'z/港 #1.md': `# Ops\n\n${ANSWER}\n`, 'data.dat': Buffer.alloc(64) });
  const file = join(root, 'z/港 #1.md');
  const result = await search(root);
  expect(result.markdown).toContain(ANSWER);
  expect(result).toMatchObject({ pages: [{ url: pathToFileURL(file).href, title: 'Ops' }], warnings: [] });
  writeFileSync(file, '# Ops\n\nNobody can restore a backup now.\n');
  expect((await search(pathToFileURL(root).href)).markdown).toContain('Nobody can');
});

test('dot files, symbolic links, links out of the folder and refused files are neither read nor named', async () => {
  const root = folderOf({
    'outside/secret.html': answerPage(),
    'docs/.env.md': ANSWER,
    'docs/.git/notes.md': ANSWER,
    'docs/keys.md': ANSWER,
    'docs/index.html': page(
      'Restore',
      links({ '../outside/secret.html': 'Backup', 'link.html': 'Backup', '.env.md': 'Backup', 'keys.md': 'Backup' }),
    ),
  });
  const docs = join(root, 'docs');
  symlinkSync(join(root, 'outside/secret.html'), join(docs, 'link.html'));
  symlinkSync(join(root, 'outside'), join(docs, 'linked'));
  // What an earlier call was let to read is not remembered for this one.
  expect((await search(docs)).markdown).toContain(ANSWER);
  const admitFile = (path) => path !== join(docs, 'keys.md');
  const result = await search(docs, { admitFile });
  expect(result.markdown).not.toContain(ANSWER);
  expect(result.unread).toEqual([]);
  expect((await map(docs, { admitFile })).links.map(({ url }) => basename(url))).toEqual(['index.html']);
});

test('the large files of one round are not read past the limit of bytes', async () => {
  const root = folderOf({ 'backup.md': ANSWER, 'restore-backup.md': ANSWER });
  truncateSync(join(root, 'restore-backup.md'), SITE_LIMITS.bytes);
  expect(gapOf(await search(root))).toContain('It would pass the limit of 50 MB');
});

test('other work gets turns while remembered files are searched', async () => {
  const root = folderOf(Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`n${n}.md`, `${ANSWER} ${n}`])));
  let turns = 0;
  const count = () => {
    turns++;
    timer = setImmediate(count);
  };
  let timer = setImmediate(count);
  await search(root);
  const seen = [];
  await search(root, { onProgress: () => seen.push(turns) });
  clearImmediate(timer);
  expect(seen.length).toBeGreaterThan(1);
  expect(new Set(seen).size).toBe(seen.length);
});

test('what is no folder, or an empty one, is a failure', async () => {
  const root = folderOf({ 'a.md': ANSWER, 'empty/.keep': '' });
  for (const [name, code] of [
    ['missing', 'fetch-failed'],
    ['a.md', 'fetch-failed'],
    ['empty', 'no-main-content'],
  ])
    expect(await search(join(root, name))).toMatchObject({ ok: false, warnings: [{ code }] });
});
