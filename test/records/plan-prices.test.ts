// Which of a plan's sums is its price.
import { expect, test } from 'vitest';
import { each, listed } from './pages.ts';
import { cards, features, NAMES, PRICES, plan, plansIn } from './pricing-pages.ts';

const ALL = 'Solo=9 Crew=29 Harbour=79';
const priced = (lines) =>
  cards((name, price, n) => `<div><h3>${name}</h3>${lines(price, n)}<ul>${features(n)}</ul></div>`);
const beside = (body) => `<div>${plan('Solo', 9, 0)}${plan('Crew', 29, 1)}<div class="card">${body}</div></div>`;

test.each(
  Object.entries({
    'the rate of an extra seat': priced((price, n) => `<p>$${n + 2}/month per extra seat</p><p>$${price}/month</p>`),
    'a credit': priced((price, n) => `<p>$${n + 2} monthly credit</p><p>$${price}/month</p>`),
    'an extra that follows it': priced((price) => `<p>$${price}/month + $4 per extra seat</p>`),
    'the rate after an offer ends': priced((price) => `<p>$${price}</p><p>then $${price + 30} a month</p>`),
    'a row of extras': `<table><tr><th>${each(NAMES, (name) => `<th>${name}`)}<tr><td>Price per extra seat<td>$3<td>$2<td>$1<tr><td>Price${each(PRICES, (price) => `<td>$${price}`)}</table>`,
    'a column of extras': `<table><tr><th>Plan<th>Extra seat price<th>Monthly${each(NAMES, (name, n) => `<tr><td>${name}<td>$${n + 2}<td>$${PRICES[n]}`)}</table>`,
  }),
)('the price is not %s', (_, body) => expect(plansIn(body)).toBe(ALL));

test.each([
  ['Custom', undefined],
  ['Free', 0],
])('a sum among the features does not price a plan that says "%s"', (words, price) => {
  const card = `<h3>Fleet</h3><p>${words}</p><ul><li>Texts at $2 each</li>${features(0)}</ul>`;
  expect(plansIn(beside(card))).toBe(`Solo=9 Crew=29 Fleet=${price}`);
});

test('a free feature does not make a plan on request free', () => {
  const card = `<h3>Fleet</h3><p>Custom</p><p>Onboarding</p><p>Free</p><ul>${features(0)}</ul>`;
  expect(plansIn(beside(card))).toBe('Solo=9 Crew=29 Fleet=undefined');
});

test.each(['Free/month', 'Free / forever'])('"%s" costs nothing', (words) => {
  expect(plansIn(beside(`<h3>Dinghy</h3><p>${words}</p><ul>${features(0)}</ul>`))).toBe('Solo=9 Crew=29 Dinghy=0');
});

const rows = (head, ...lines) => `<table><tr><th>${head}${each(lines, (line) => `<tr><td>${line}`)}</table>`;

test('rows may be free, or end with a plan on request', () => {
  const table = rows(
    'Plan<th>Seats<th>Price',
    'Dinghy<td>1<td>Free',
    'Solo<td>2<td>$9',
    'Crew<td>5<td>$29',
    'Fleet<td>50<td>Contact us',
  );
  expect(plansIn(table)).toBe('Dinghy=0 Solo=9 Crew=29 Fleet=undefined');
});

test('tiers down the side are the plans, and their rates may be headed by what they buy', () => {
  const table = rows(
    'Plan<th>One boat<th>Five boats',
    'Basic<td>$9/mo<td>$39/mo',
    'Pro<td>$29/mo<td>$119/mo',
    'Business<td>$79/mo<td>$299/mo',
  );
  expect(plansIn(table)).toBe('Basic=9 Pro=29 Business=79');
});

test.each(['a month', 'per month', 'monthly'])('"%s" may follow a price with no space', (period) => {
  const body = priced((price) => `<p><b>$${price}</b><span>${period}</span></p>`);
  expect(listed('service', body).items[0].price).toEqual({ value: 9, unit: 'USD_per_month' });
});

test('a price is no extra for saying that there are none, or for following the name "Extra"', () => {
  expect(plansIn(priced((price) => `<p>$${price}/month with no extra fees</p>`))).toBe(ALL);
  const names = ['Small', 'Large', 'Extra large'];
  const body = cards((_, price, n) => `<div><h3>${names[n]} – $${price}/month</h3><ul>${features(n)}</ul></div>`);
  expect(plansIn(body)).toBe('Small=9 Large=29 Extra large=79');
});

test('goods that may be paid for by the month are no plans', () => {
  const card = (name, price) =>
    `<div class="card"><h3><a href="/boats/${name}">${name} dinghy</a></h3><p>From $${12 * price} or $${price}/mo. for 12 mo.</p></div>`;
  const { items } = listed('collection', cards(card));
  expect(items.map(({ kind, price }) => `${kind} ${price.value}`)).toEqual(
    PRICES.map((price) => `product ${12 * price}`),
  );
});
