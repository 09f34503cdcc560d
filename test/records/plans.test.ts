// Plans, in the many ways that pricing pages build them.
import { expect, test } from 'vitest';
import { linkedData, prose } from '../select/pages.ts';
import { each, listed } from './pages.ts';
import { BLURBS, cards, features, NAMES, PRICES, plan, plansIn } from './pricing-pages.ts';

test.each(
  Object.entries({
    'with a featured card in other classes': cards(
      (name, price, n) =>
        `<div class="${n === 1 ? 'relative ring' : 'rounded p-8'}">${n === 1 ? '<span class="badge">Most popular</span>' : ''}<h3 class="${n === 1 ? 'text-indigo' : 'text-gray'}">${name}</h3><p>${BLURBS[n]}</p><p><span>$${price}</span><span>/month</span></p><a href="/signup?p=${n}">Get started</a><ul>${features(n)}</ul></div>`,
    ),
    'with a picture for a heading': cards(
      (name, price, n) =>
        `<div><h3><img src="/${n}.png" alt="${name}"></h3><p>$${price}/month</p><ul><li>Up to ${n + 2} berths</li>${features(n)}</ul></div>`,
    ),
    'with the price as a larger heading than the name': cards(
      (name, price, n) =>
        `<div class="col"><div class="card"><div class="card-header"><h4>${name}</h4></div><div class="card-body"><h1 class="card-title pricing-card-title">$${price}<small>/mo</small></h1><ul>${features(n)}</ul><button>Sign up</button></div></div></div>`,
    ),
    'with a plain name above a price in a heading': cards(
      (name, price, n) =>
        `<div class="box"><div class="label">${name}</div><h2>$${price} per month</h2><div class="d">${BLURBS[n]}</div><ul>${features(n)}</ul><a href="/go">Choose ${name}</a></div>`,
    ),
    'with a class for each card': cards(
      (name, price, n) =>
        `<div class="${name.toLowerCase()}-box"><h3>${name}</h3><p>€${price} / month</p><ul>${features(n)}</ul></div>`,
    ),
    'with a ribbon as a heading': cards(
      (name, price, n) =>
        `<div class="b">${n === 1 ? '<h3>Most popular</h3>' : ''}<h3>${name}</h3><p>$${price}/mo</p><ul>${features(n)}</ul></div>`,
    ),
    'with a ribbon in the name': cards(
      (name, price, n) =>
        `<div class="b"><h3>${name} ${n === 1 ? '<span class="badge">Most popular</span>' : ''}</h3><p>$${price}/mo</p><ul>${features(n)}</ul></div>`,
    ),
    'with a heading over the features': cards(
      (name, price, n) =>
        `<div class="b"><p class="n">${name}</p><p class="p">$${price}/mo</p><h4>${n ? `Everything in ${NAMES[n - 1]}, plus:` : 'Key features:'}</h4><ul>${features(n)}</ul></div>`,
    ),
    'with a sentence as the heading': cards(
      (name, price, n) =>
        `<div class="b"><div class="eyebrow">${name}</div><h3>${BLURBS[n]}</h3><p class="p">$${price}/mo</p><ul>${features(n)}</ul></div>`,
    ),
    'with features that are links': cards(
      (name, price, n) =>
        `<div class="b"><div class="n">${name}</div><div>$${price}/mo</div><ul>${each([0, 1, 2, 3], (k) => `<li><a href="/f/${n}${k}">Feature number ${'abcdefghijkl'[n * 4 + k]} for teams</a>`)}</ul><a href="/buy/${n}">Start with ${name} today</a></div>`,
    ),
    'with other sums among the features': cards(
      (name, price, n) =>
        `<div class="b"><h3>${name}</h3><p>Includes $${n + 2} of credit</p><p>$${price}/mo</p><ul><li>$0.${n + 1}0 per extra GB<li>Extra seats $${n + 4} each<li>Domains at $1${n} a year${features(n)}</ul></div>`,
    ),
    'with a wrapper around one card': `<div>${each(NAMES, (name, n) => {
      const k = `<div class="b"><h3>${name}</h3><p>$${PRICES[n]}/mo</p><ul>${features(n)}</ul></div>`;
      return n === 1 ? `<section class="glow"><p>Recommended</p>${k}</section>` : k;
    })}</div>`,
    'with the price in the name’s heading': cards(
      (name, price, n) =>
        `<div class="b"><h3>${name} – $${price}/month</h3><p>${BLURBS[n]}</p><ul>${features(n)}</ul></div>`,
    ),
    'as the options of a form': `<form>${cards((name, price, n) => `<label class="b"><input type="radio"><div class="n">${name}</div><div>$${price}/month</div><div>${BLURBS[n]}</div></label>`)}</form>`,
    'as columns with a ribbon and a button in their heads': `<table><thead><tr><th></th>${each(NAMES, (name, n) => `<th>${n === 1 ? '<div>Most popular</div>' : ''}<h3>${name}</h3><p>$${PRICES[n]}</p><p>per month</p><a href="/s">Start</a></th>`)}</tr></thead>${each(['Projects', 'Seats', 'Boards'], (f) => `<tr><td>${f}${each(PRICES, (price) => `<td>${price + 1}`)}`)}</table>`,
    'as columns under a row for the ribbon': `<table><tr><td><td><td>Recommended<td><tr><td>${each(NAMES, (name) => `<th>${name}`)}<tr><td>Monthly${each(PRICES, (price) => `<td>$${price}`)}<tr><td>Seats<td>1<td>5<td>20</table>`,
    'as columns with no labels': `<table><tr>${each(NAMES, (name) => `<th>${name}`)}<tr>${each(PRICES, (price) => `<td>$${price}`)}<tr><td>1 seat<td>5 seats<td>20 seats</table>`,
    'as columns with the price in a later row': `<table><tr><th>Plan${each(NAMES, (name) => `<th>${name}`)}<tr><td>Seats<td>1<td>5<td>20<tr><td>Billed annually${each(PRICES, (price) => `<td>$${price}/mo`)}</table>`,
    'as rows': `<table><tr><th>Plan<th>Storage<th>Per year<th>Seats${each(NAMES, (name, n) => `<tr><td>${name}<td>${n + 1}0 GB<td>$${PRICES[n]}<td>${n + 1}`)}</table>`,
    'as rows with two rates': `<table><tr><th>Plan<th>Monthly<th>Yearly${each(NAMES, (name, n) => `<tr><td>${name}<td>$${PRICES[n]}<td>$${PRICES[n] * 10}`)}</table>`,
    'as cards and again as columns':
      cards((name, price, n) => `<div class="b"><h3>${name}</h3><p>$${price}/month</p><ul>${features(n)}</ul></div>`) +
      `<h2>Compare</h2><table><tr><th>${each(NAMES, (name, n) => `<th>${name}<br>$${PRICES[n]} per month`)}<tr><td>Seats<td>1<td>5<td>20<tr><td>Extra seat price<td>$3<td>$2<td>$1</table>`,
  }),
)('finds plans %s', (_, body) => expect(plansIn(body)).toBe('Solo=9 Crew=29 Harbour=79'));

