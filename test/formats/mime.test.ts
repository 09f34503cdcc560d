import { describe, expect, it } from 'vitest';
import { sieve } from '../../src/index.ts';

const sieveFile = (text, options) => sieve({ kind: 'bytes', bytes: Buffer.from(text, 'latin1') }, options);
const multipart = (headers, kind, ...parts) =>
  `${headers}\nMIME-Version: 1.0\nContent-Type: multipart/${kind};\n boundary="b"\n\n${parts.map((part) => `--b\n${part}\n`).join('')}--b--\n`.replaceAll(
    '\n',
    '\r\n',
  );
const PROSE = 'The harbour office opens at eight and closes at five, and the keeper records each boat. '.repeat(3);
const MAIL =
  'From: Ann Reed <ann@a.test>\nTo: tom@a.test\nSubject: =?utf-8?B?5r2u?=\nDate: Mon, 5 Oct 2026 23:30:00 -0800';

describe('a saved page', () => {
  const saved = (...parts) => multipart('From: <Saved by Blink>', 'related', ...parts);

  it('is read at its own address and in its own charset, without its frames', async () => {
    const page = `<html><meta charset=sjis><p>=92=AA ${PROSE}<a href=3D"fees">Fees</a>`;
    const { markdown } = await sieveFile(
      saved(
        `Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\nContent-Location: https://a.test/guide/\n\n${page}`,
        `Content-Type: text/html\n\n<html><p>Advert. ${PROSE}`,
      ),
      { links: 'all' },
    );
    expect(markdown).toMatch(/^潮 The.*\[Fees\]\(https:\/\/a.test\/guide\/fees\)$/);
  });

  it('keeps hidden what its style sheets hide', async () => {
    const { markdown } = await sieveFile(
      saved(
        `Content-Type: text/html\n\n<html><link rel="stylesheet" href="cid:css-1@x"><p>${PROSE}<p class=aa>Mooring is free of charge for all who ask.<p>${PROSE}`,
        'Content-Type: text/css\nContent-Location: cid:css-1@x\n\n.aa { display: none; }',
      ),
    );
    expect(markdown).toContain('keeper');
    expect(markdown).not.toContain('free of charge');
  });
});

describe('a message', () => {
  it('gives its headers, its text once, and the names of its attachments', async () => {
    const { markdown, state } = await sieveFile(
      multipart(
        MAIL,
        'mixed',
        'Content-Type: multipart/alternative; boundary=c\n\n--c\n\nFee: 25\n--c\nContent-Type: text/html\n\n<p style="display:none">Teaser<p>Fee: <b>25</b>\n--c--',
        'Content-Type: application/pdf; name=bill.pdf\nContent-Transfer-Encoding: base64\n\nJVBERg==',
      ),
    );
    expect(markdown).toMatch(
      /^# 潮\n\n- From: Ann Reed \(ann@a.test\)\n- To: tom@a.test\n.*\n.*bill.pdf\n\nFee: \*\*25\*\*$/,
    );
    expect(state).toMatchObject({ title: '潮', author: 'Ann Reed', publishedAt: '2026-10-05' });
  });

  it('keeps plain text as written, in the charset that the caller names', async () => {
    const text = `${MAIL}\nMIME-Version: 1.0\nContent-Type: text/plain; charset="us-ascii"\n\n> 2 * 3\n  \x92\xaa\n`;
    expect((await sieveFile(text, { charset: 'shift_jis' })).markdown).toMatch(/\n\n> 2 \* 3\n {2}潮$/);
  });

  it('may end its lines as old Macs do', async () => {
    const text = `${MAIL}\nMIME-Version: 1.0\n\nSee you at six.`;
    expect((await sieveFile(text.replaceAll('\n', '\r'))).markdown).toBe((await sieveFile(text)).markdown);
  });

  it('is not a note that opens like one', async () => {
    const text = 'From: Ann\nTo: Tom\n\nSee you at six.';
    expect((await sieveFile(text)).markdown).toBe(text);
  });
});

it.each([
  [
    'encrypted',
    multipart(MAIL, 'encrypted', 'Content-Type: application/pgp-encrypted\n\nVersion: 1'),
    'unsupported-type',
  ],
  ['cut off in its headers', 'MIME-Version: 1.0\nContent-Type: multipart/rel', 'no-main-content'],
  ['a message of endless parts', multipart(MAIL, 'mixed', ...Array(10_002).fill('\na')), 'too-large'],
  ['a page of endless parts', multipart('Subject: a', 'related', ...Array(10_002).fill('\na')), 'too-large'],
])('refuses a file that is %s', async (_, text, code) => {
  expect((await sieveFile(text)).warnings.map((warning) => warning.code)).toEqual([code]);
});

it.each([MAIL, 'From: <Saved by Blink>'])('says that a file breaks off, under %j', async (headers) => {
  const whole = multipart(headers, 'related', `Content-Type: text/html\n\n<p>${PROSE}`);
  const breaksOff = async (text) =>
    (await sieveFile(text)).warnings.some(({ detail }) => detail.includes('breaks off'));
  expect([await breaksOff(whole), await breaksOff(whole.slice(0, -30))]).toEqual([false, true]);
});
