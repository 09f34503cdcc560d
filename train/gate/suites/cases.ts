// Cases: small inputs that each show one fault, and the share of them whose result is right.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Input, Options } from '../../../src/index.ts';
import { mean, withoutLinks } from '../../metrics.ts';
import type { Library, Suite } from '../suite.ts';

interface Quantity {
  value: number;
  unit: string;
}

/** `NAME.json`, about `NAME.html` or about a file under `files/`. */
interface Wanted {
  url?: string;
  file?: string;
  options?: Options;
  withLinks?: boolean;
  contains?: string[];
  absent?: string[];
  matches?: string[];
  warns?: string[];
  facts?: Quantity[];
  notFacts?: Quantity[];
  atMostTokens?: number;
  title?: string;
  author?: string;
  publishedAt?: string;
}

export const caseNames = (folder: string): string[] =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => file.slice(0, -'.json'.length));

/** What is wrong with the result of one case. */
export async function faultsOf(folder: string, name: string, sieve: Library['sieve']): Promise<string[]> {
  const wanted: Wanted = JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
  const { url, file, contains = [], absent = [], matches = [], warns = [], facts = [], notFacts = [] } = wanted;
  const input: Input = file
    ? { kind: 'file', path: join(folder, 'files', file), url }
    : { kind: 'bytes', bytes: readFileSync(join(folder, `${name}.html`)), contentType: 'text/html', url };
  const { markdown, state, warnings, usage } = await sieve(input, wanted.options);
  const text = wanted.withLinks ? markdown : withoutLinks(markdown);
  const isFound = ({ value, unit }: Quantity): boolean =>
    state.facts.some((fact) => fact.value === value && fact.unit === unit);
  const checks: [boolean, string][] = [
    [usage.finalTokens <= (wanted.atMostTokens ?? Number.POSITIVE_INFINITY), `${usage.finalTokens} tokens`],
    [!wanted.title || state.title === wanted.title, `title ${state.title}`],
    [!wanted.author || state.author === wanted.author, `author ${state.author}`],
    [(state.publishedAt ?? '').startsWith(wanted.publishedAt ?? ''), `date ${state.publishedAt}`],
  ];
  for (const part of contains) checks.push([text.includes(part), `lost ${part}`]);
  for (const part of absent) checks.push([!text.includes(part), `kept ${part}`]);
  for (const pattern of matches) checks.push([new RegExp(pattern, 'mu').test(text), `no match for ${pattern}`]);
  for (const code of warns) checks.push([warnings.some((warning) => warning.code === code), `no ${code} warning`]);
  for (const fact of facts) checks.push([isFound(fact), `no fact ${fact.value} ${fact.unit}`]);
  for (const fact of notFacts) checks.push([!isFound(fact), `fact ${fact.value} ${fact.unit}`]);
  return checks.filter(([holds]) => !holds).map(([, fault]) => fault);
}

const hasInput = (folder: string, name: string): boolean =>
  existsSync(join(folder, `${name}.html`)) || existsSync(join(folder, 'files'));

export const cases: Suite = {
  name: 'cases',
  accepts: (path) => statSync(path).isDirectory() && caseNames(path).some((name) => hasInput(path, name)),
  async measure(path, { library }) {
    const passes: boolean[] = [];
    for (const name of caseNames(path)) passes.push((await faultsOf(path, name, library.sieve)).length === 0);
    return { pass: mean(passes) };
  },
};