test.each([
  [
    'free, or on request',
    `<div>${each(['Solo', 'Crew', 'Harbour', 'Fleet', 'Navy'], (name, n) => `<div class="b"><h3>${name}</h3><p>${['Free', '$29/month', '$79/month', 'Custom', 'Talk to sales'][n]}</p><ul>${features(n)}</ul></div>`)}</div>`,
    'Solo=0 Crew=29 Harbour=79 Fleet=undefined Navy=undefined',
    'en',
  ],
  [
    'free, or on request, in a table',
    `<table><tr><th>Plan${each(NAMES, (name) => `<th>${name}`)}<tr><td>Price<td>Free<td>$29/mo<td>Contact us<tr><td>Seats<td>1<td>5<td>20</table>`,
    'Solo=0 Crew=29 Harbour=undefined',
    'en',
  ],
  [
    'in pieces',
    cards(
      (name, price, n) =>
        `<div class="elementor-price-table"><div class="elementor-price-table__header"><h3 class="elementor-price-table__heading">${name}</h3><span class="elementor-price-table__subheading">${BLURBS[n]}</span></div><div class="elementor-price-table__price"><span class="elementor-price-table__currency">$</span> <span class="elementor-price-table__integer-part"> ${price} </span><div class="elementor-price-table__after-price"><span class="elementor-price-table__fractional-part">99</span></div><span class="elementor-price-table__period">Monthly</span></div><ul>${features(n)}</ul></div>`,
    ),
    'Solo=9.99 Crew=29.99 Harbour=79.99',
    'en',
  ],
  [
    'after a set-up fee',
    cards(
      (name, price, n) =>
        `<div class="b"><h3>${name}</h3><p>Einrichtung: 49 €</p><p>ab ${price},- € mtl.</p><p>zzgl. MwSt.</p><ul>${features(n)}</ul></div>`,
    ),
    'Solo=9 Crew=29 Harbour=79',
    'de',
  ],
  [
    'after a set-up fee, in Japanese',
    `<ul>${each(['ライト', '標準', '大容量'], (name, n) => `<li class="p"><p class="lead">${['まず試したい方に', '小さなチームに', '大きな組織に'][n]}</p><p class="n">${name}</p><dl><dt>初期費用<dd>10,000円<dt>月額<dd><span>${n + 1},500</span>円<small>（税抜）</small></dl><ul><li>予定の共有<li>メール対応</ul></li>`)}</ul>`,
    'ライト=1500 標準=2500 大容量=3500',
    'ja',
    'en',
  ],
  [
    'in the column after a joining fee',
    `<table><tr><th>コース<th>入会金<th>月会費${each(['昼間', '夜間', '終日'], (name, n) => `<tr><th>${name}会員<td>5,500円<td>${n + 6},600円`)}</table>`,
    '昼間会員=6600 夜間会員=7600 終日会員=8600',
    'ja',
    'en',
  ],
  [
    'with its sign and period in the next block',
    `<div>${each(['ライト', '標準', '大容量'], (name, n) => `<div class="p"><h3>${name}</h3><p>1ユーザーあたり</p><div><p>月額</p><p>${n + 1},500</p><p>円/月（税抜）</p></div><ul><li>予定の共有<li>メール対応</ul></div>`)}</div>`,
    'ライト=1500 標準=2500 大容量=3500',
    'ja',
    'en',
  ],
])('reads a price that is %s', (_, body, wanted, lang) => expect(plansIn(body, { lang })).toBe(wanted));

