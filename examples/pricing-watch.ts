// Reports what changed on a pricing page since the last run.
//
//   npx tsx examples/pricing-watch.ts URL_OR_FILE SNAPSHOT.json
//
// Like diff, it exits with 0 for no change, 1 for a change and 2 for trouble, which leaves the snapshot as it was.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { type Amount, type Input, type Result, sieve } from 'ctxsieve';

interface Fact extends Amount {
  label: string;
}

interface Snapshot {
  facts: Fact[];
  /** Each line of the page after its heading, which may be all that tells one price from another. */
  lines: string[];
}

/** The price of each plan or product under its name, and then the page's other numbers under their subjects and labels. */
function factsOf({ items = [], facts }: Result['state']): Fact[] {
  const priced = items.flatMap(({ name, price, blocks }) => (name && price ? { name, price, blocks } : []));
  const others = facts.filter(
    ({ value, from }) => !priced.some(({ price, blocks }) => price.value === value && blocks.includes(from)),
  );
  return [
    ...priced.map(({ name, price }) => ({ label: name, ...price })),
    ...others.map(({ subject, label, value, max, unit }) => ({
      label: subject && !label.startsWith(subject) ? `${subject} | ${label}` : label,
      value,
      max,
      unit,
    })),
  ];
}

async function takeSnapshot(source: string): Promise<Snapshot> {
  const input: Input = /^https?:/i.test(source) ? { kind: 'url', url: source } : { kind: 'file', path: source };
  const { ok, markdown, state, warnings } = await sieve(input, { allowPrivate: 'given', links: 'none' });
  const messages = warnings.map(({ code, detail }) => `${code}: ${detail}`);
  if (!ok) throw new Error(messages.join('\n'));
  for (const message of messages) console.error(message);

  let heading = '';
  const lines = markdown
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      if (!/^#+ /.test(line)) return `${heading}: ${line}`;
      heading = line.replace(/^#+ /, '');
      return line;
    });
  return { facts: factsOf(state), lines };
}

/** The items that have no twin among the others. */
function without<Item>(items: Item[], others: Item[], keyOf: (item: Item) => string): Item[] {
  const twins = new Map<string, number>();
  for (const key of others.map(keyOf)) twins.set(key, (twins.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const left = twins.get(keyOf(item)) ?? 0;
    twins.set(keyOf(item), left - 1);
    return left <= 0;
  });
}

const amountOf = ({ value, max, unit }: Fact): string => `${value}${max === undefined ? '' : ` to ${max}`} ${unit}`;
const describe = (fact: Fact): string => `${fact.label}: ${amountOf(fact)}`;

/** Facts are compared by label and value, since block ids shift when the page gains a paragraph. */
function changedFacts(before: Fact[], after: Fact[]): string[] {
  const [gone, come] = [without(before, after, describe), without(after, before, describe)];
  const labels = new Set([...gone, ...come].map(({ label }) => label));
  return [...labels].flatMap((label) => {
    const [old, now] = [gone, come].map((facts) => facts.filter((fact) => fact.label === label));
    if (old.length !== 1 || now.length !== 1) {
      return [...old.map((fact) => `removed ${describe(fact)}`), ...now.map((fact) => `added ${describe(fact)}`)];
    }
    return `changed ${describe(old[0])} -> ${amountOf(now[0])}`;
  });
}

const changedLines = (before: string[], after: string[]): string[] => [
  ...without(before, after, String).map((line) => `- ${line}`),
  ...without(after, before, String).map((line) => `+ ${line}`),
];

try {
  const [source, file] = process.argv.slice(2);
  if (!file) throw new Error('Usage: pricing-watch.ts URL_OR_FILE SNAPSHOT.json');
  const before: Snapshot | undefined = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  const after = await takeSnapshot(source);
  const changes = before
    ? [...changedFacts(before.facts, after.facts), ...changedLines(before.lines, after.lines)]
    : [];
  const report = before ? changes.join('\n') || 'No change.' : `Saved a first snapshot of ${after.facts.length} facts.`;
  // A page's text may hold control codes that a terminal would obey.
  console.log(report.replace(/[^\n\P{Cc}]/gu, ' '));
  writeFileSync(`${file}.new`, JSON.stringify(after));
  renameSync(`${file}.new`, file);
  process.exitCode = changes.length > 0 ? 1 : 0;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
