import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { findCorpora } from '../../train/gate/corpora.ts';
import { findUnusedFloors, judge } from '../../train/gate/floors.ts';

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'ctxsieve-gate-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

function write(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
}

const stored = (corpus) => JSON.parse(readFileSync(join(folder, 'floors', `${corpus}.json`), 'utf8'));

describe('floors', () => {
  const suite = { name: 'pages', lessIsBetter: ['collapsed'] };
  const measured = (figures, rest = {}) => ({ corpus: 'port', suite, run: 'pages/quick', data: 'a', figures, ...rest });
  const gate = (figures, flags = {}, rest = {}) =>
    judge(measured(figures, rest), { floors: join(folder, 'floors'), ...flags });
  const floors = () => stored('port')['pages/quick'].figures;
  beforeEach(() => write('floors/port.json', { 'pages/quick': { data: 'a', figures: { f1: 0.9, collapsed: 0.1 } } }));

  it('pass better figures and those within the tolerance, and stay where they are', () => {
    expect(gate({ f1: 0.95, collapsed: 0 })).toEqual([]);
    expect(gate({ f1: 0.898, collapsed: 0.102 })).toEqual([]);
    expect(floors()).toEqual({ f1: 0.9, collapsed: 0.1 });
  });

  it('name each figure that got worse', () => {
    expect(gate({ f1: 0.897, collapsed: 0.103 })).toEqual([
      'port pages/quick: f1 fell to 0.897, under its floor of 0.9',
      'port pages/quick: collapsed rose to 0.103, over its ceiling of 0.1',
    ]);
  });

  it('only tighten on --raise, and only loosen on --lower', () => {
    expect(gate({ f1: 0.8, collapsed: 0.05 }, { raise: true })).toEqual([expect.stringContaining('f1 fell')]);
    expect(floors()).toEqual({ f1: 0.9, collapsed: 0.05 });
    expect(gate({ f1: 0.8, collapsed: 0 }, { lower: true })).toEqual([]);
    expect(floors()).toEqual({ f1: 0.8, collapsed: 0.05 });
  });

  it('fail a figure without a floor, and a floor without a figure', () => {
    expect(gate({ f1: 0.9, title: 1 })).toEqual([
      expect.stringContaining('title is 1 and has no floor'),
      expect.stringContaining('collapsed has a floor and was not measured'),
    ]);
    expect(gate({ f1: 1 }, {}, { run: 'pages/cross-validated' })).toEqual([expect.stringContaining('no floor')]);
    expect(findUnusedFloors([], join(folder, 'floors'), true)).toEqual([expect.stringContaining('port pages/quick')]);
    expect(findUnusedFloors([], join(folder, 'floors'), false)).toEqual([]);
  });

  it('judge no other data, unless both flags reset them', () => {
    const other = { data: 'b' };
    expect(gate({ f1: 1, collapsed: 0 }, { raise: true }, other)).toEqual([expect.stringContaining('other data')]);
    expect(gate({ f1: 0.5 }, { raise: true, lower: true }, other)).toEqual([]);
    expect(stored('port')).toEqual({ 'pages/quick': { data: 'b', figures: { f1: 0.5 } } });
  });
});

describe('a data folder', () => {
  const text = 'The ferry leaves the north pier at dawn, and it returns when the tide has turned. '.repeat(5);
  beforeEach(() => {
    write('data/pages/port/html/1.html', `<title>Timetable</title><article><h1>Timetable</h1><p>${text}</p></article>`);
    write('data/pages/port/ground-truth/1.json', { ground_truth: { title: 'Harbour tours', main_content: text } });
    write('data/questions.jsonl', { page: 'port/1', query: 'Where does the ferry leave?', answer: 'north pier' });
    write('data/dates.jsonl', { lang: 'en', text: 'It opened on 5 March 2024.', dates: ['2024-03-05'] });
    const facts = [12, 99].map((value) => ({ value, unit: 'USD' }));
    write('data/facts.jsonl', { lang: 'en', html: '<p>A ticket costs $12.</p>', facts, ignore: [] });
    write('data/other.jsonl', { note: 'no labels' });
  });

  function analytics(flag) {
    const options = [join(folder, 'data'), '--quick', '--floors', join(folder, 'floors'), flag];
    return spawnSync(process.execPath, ['--import', 'tsx', 'train/analytics.ts', ...options], { encoding: 'utf8' });
  }

  it('is measured by every suite, and fails the gate when a figure is under its floor', () => {
    const raised = analytics('--raise');
    expect(raised.status, raised.stderr).toBe(0);
    expect(raised.stdout).toContain('No suite measures: other.jsonl');
    expect(stored('facts')['facts/quick'].figures).toEqual({ precision: 1, recall: 0.5 });
    expect(stored('dates')['dates/quick'].figures).toEqual({ exact: 1 });
    expect(stored('questions')['questions/quick'].figures).toEqual({ answered: 1, overLimit: 0 });
    const port = stored('port');
    expect(port['pages/quick'].figures).toMatchObject({ f1: 1, collapsed: 0, title: 0 });

    port['pages/quick'].figures.title = 1;
    write('floors/port.json', port);
    write('data/dates.jsonl', { lang: 'en', text: 'No date.', dates: [] });
    const { status, stderr } = analytics('--gate');
    expect(status).toBe(1);
    expect(stderr.trim().split('\n')).toEqual([
      'The gate failed:',
      expect.stringContaining('dates dates/quick: its floors are for other data'),
      'port pages/quick: title fell to 0, under its floor of 1',
    ]);
  });

  it('lends an unknown corpus to training only if it is named', () => {
    const port = (path) => findCorpora(join(folder, path)).corpora.find(({ name }) => name === 'port');
    expect(port('data').trains).toBe(false);
    expect(port('data/pages/port').trains).toBe(true);
  });
});