test('a table of plans amid a text on something else is part of the text', () => {
  expect(
    plansIn(
      `<table><tr><th>Plan${each(NAMES, (name) => `<th>${name}`)}<tr><td>Seats<td>1<td>5<td>20<tr><td>Billed annually${each(PRICES, (price) => `<td>$${price}/mo`)}</table>`,
      { title: 'A year afloat' },
    ),
  ).toBe('');
});

test('unlike elements that hold sums are no plans', () => {
  expect(plansIn('<dl><dt>Rope<dd>$12 a month</dl><blockquote><p>Tide<p>$14 a month</blockquote>')).toBe('');
});

test.each(
  Object.entries({
    'with one in a column of its own': `<div><div>${plan('Solo', 9, 0)}</div><div>${plan('Crew', 29, 1)}${plan('Harbour', 79, 2)}</div></div>`,
    'with a copy of each for every screen': cards((name, price, n) => plan(name, price, n).repeat(3)),
    'between a heading and notes in the same grid': `<div><div><h2>Pick a plan</h2><p>No hidden fees.</p></div>${each(NAMES, (name, n) => plan(name, PRICES[n], n))}${'<div><h2>Good to know</h2><p>Prices exclude tax.</p></div>'.repeat(2)}</div>`,
    'that are paid once': cards((name, price, n) => `<div><h3>${name}</h3><p>$${price}</p><p>${BLURBS[n]}</p></div>`),
    'that are links as a whole': cards((name, price, n) => `<a href="/buy/${n}">${plan(name, price, n)}</a>`),
    'in a table with a group of fees': `<table><tr><th colspan="2">${each(NAMES, (name) => `<th>${name}`)}<tr><th rowspan="2">料金<th>初期費用${'<td>500円'.repeat(3)}<tr><th>月額${each(PRICES, (price) => `<td>${price}円`)}</table>`,
  }),
)('plans %s', (_, body) => {
  expect(plansIn(body)).toBe('Solo=9 Crew=29 Harbour=79');
});

