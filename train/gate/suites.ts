// The table of suites. Each one runs on every corpus that it accepts.
import type { Suite } from './suite.ts';
import { dates } from './suites/dates.ts';
import { facts } from './suites/facts.ts';
import { pages } from './suites/pages.ts';
import { questions } from './suites/questions.ts';

export const SUITES: Suite[] = [dates, facts, pages, questions];
