// One release of a changelog, however its title is written.
import { expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';
import { filler, read } from './support.ts';

const RELEASES = [
  ['3.0.1', 'Alpha'],
  ['3.0.0', 'Wanted'],
  ['3.0.0-rc.1', 'Bravo'],
  ['2.4.0', 'Delta'],
];
const OTHERS = /Alpha|Bravo|Delta/;
const changelog = (pattern) =>
  RELEASES.map(([version, name]) =>
    pattern
      .replace('%', version)
      .replace('@', `<ul><li>${name} hoist</li><li>lodash 4.1.2</li><li>${name} whistle</li></ul>`),
  ).join('');

test.each([
  '<p><strong>%</strong></p>@',
  '<p><b>Version %</b> (6 January 2026)</p><p><b>Breaking changes:</b></p>@',
  '<p>v% - 2026-01-06</p><h3>Breaking changes</h3>@',
  '<p>= % =</p>@',
  '<details><summary>Release %</summary>@</details>',
  '<ul><li>%@</li></ul>',
  '<h3>mill %</h3><h3>Breaking changes</h3>@',
  '<h2>バージョン%（2026年1月6日）</h2>@',
])('a section or a query gives one release of %s', async (pattern) => {
  for (const options of [{ section: '3.0.0' }, { query: '3.0.0 breaking changes' }, { query: '3.0.0の変更点' }]) {
    const { markdown } = await read(changelog(pattern), { ...options, maxTokens: 500 });
    expect(markdown).toMatch(/3\.0\.0.*Wanted hoist.*Wanted whistle/s);
    expect(markdown).not.toMatch(OTHERS);
  }
});

test('an older patch release under a lower heading is not part of a major one', async () => {
  const body = '<h2>3.0.0</h2><p>Wanted hoist.</p><h3>2.9.1</h3><p>Alpha hoist.</p>';
  const { markdown } = await read(body, { section: '3.0.0' });
  expect(markdown).toContain('Wanted');
  expect(markdown).not.toMatch(OTHERS);
});

test('v2.4 finds 2.4.0', async () => {
  const { markdown } = await read(changelog('<h2>%</h2>@'), { query: 'hoist in v2.4', maxTokens: 500 });
  expect(markdown).toContain('Delta');
  expect(markdown).not.toMatch(/Alpha|Wanted/);
});

test('a Debian changelog gives every revision of the version', async () => {
  const text = [
    ['3.0.1-1', 'Alpha'],
    ['3.0.0-2', 'Second'],
    ['3.0.0-1', 'First'],
    ['2.4-1', 'Delta'],
  ]
    .map(([version, name]) => `mill (1:${version}) unstable; urgency=low\n\n  * ${name} hoist.\n\n`)
    .join('');
  const { markdown } = await sieve(
    { kind: 'bytes', bytes: Buffer.from(text), contentType: 'text/plain' },
    { section: '3.0.0' },
  );
  expect(markdown).toMatch(/Second.*First/s);
  expect(markdown).not.toMatch(OTHERS);
});

test.each([
  ['4.5', '<p>4.5</p><p>Good soup.</p><p>3.9</p><p>Fair bread.</p>'],
  ['1.2.0', '<p>Added in 1.2.0</p><p>Opens it.</p><p>Added in 1.3.0</p><p>Shuts it.</p>'],
])('%s is no release in %s', async (section, body) => {
  await expect(read(filler(2) + body, { section })).rejects.toMatchObject({ code: 'section-not-found' });
});
