// The table of suites. Each one runs on every corpus that it accepts.
import type { Suite } from './suite.ts';
import { cases } from './suites/cases.ts';
import { dates } from './suites/dates.ts';
import { documents } from './suites/documents.ts';
import { facts } from './suites/facts.ts';
import { items } from './suites/items.ts';
import { pages } from './suites/pages.ts';
import { posts } from './suites/posts.ts';
import { products } from './suites/products.ts';
import { questions } from './suites/questions.ts';
import { sites } from './suites/sites.ts';

export const SUITES: Suite[] = [cases, dates, documents, facts, items, pages, posts, products, questions, sites];
