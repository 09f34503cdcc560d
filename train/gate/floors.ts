// Compares figures with the committed floors, and moves the floors when asked. Each corpus has one JSON file.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Measurement } from './measure.ts';

/** How far a figure may be on the wrong side of its floor. */
const TOLERANCE = 0.002;

/** By run: the data that was measured, and the worst value that each figure may have. */
type CorpusFloors = Record<string, Pick<Measurement, 'data' | 'figures'>>;

interface GateOptions {
  /** The folder of floors. */
  floors: string;
  raise: boolean;
  lower: boolean;
}

function readFloors(folder: string, corpus: string): CorpusFloors {
  const file = join(folder, `${corpus}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

function writeFloors(folder: string, corpus: string, floors: CorpusFloors): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${corpus}.json`), `${JSON.stringify(floors, null, 2)}\n`);
}

/** Returns a line for each fault that is left once the floors have moved as the options allow. */
export function judge({ corpus, suite, run, data, figures }: Measurement, options: GateOptions): string[] {
  const { raise, lower } = options;
  const stored = readFloors(options.floors, corpus);
  const isOtherData = stored[run] !== undefined && stored[run].data !== data;
  if (isOtherData && !(raise && lower))
    return [`${corpus} ${run}: its floors are for other data (${stored[run].data}; this is ${data})`];

  const floors = isOtherData ? {} : { ...stored[run]?.figures };
  const faults: string[] = [];
  for (const [name, value] of Object.entries(figures)) {
    if (!(name in floors)) {
      if (raise) floors[name] = value;
      else faults.push(`${name} is ${value} and has no floor (--raise adds it)`);
      continue;
    }
    const hasCeiling = suite.lessIsBetter?.includes(name);
    const loss = Number((hasCeiling ? value - floors[name] : floors[name] - value).toFixed(3));
    if (loss > 0 ? lower : raise) floors[name] = value;
    else if (loss > TOLERANCE) {
      const change = hasCeiling ? `rose to ${value}, over its ceiling` : `fell to ${value}, under its floor`;
      faults.push(`${name} ${change} of ${floors[name]}`);
    }
  }
  for (const name of Object.keys(floors).filter((floor) => !(floor in figures))) {
    if (lower) delete floors[name];
    else faults.push(`${name} has a floor and was not measured (--lower drops it)`);
  }
  if (raise || lower) writeFloors(options.floors, corpus, { ...stored, [run]: { data, figures: floors } });
  return faults.map((fault) => `${corpus} ${run}: ${fault}`);
}

/** Floors whose suite did not run on a measured corpus, or with `allCorpora` on any corpus that has floors. */
export function findUnusedFloors(
  measurements: Pick<Measurement, 'corpus' | 'suite'>[],
  folder: string,
  allCorpora: boolean,
): string[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
  return files.flatMap((file) => {
    const corpus = basename(file, '.json');
    const ran = measurements.filter((each) => each.corpus === corpus).map(({ suite }) => suite.name);
    if (ran.length === 0 && !allCorpora) return [];
    return Object.keys(readFloors(folder, corpus))
      .filter((run) => !ran.includes(run.split('/')[0]))
      .map((run) => `${corpus} ${run}: it has floors in ${file} and was not measured`);
  });
}
