import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { findBrowser } from '../../src/load/render/browser.ts';
import { SAMPLE, workspace } from './run-cli.ts';

const MARKUP = '<img src="http://127.0.0.1:9/x" onerror="document.title=1"><script>document.title=2</script>';

it('shows kept and dropped blocks in a browser, with page text as text and nothing loaded', async () => {
  const escaped = MARKUP.replaceAll('<', '&lt;');
  const html = SAMPLE.replace('</h1>', `${escaped}</h1><p class='"><i>x</i>' hidden>${escaped}</p>`);
  const { run, path } = workspace({ 'page.html': html });
  expect((await run(['inspect', 'page.html', '-o', 'report.html'])).status).toBe(0);

  const browser = await chromium.launch({ executablePath: findBrowser() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const report = pathToFileURL(path('report.html')).href;
  await page.goto(report);

  expect(requests).toEqual([report]);
  expect(await page.locator('img, script, i').count()).toBe(0);
  expect(await page.locator('dl').innerText()).toMatch(/Raw tokens\s+(about )?[\d,]+\s+Clean tokens\s+[\d,]+/);
  expect((await page.locator('tr.kept').first().boundingBox()).y).toBeLessThan(page.viewportSize().height / 2);
  for (const fold of await page.locator('details.dropped > summary').all()) await fold.click();
  const hidden = page.locator('tr.dropped', { hasText: 'hidden: not displayed' }).first();
  expect(await hidden.locator('.text').innerText()).toBe(MARKUP);
  expect(await page.locator('tr.kept').last().innerText()).toMatch(/[01]\.\d\d/);

  await page.uncheck('#dropped');
  expect([await hidden.isVisible(), await page.locator('tr.kept').first().isVisible()]).toEqual([false, true]);
});

it('lists the items', async () => {
  const card = (name, at) =>
    `<li><a href="/p/${at}"><h3>${name} rope</h3></a><span class="price">$${at + 5}.50</span></li>`;
  const html = `<title>Rope</title><main><h1>Rope</h1><ul>${['Hemp', 'Sisal', 'Jute', 'Coir'].map(card).join('')}</ul></main>`;
  const { stdout } = await workspace({ 'shop.html': html }).run(['inspect', 'shop.html']);
  expect(stdout).toMatch(/4 items.*Hemp rope.*5\.5 USD/s);
});
