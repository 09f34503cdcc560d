// The parts of a pricing page, and its plans in one line.
import { prose } from '../select/pages.ts';
import { each, GOODS, listed } from './pages.ts';

export const NAMES = ['Solo', 'Crew', 'Harbour'];
export const PRICES = [9, 29, 79];
export const BLURBS = ['For people who work alone.', 'For small teams that grow fast.', 'For firms with many sites.'];
const FEATURES = ['Up to 5 projects', 'Shared calendars', 'Email support', 'Audit log', 'Single sign-on'];
export const features = (n) => each(FEATURES.slice(0, 3 + (n % 3)), (feature) => `<li>${feature}</li>`);
export const cards = (card) => `<div>${each(NAMES, (name, n) => card(name, PRICES[n], n))}</div>`;
const TEXT = each(GOODS, (_, n) => `<p>${prose(n)}</p>`);
export const plansIn = (body, options) =>
  listed('documentation', body + TEXT, { title: 'Pricing', ...options })
    .items.filter(({ kind }) => kind === 'plan')
    .map(({ name, price }) => `${name}=${price?.value}`)
    .join(' ');

export const plan = (name, price, n) =>
  `<div class="card"><h3>${name}</h3><p>$${price}/month</p><ul>${features(n)}</ul></div>`;
