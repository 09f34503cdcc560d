import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ADVICE } from '../../src/index.ts';
import { networkFailure } from '../../src/load/network-failure.ts';
import { forCaller } from '../../src/mcp/advice.ts';

const reworded = (detail) => forCaller({ code: 'fetch-failed', detail }).detail;

/** The strings of the code that can give a warning, less its comments. */
const STRINGS = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => /^(?:load|read|select|focus|write|state|site|runtime.deadline).*\.ts$/.test(name))
  .map((name) => readFileSync(`src/${name}`, 'utf8').replace(/^\s*(?:\/\/|\/?\*).*/gm, ''))
  .flatMap((code) => Array.from(code.matchAll(/(['"`])(.*?)\1/g), (match) => match[2]));

test('no message leaves a model with advice that only the operator can follow', () => {
  const forOperator =
    / --(?:render|all\b|timeout|charset|fresh)|set [A-Z]+_|in [A-Z]+_|the \w+ option|timeout\.|\b(?:as|in|any|Range) (?:a )?headers?\b.*\.|proxy variable|without rendering/;
  const advice = [...STRINGS, ...Object.values(ADVICE)].filter(
    (text) => / \w+ \w+ /.test(text) && forOperator.test(text),
  );
  expect(advice.length).toBeGreaterThan(Object.keys(ADVICE).length / 2);
  expect(advice.map((text) => reworded(text).split('Ask whoever')[0]).filter((text) => forOperator.test(text))).toEqual(
    [],
  );
});

test('what is left reads as sentences', () => {
  const failure = networkFailure(new URL('https://ferry.test'), { code: 'DEPTH_ZERO_SELF_SIGNED_CERT' });
  expect(reworded(failure.message)).toMatch(/unknown authority\. Ask whoever runs this server to set NODE_EXTRA/);
  expect(reworded('Timed out after 2 s. Try again, or raise the timeout.')).toMatch(/Try again\. Ask whoever/);
});

test('a query or a heading that names a flag is quoted as it is', () => {
  for (const detail of ['Not on this page: --render.', 'The nearest are: Set CTXSIEVE_BROWSER, Logins.']) {
    expect(reworded(detail)).toBe(detail);
  }
});