test('a plan with no price is one if it is built like the others, or stands below them under a name for a tier', () => {
  const unpriced = `<div class="card"><h3>Fleet</h3><p>By contract</p><ul>${features(1)}</ul></div>`;
  expect(plansIn(`<div>${plan('Solo', 9, 0)}${unpriced}</div>`)).toBe('Solo=9 Fleet=undefined');
  const band = (name) => `${cards(plan)}<div><h3>${name}</h3><a href="/contact">Contact sales</a></div>`;
  expect(plansIn(band('Enterprise'))).toBe('Solo=9 Crew=29 Harbour=79 Enterprise=undefined');
  expect(plansIn(band('Any questions'))).toBe('Solo=9 Crew=29 Harbour=79');
});

test('columns are plans though most are priced on request', () => {
  const table = `<table><tr><th>${each(NAMES, (name) => `<th>${name}`)}<tr><td>Price<td>$9<td>Contact us<td>Custom</table>`;
  expect(plansIn(table)).toBe('Solo=9 Crew=undefined Harbour=undefined');
});

test('quotations that name sums are no plans', () => {
  const card = (name, price, n) => `<h3>${name}</h3><p>$${price} a month</p><ul>${features(n)}</ul>`;
  expect(plansIn(cards((...given) => `<div>${card(...given)}</div>`))).toBe('Solo=9 Crew=29 Harbour=79');
  expect(plansIn(cards((...given) => `<blockquote>${card(...given)}</blockquote>`))).toBe('');
});

const lines = (line) => each(NAMES, (name, n) => line(name, PRICES[n], n));

test.each(
  Object.entries({
    'the labels of radio buttons': `<form>${lines((name, price) => `<div><input type="radio"><label>${name} ($${price} per month)</label></div>`)}</form>`,
    'labels that only a style sheet sets apart': `<form>${lines((name, price) => `<label><input type="radio">${name} $${price}/month</label>`)}</form>`,
    'cards with the price in a field that nobody can edit': cards((name, price, n) =>
      plan(name, `<input readonly value="${price}">`, n),
    ),
    'labels of several lines': `<ul>${lines((name, price, n) => `<li><input type="radio"><label><b>${name}</b><br>$${price} a month<br>${n + 2} seats</label>`)}</ul>`,
    'labels of several parts': `<form>${lines((name, price, n) => `<p><label><input type="radio"><span class="a">${name}</span> <span class="b">${n + 2} seats</span> <span class="c">$${price}/mo</span></label>`)}</form>`,
    'the items of a list, the first too': `<ul>${lines((name, price) => `<li><b>${name}</b>: $${price} per month`)}</ul>`,
    'terms and definitions': `<dl>${lines((name, price) => `<dt>${name}<dd>$${price} per month`)}</dl>`,
    'folds with the price in the summary': `<div>${lines((name, price, n) => `<details><summary>${name} · $${price}/month</summary><ul><li>Up to ${n + 2} berths</li>${features(n)}</ul></details>`)}</div>`,
    'sections, before one on something else': `${lines((name, price, n) => `<h2>${name}</h2><p>$${price} per month</p><ul>${features(n)}</ul>`)}<h2>Questions</h2>`,
  }),
)('plans as %s', (_, body) => expect(plansIn(body)).toBe('Solo=9 Crew=29 Harbour=79'));

