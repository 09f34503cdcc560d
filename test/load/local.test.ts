import { execFileSync } from 'node:child_process';
import { truncateSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'rolldown';
import { describe, expect, it } from 'vitest';
import { MAX_BYTES } from '../../src/model/limits.ts';
import { OptionError } from '../../src/model/warnings.ts';
import { readOriginHeaders } from '../../src/runtime/headers-file.ts';
import { failure, get, tempFolder } from './support.ts';

function fileWith(content, name = 'page.html') {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}

describe('local input', () => {
  it('names the format, and strips user info and fragment from the URL', async () => {
    const url = 'https://ann:pw@site.test/a?b=1#c';
    expect(await get({ kind: 'html', html: '<p>a', url })).toMatchObject({
      format: 'html',
      url: 'https://site.test/a?b=1',
    });
    expect(await get({ kind: 'markdown', markdown: '# a' })).toMatchObject({ format: 'markdown', text: '# a' });
    const bytes = { kind: 'bytes', bytes: Buffer.from('a'), contentType: 'text/plain' };
    expect(await get(bytes)).toMatchObject({ contentType: 'text/plain', text: 'a' });
    expect(await get({ kind: 'file', path: fileWith('é') })).toMatchObject({ fileName: 'page.html', text: 'é' });
  });

  it('says why a file cannot be read', async () => {
    const missing = await failure({ kind: 'file', path: join(tempFolder(), 'none') });
    expect(missing).toMatchObject({ code: 'fetch-failed', cause: { code: 'ENOENT' } });
    expect((await failure({ kind: 'file', path: tempFolder() })).message).toContain('folder');
  });

  it('refuses input past the limit, counted in bytes', async () => {
    const path = fileWith('');
    truncateSync(path, 5e9);
    expect((await failure({ kind: 'file', path })).code).toBe('too-large');
    expect((await failure({ kind: 'bytes', bytes: new Uint8Array(MAX_BYTES + 1) })).code).toBe('too-large');
    expect((await failure({ kind: 'html', html: 'あ'.repeat(MAX_BYTES / 2) })).code).toBe('too-large');
    expect((await get({ kind: 'bytes', bytes: new Uint8Array(MAX_BYTES) })).body.length).toBe(MAX_BYTES);
  });

  it.skipIf(process.platform === 'win32')('reads a pipe, up to the limit', async () => {
    const path = join(tempFolder(), 'pipe');
    execFileSync('mkfifo', [path]);
    const [piped] = await Promise.all([get({ kind: 'file', path }), writeFile(path, 'piped')]);
    expect(piped.text).toBe('piped');
    const flood = writeFile(path, Buffer.alloc(MAX_BYTES + 1));
    expect((await failure({ kind: 'file', path })).code).toBe('too-large');
    await flood;
  });

  it('imports no package and no network code', async () => {
    const { output } = await build({
      input: 'src/load/load.ts',
      platform: 'node',
      external: (id, importer) => importer !== undefined && !/^[./]/.test(id),
      write: false,
    });
    const reached = new Set([output[0].fileName]);
    for (const name of reached) {
      for (const imported of output.find(({ fileName }) => fileName === name)?.imports ?? []) reached.add(imported);
    }
    expect([...reached].filter((name) => !output.some(({ fileName }) => fileName === name)).sort()).toEqual([
      'node:fs',
      'node:path',
    ]);
  });
});

describe('the headers file', () => {
  it('gives headers to their exact origin only', () => {
    const headersFor = readOriginHeaders(fileWith('\ufeff{"https://Wiki.test:443/":\r\n{"X-Key": "k"}}'));
    expect(headersFor('https://wiki.test/a?b')).toEqual({ 'x-key': 'k' });
    for (const url of [
      'http://wiki.test/',
      'https://wiki.test:8443/',
      'https://a.wiki.test/',
      'https://wiki.test@b.test/',
      'x',
    ]) {
      expect(headersFor(url)).toBeUndefined();
    }
  });

  it.each([
    '{"https://a.test": {"Cookie": hush}}',
    '{"https://a.test/path": {"Cookie": "hush"}}',
    '{"https://*.a.test": {"Cookie": "hush"}}',
    '{"https://u:hush@a.test": {}}',
    '{"https://a.test": "hush"}',
    '{"https://a.test": {"Cookie: hush": ""}}',
    '{"https://a.test": {"Cookie": "hush\\nX: y"}}',
  ])('refuses %s without quoting it', (content) => {
    const read = () => readOriginHeaders(fileWith(content));
    expect(read).toThrow(OptionError);
    expect(read).not.toThrow('hush');
  });
});
