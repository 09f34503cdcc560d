import { execFile } from 'node:child_process';
import { expect, test } from 'vitest';
import { article, FERRY, PROSE, repeat, workspace } from '../mcp/support.ts';
import { serve } from '../support/site.ts';

const run = (example, args, env) =>
  new Promise((resolve) => {
    execFile(process.execPath, ['--import', 'tsx', `examples/${example}`, ...args], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

test('jev.ts has a judge check every fact against its own chunk', async () => {
  const fares = repeat(200, (n) => `<p>That crossing costs $${n}.25 at the pier. ${PROSE}</p>`);
  const site = await serve({ '/fares': article('Fares', fares), '/ferry': FERRY });
  const judged = (paths, more = {}) =>
    run('jev.ts', ['--allow-private', ...paths.map(site.url), '--', process.execPath, 'test/examples/judge.mjs'], {
      ...workspace().env,
      ...more,
    });
  expect(await judged(['/fares'])).toMatchObject({
    status: 0,
    stdout: `${site.url('/fares')}: 200 of 200 facts verified\n`,
  });
  expect(await judged(['/gone', '/ferry'], { JEV_DOUBTS: '14.5' })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^unsupported: ".*14\.5 USD"\n.*0 of 1 facts verified\n$/),
    stderr: expect.stringContaining('http-error'),
  });
});

test('pricing-watch.ts reports what changed, and takes no outage for a change', async () => {
  const pricing = (rows, cards) =>
    article(
      'Pricing',
      `<table><tr><th>Plan<th>Price per month${rows.map(([plan, price]) => `<tr><td>${plan}<td>$${price}`).join('')}</table>
       <h2>Support</h2><p>It costs $${cards[0]}. ${PROSE}</p><h2>Training</h2><p>It costs $${cards[1]}. ${PROSE}</p>`,
    );
  const first = pricing(Object.entries({ Starter: 9, Team: 29, Legacy: 5 }), [40, 70]);
  const site = await serve({ '/': first });
  const { env, path } = workspace();
  const watch = () => run('pricing-watch.ts', [site.url(), path('snapshot.json')], env);
  expect(await watch()).toMatchObject({ status: 0, stdout: 'Saved a first snapshot of 5 facts.\n' });

  delete site.routes['/'];
  expect(await watch()).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('http-error') });

  site.routes['/'] = pricing(Object.entries({ Free: 0, Starter: 9, Team: 35 }), [70, 40]);
  const { status, stdout } = await watch();
  expect(status).toBe(1);
  expect(stdout).toMatch(/^changed Team.*: 29 USD_per_month -> 35 USD_per_month$/m);
  expect(stdout).toMatch(/^removed Legacy.*: 5 USD_per_month$/m);
  expect(stdout).toMatch(/^added Free.*: 0 USD_per_month$/m);
  expect(stdout).toMatch(/^\+ Support: It costs \$70/m);
  expect(stdout).not.toContain('Starter');
  expect(await watch()).toMatchObject({ status: 0, stdout: 'No change.\n' });
});

test('pricing-watch.ts follows a plan by its name when the cards move', async () => {
  const card = ([plan, price]) =>
    `<div class="plan"><h3>${plan}</h3><div>$${price}</div><div>per month</div><ul><li>Tide alerts for ${plan} boats</ul></div>`;
  const pricing = (plans) =>
    article('Pricing', `<p>${PROSE}</p><div>${Object.entries(plans).map(card).join('')}</div>`);
  const site = await serve({ '/': pricing({ Dinghy: 9, Cutter: 19, Schooner: 49 }) });
  const { env, path } = workspace();
  const watch = () => run('pricing-watch.ts', [site.url(), path('snapshot.json')], env);
  await watch();
  site.routes['/'] = pricing({ Schooner: 49, Cutter: 24, Dinghy: 9 });
  const { stdout } = await watch();
  expect(stdout).toMatch(/^changed Cutter: 19 USD_per_month -> 24 USD_per_month$/m);
  expect(stdout).not.toMatch(/Dinghy|Schooner/);
});