test('a plan in a monthly and in a yearly tab is one item, and both rates are shown', () => {
  const yearly = cards((name, price, n) => plan(name, price - 2, n));
  const body = `<p><button>Monthly</button> <button>Yearly</button></p>${cards(plan)}${yearly}`;
  expect(plansIn(body)).toBe('Solo=9 Crew=29 Harbour=79');
  expect(listed('service', body).markdown).toContain('$27/month');
});

test('plans of one name for two services are two items', () => {
  const mail = cards(
    (name, price, n) =>
      `<div class="card"><h3>${name}</h3><p>$${price - 2}/month</p><ul><li>${n + 2} mailboxes<li>Spam filter<li>Own domain</ul></div>`,
  );
  expect(plansIn(`<p>Pay monthly or yearly</p>${cards(plan)}<h2>Mail</h2>${mail}`)).toBe(
    'Solo=9 Crew=29 Harbour=79 Solo=7 Crew=27 Harbour=77',
  );
});

test('a period below the price may follow its currency', () => {
  const card = (name, price, n) =>
    `<div><h3>${name}</h3><p>$${price}</p><p>USD per month</p><ul>${features(n)}</ul></div>`;
  expect(listed('service', cards(card)).items[0].price).toEqual({ value: 9, unit: 'USD_per_month' });
});

test('the fixed part of a fee is not the price', () => {
  const card = (name, price, n) =>
    `<div><h3>${name}</h3><p>${n ? `$${price}/month` : '2.9% + $0.30'}</p><ul>${features(n)}</ul></div>`;
  expect(plansIn(cards(card))).toBe('Solo=undefined Crew=29 Harbour=79');
});

const tier = (name, price, rest) => `<div><h3>${name}</h3><p>$${price}</p>${rest}</div>`;
const onHomePage = (body) => listed('service', body).items.map(({ kind, name }) => `${kind} ${name}`);

test.each(
  Object.entries({
    'ticks in their lists': cards((name, price, n) =>
      tier(name, price, `<ul>${features(n).replaceAll('<li>', '<li><img src="/tick.png">')}</ul>`),
    ),
    'a word that they are free': `<div><div><h3>Solo</h3><p>Free</p></div><div><h3>Crew</h3><p>Free</p></div>${tier('Harbour', 79, '')}</div>`,
  }),
)('cards with %s are plans on any page', (_, body) => {
  expect(onHomePage(body)).toEqual(NAMES.map((name) => `plan ${name}`));
});

test('cards with a picture are plans if they bear the bare names of tiers', () => {
  const names = ['Basic', 'Pro', 'Premium'];
  const body = cards((_, price, n) => tier(names[n], price, '<img src="/boat.png">'));
  expect(onHomePage(body)).toEqual(names.map((name) => `plan ${name}`));
});

test.each(
  Object.entries({
    'with a picture each': cards((name, price) => tier(name, price, '<img src="/boat.png">')),
    'with linked names': cards((name, price) => tier(`<a href="/${name}">${name}</a>`, `${price}/month`, '')),
    'beside a pitch': `<div>${lines(plan)}<div class="card"><h3>Not sure which one suits your boat</h3><p>Talk to us</p><ul>${features(0)}</ul></div></div>`,
    'with one set apart in other classes': `<div><div>${plan('Solo', 9, 0)}${plan('Crew', 29, 1)}</div><section><h3 class="wide">Harbour</h3><p>$79/month</p></section></div>`,
  }),
)('on a pricing page, plans %s', (_, body) => expect(plansIn(body)).toBe('Solo=9 Crew=29 Harbour=79'));

test('plans with no wrappers may be free or on request', () => {
  const section = (name, n) =>
    `<h2>${name}</h2><p>${['Free', '$29 per month', 'Contact us'][n]}</p><ul>${features(n)}</ul>`;
  expect(plansIn(`<div>${each(NAMES, section)}</div>`)).toBe('Solo=0 Crew=29 Harbour=undefined');
});

