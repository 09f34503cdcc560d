import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sieve } from '../../src/index.ts';
import { recognise } from '../../src/read/recognise.ts';
import { readBytes, texts } from './support.ts';

const README = '<p align="center"><img src="logo.png"></p>\n\n# Ferry\n\nSee the [guide](./guide.md).\n';
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

describe('the format of a text', () => {
  it.each([
    ['html', 'a page named .md', '<!DOCTYPE HTML><P>Tides', { fileName: 'a.md' }],
    ['html', 'a page served as JSON', '<!-- saved -->\n<html><p>Tides', { contentType: 'application/json' }],
    ['html', 'XHTML', '<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml"><p>Tides</p></html>', {}],
    ['html', 'a page with an empty doctype', '<!DOCTYPE><!-- a --><html><p>Tides', {}],
    ['html', 'a fragment', '<div><p>Tides</p></div>', {}],
    ['html', 'a fragment named .txt', '<ARTICLE><P>Tides</P></ARTICLE>', { fileName: 'a.txt' }],
    ['html', 'a fragment that opens with text', 'High <b>tide</b> at six.<p>Low at noon.</p>', {}],
    ['html', 'a fragment of custom elements', '<tide-table><p>Tides</p></tide-table>', {}],
    ['html', 'a fragment that quotes Markdown', '<p>Write:</p>\n<pre>\n## Title\n\n**bold**\n</pre>', {}],
    ['html', 'a page after a server warning', 'Notice: undefined\n<html><p>Tides', { url: 'https://a.test/x.php' }],
    ['markdown', 'a README that opens with HTML', README, {}],
    ['markdown', 'the same named .HTML', README, { fileName: 'README.HTML' }],
    ['markdown', 'prose named .MD', 'High tide at six.', { fileName: 'TIDES.MD' }],
    ['markdown', 'llms.txt', '# Ferry\n\n- [Guide](https://a.test/g)', { contentType: 'text/plain' }],
    ['markdown', 'a title alone', '# Ferry\nIt sails at six.', {}],
    ['markdown', 'an opening link', '[Guide](https://a.test/g) for sailors', {}],
    ['json', 'an object served as HTML', '{"body": "<p>Tides</p>"}', { contentType: 'text/html' }],
    ['json', 'JSON Lines', '{"a":1}\n{"a":2}\n', {}],
    ['json', 'an array', '[1, 2]', {}],
    ['feed', 'a feed named .html', '<?xml version="1.0"?><rss><title>Tides</title></rss>', { fileName: 'a.html' }],
    ['xml', 'undeclared XML', '<tides><port>Oban</port></tides>', {}],
    ['xml', 'XML whose root is also an HTML tag', '<table><row>1</row></table>', { fileName: 'A.XML' }],
    ['text', 'prose served as HTML', 'High tide < 4 m.\n\nLow tide > 1 m.', { contentType: 'text/html' }],
    ['python', 'a script with comments', '# Tides\n\nprint("<p>high</p>")\n', { fileName: 'tides.py' }],
    ['text', 'a note that quotes a tag', 'Add the missing `<html>` element.', {}],
    ['text', 'a log', '[10:00] high tide\n[16:00] low tide', {}],
    ['text', 'a note that mentions a tag', 'End each with </p> please.', { fileName: 'notes.txt' }],
    ['text', 'a note with no name that mentions tags', 'Put <p> first, then </p>, or use <li>one</li> here.', {}],
    ['text', 'a note that opens with a tag', '<br> breaks a line.\n\nUse it rarely.', { fileName: 'a.txt' }],
    ['text', 'a log with signs of Markdown', '## build\n**failed**', { fileName: 'ci.log.1' }],
    ['text', 'one sign of Markdown, served as text', '## build\n<!-- step 1 -->', { contentType: 'text/plain' }],
    ['yaml', 'two documents with no name', '---\nname: a\n---\nname: b\n', {}],
    ['yaml', 'its content type', '## ports\n\n**a**: 1', { contentType: 'application/x-yaml' }],
    ['json', 'JSON named .yml', '{"a": 1}', { fileName: 'a.yml' }],
    ['markdown', 'front matter above a note', '---\ntitle: a\n---\nNote: it sails at six.', {}],
    ['python', 'a script with no name', '#!/usr/bin/env python3\n## usage\n\n# **x**', {}],
    ['make', 'a Makefile', '## all\n\nall:\n\techo "<p>"', { fileName: 'Makefile' }],
    ['vue', 'a component', '<template><p>Tides</p></template>', { fileName: 'Tides.vue' }],
    ['php', 'a template that opens as a page', '<!doctype html><p><?= $fee ?></p>', { fileName: 'a.php' }],
    ['html', 'a page saved from PHP', '<!doctype html><p>{{ fee }}</p>', { fileName: 'a.php' }],
    ['html', 'a page about a source file', '<p>Tides</p>', { url: 'https://a.test/a.py', contentType: 'text/html' }],
    [
      'csv',
      'a table served as a workbook',
      'a,b',
      { url: 'https://a.test/a.csv', contentType: 'application/vnd.ms-excel' },
    ],
    ['notebook', 'cells with no name', '{"cells": [{"cell_type": "raw"}], "nbformat": 4}', {}],
  ])('is %s for %s', (format, _, text, hints) => {
    expect(recognise(text, { body: text, ...hints })).toBe(format);
  });
});