test('the ways to pay for one plan are no plans', () => {
  const way = (terms, price) => `<div class="way"><p class="title">${terms}</p><p>$${price}/month</p></div>`;
  const body = `<h2>Crew</h2><div>${way('Billed monthly after a trial', 29)}${way('Billed yearly with a discount', 24)}</div>`;
  expect(plansIn(body)).toBe('');
});

test('the copies of one price list for two screen sizes are not two plans', () => {
  const list = (title) =>
    `<div><h3>${title}</h3>${lines((name, price, n) => `<div><p><a href="/${name}">${name}</a></p><p>${n + 2} million events</p><p>Billed by use</p><p>$${price}/month</p></div>`)}</div>`;
  const body = `<div>${list('Our rates')}${list('All rates').replaceAll('<div><p>', '<p>').replaceAll('</p></div>', '</p>')}</div>`;
  const { items } = listed('service', body);
  expect(new Set(items.map(({ name }) => name))).toEqual(new Set(NAMES));
});

test('the headings that each part of a round-up repeats name no plans', () => {
  const part = (name, price, n) =>
    `<section><h2>${name}</h2><h3>Fast facts</h3><p>$${price} per month</p><ul>${features(n)}</ul><h3>Our verdict</h3><p>$${price + 1} per month with tax</p><ul>${features(n)}</ul><h3>On the water</h3>${each([...Array(12).keys()], (k) => `<p>${prose(n + k)} ${prose(k)}</p>`)}</section>`;
  expect(plansIn(lines(part))).not.toMatch(/Fast facts|Our verdict/);
});

test('a pricing page with plans has no product of its own, though it declares one', () => {
  const head = linkedData({ '@type': 'Product', name: 'Moorings', offers: { price: 29, priceCurrency: 'USD' } });
  expect(listed('product', cards(plan), { title: 'Pricing', head }).items.map(({ name }) => name)).toEqual(NAMES);
});

const plansOn = (body) =>
  listed('service', body, { title: 'Pricing' }).items.map(({ name, price }) => [name, price?.value]);
const WITH_RATES = NAMES.map((name, n) => [name, PRICES[n]]);

test('a list of features is no plan beside the head of its own card', () => {
  const card = (name, n) =>
    `<li><div class="head"><span>${name}</span><p>${BLURBS[n]}</p><p>$${PRICES[n]} /mo</p></div><div class="more"><ul><li>Support level ${'ABCD'[n]}<li>Card payment<li>${n ? 'Custom flags' : 'One flag'}</ul></div></li>`;
  expect(plansOn(`<ul>${each(NAMES, card)}</ul>`)).toEqual(WITH_RATES);
});

test('the sections around the plans are no plans', () => {
  const card = (name, n) => plan(name, PRICES[n], n).replace('</ul>', `${'<li>Tide alerts'.repeat(9)}</ul>`);
  const section = (name, line) => `<section><h2>${name}</h2><p>${line}</p><p>Ask at the quay</p></section>`;
  const header = '<header><p>Quayside</p><p>Plans and contact</p></header>';
  const body = `${header}${section('Moor with us', 'From $9 a month')}<section>${each(NAMES, card)}</section>${section('Storage', '$5 a month')}${section('Cranes', '$7 a month')}`;
  expect(plansOn(body).map(([name]) => name)).not.toContain('Quayside');
});

test("a table's rows that repeat the cards are no further plans", () => {
  const card = (name, price, n) => `<div><h3>${name} berth</h3><p>$${price} a month</p><ul>${features(n)}</ul></div>`;
  const table = `<table><tr><th>Plan<th>Monthly price${each(NAMES, (name, n) => `<tr><td>${name}<td>$${[9, 29, 79][n]}`)}</table>`;
  expect(plansIn(table + cards(card))).toBe('Solo berth=9 Crew berth=29 Harbour berth=79');
});