describe('decoding', () => {
  const TIDE_SJIS = [0x92, 0xaa];
  it.each([
    ['undeclared UTF-8', '<p>潮 café', {}, '潮 café'],
    ['a UTF-8 byte order mark', '\ufeff<p>潮', {}, '潮'],
    ['UTF-16', Buffer.from('\ufeff<p>潮', 'utf16le'), {}, '潮'],
    ['big-endian UTF-16', Buffer.from('\ufeff<p>潮', 'utf16le').swap16(), {}, '潮'],
    ['undeclared windows-1252', bytes('<p>', [0x93, 0x80, 0x35, 0x94]), {}, '“€5”'],
    ['a meta charset', bytes('<meta charset=Shift_JIS><p>', TIDE_SJIS), {}, '潮'],
    ['a late meta charset', bytes(`<!--${' '.repeat(3000)}--><meta charset="sjis"><p>`, TIDE_SJIS), {}, '潮'],
    [
      'the header over the meta',
      bytes('<meta charset=koi8-r><p>', TIDE_SJIS),
      { contentType: 'text/html; charset="sjis"' },
      '潮',
    ],
    ['ISO-2022-JP', '<meta charset=iso-2022-jp><p>\x1b$BD,\x1b(B', {}, '潮'],
    ['an XML declaration', bytes('<?xml version="1.0" encoding="Shift_JIS"?><html><p>', TIDE_SJIS), {}, '潮'],
    ['UTF-16 with no byte order mark', Buffer.from('High tide at six', 'utf16le'), {}, 'High tide at six'],
    ['a few pound signs', bytes('Rope ', [0xa3], '5, chain ', [0xa3], '16'), {}, 'Rope £5, chain £16'],
    ['undeclared UTF-8 with a stray byte', bytes('潮の時間 ', [0x92], ' café'), {}, '潮の時間 \ufffd café'],
    ['the option over a declaration', bytes('<meta charset=koi8-r><p>', TIDE_SJIS), { charset: 'CP932' }, '潮'],
    ['the option over valid UTF-8', 'é', { charset: 'latin1' }, 'Ã©'],
    ['colour codes as nothing', '\x1b[31mred\x1b[0m and \x1b[1;32mgreen\x1b[m', {}, 'red and green'],
    ['stray bytes', bytes('<meta charset=utf-8><p>é ', [0xff], ' ok'), {}, 'é \ufffd ok'],
  ])('reads %s', async (_, body, hints, text) => {
    expect(texts((await readBytes(body, hints)).blocks)).toEqual([text]);
  });

  it('warns of a guess, and of nothing else', async () => {
    const codes = async (body, hints) => (await readBytes(body, hints)).warnings?.map(({ code }) => code);
    const legacy = bytes('<p>caf', [0xe9]);
    expect(await codes(legacy)).toEqual(['charset-guessed']);
    expect(await codes(legacy, { charset: 'latin1' })).toBeUndefined();
    expect(await codes(legacy, { contentType: 'text/html; charset=latin1' })).toBeUndefined();
    expect(await codes('<p>café\0')).toBeUndefined();
  });

  it('tells the caller that the charset of a page is a guess', async () => {
    const { warnings } = await sieve({ kind: 'file', path: 'test/fixtures/files/files/harbour.html' });
    expect(warnings).toContainEqual({ code: 'charset-guessed', detail: expect.stringContaining('charset option') });
  });

  it('finds the first telling bytes of a long page', async () => {
    const words = 'шлюпка стоит у причала до утра';
    const encoded = [...words].map((letter) => (letter === ' ' ? 32 : letter.charCodeAt(0) - 0x350));
    const page = bytes(`<html><script>${'var a;'.repeat(50_000)}</script><p>`, encoded);
    expect(texts((await readBytes(page)).blocks)).toEqual([words]);
  });

  it('refuses an unknown label', () =>
    expect(readBytes('tide', { charset: 'klingon' })).rejects.toMatchObject({ name: 'OptionError' }));
});

describe('binary files', () => {
  it.each([
    ['a PNG image', bytes([0x89], 'PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0')],
    ['a PNG image', bytes([0x89], 'PNG\r\n\x1a\n\0\0\0\rIHDR')],
    ['a gzip archive', gzipSync('<p>Tides</p>')],
    ['Office file', bytes([0xd0, 0xcf, 0x11, 0xe0], Buffer.alloc(60))],
    ['an RTF document', '{\\rtf1\\ansi High tide}'],
  ])('are refused as %s, whatever the header says', async (name, body) => {
    await expect(readBytes(body, { contentType: 'text/html' })).rejects.toMatchObject({
      code: 'unsupported-type',
      message: expect.stringContaining(name),
    });
  });

  it('include any noise', () =>
    fc.assert(
      fc.asyncProperty(fc.noBias(fc.uint8Array({ minLength: 2000, maxLength: 2000 })), async (noise) => {
        await expect(readBytes(noise)).rejects.toMatchObject({ code: 'unsupported-type' });
      }),
      { seed: 1, numRuns: 30 },
    ));

  it('do not include text that starts like one, or mentions one', async () => {
    for (const text of ['BMW and MZ made motorcycles.', 'A PDF starts with %PDF-1.7.']) {
      expect((await readBytes(text)).raw).toBe(text);
    }
  });
});
