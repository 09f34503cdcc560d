// Has a judge check each fact that ctxsieve finds against the chunk that it came from. Both are MCP servers.
//
//   TYPESAFE_API_KEY=… npx tsx examples/jev.ts [--allow-private] URL... [-- JUDGE_COMMAND...]
//
// The judge is jev-mcp unless another command is given. The tests run this against a local stand-in, not against Jev.
// It exits with 0 if every fact is verified, and else with 1.
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { getDefaultEnvironment, StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { type Chunk, type Fact, JEV_MCP, type Result } from 'ctxsieve';

const CTXSIEVE = fileURLToPath(new URL('./cli.js', import.meta.resolve('ctxsieve')));
const JEV_MCP_COMMAND = ['npx', '-y', '@jkudish/jev-mcp'];
const CLAIMS_PER_CALL = 25;
/** A judge is surest on short evidence, so the chunks are smaller than it would accept. */
const CHUNK = { maxTokens: 2000, maxChars: JEV_MCP.fieldChars / 5 };

type PageReply = Pick<Result, 'state' | 'warnings' | 'next'> & { handle: string };
interface Verdicts {
  results: { verdict: string; action: string }[];
}

/** A server gets the usual variables, and the others that are meant for it. */
async function connect([command, ...args]: string[], variables: RegExp): Promise<Client> {
  const own = Object.entries(process.env).filter(([name]) => variables.test(name)) as [string, string][];
  const client = new Client({ name: 'ctxsieve-jev-example', version: '1.0.0' });
  const env = { ...getDefaultEnvironment(), ...Object.fromEntries(own) };
  await client.connect(new StdioClientTransport({ command, args, env }));
  return client;
}

async function call<Reply>(client: Client, name: string, args: Record<string, unknown>): Promise<Reply> {
  const { content, structuredContent, isError } = await client.callTool({ name, arguments: args });
  const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  if (isError) throw new Error(`${name}: ${text}`);
  return (structuredContent ?? JSON.parse(text)) as Reply;
}

/** All of a page's summary, however many replies it takes. */
async function summaryOf(sieve: Client, url: string): Promise<{ handle: string; facts: Fact[]; chunks: Chunk[] }> {
  const replies: PageReply[] = [];
  do replies.push(await call<PageReply>(sieve, 'sieve_page', { url, ...CHUNK, cursor: replies.at(-1)?.next }));
  while (replies.at(-1)?.next);
  for (const { code } of replies[replies.length - 1].warnings) console.error(`warning: ${code}`);
  return {
    handle: replies[0].handle,
    facts: replies.flatMap(({ state }) => state.facts),
    chunks: replies.flatMap(({ state }) => state.chunks),
  };
}

const claimOf = ({ subject, label, value, max, unit }: Fact): string =>
  `${subject ? `${subject}, ` : ''}${label}: ${value}${max === undefined ? '' : ` to ${max}`} ${unit.replaceAll('_', ' ')}`;

/** Resolves to whether every fact that the page's text shows was verified. */
async function checkPage(sieve: Client, judge: Client, url: string): Promise<boolean> {
  const { handle, facts, chunks } = await summaryOf(sieve, url);
  const unchecked = new Set(facts);
  let verified = 0;
  for (const chunk of chunks) {
    const claims = [...unchecked]
      .filter((fact) => chunk.blocks.includes(fact.from) && unchecked.delete(fact))
      .map(claimOf);
    if (claims.length === 0) continue;
    // A long block runs on into the chunks that follow.
    const parts = chunks.filter((other) => other === chunk || other.blocks[0] === chunk.blocks.at(-1));
    const texts = await Promise.all(parts.map(({ id }) => call<Chunk>(sieve, 'sieve_chunk', { handle, id })));
    const evidence = { text: texts.map(({ text }) => text).join('\n') };
    for (let from = 0; from < claims.length; from += CLAIMS_PER_CALL) {
      const batch = claims.slice(from, from + CLAIMS_PER_CALL);
      const { results } = await call<Verdicts>(judge, 'jev_verify', { claims: batch, evidence });
      for (const [at, claim] of batch.entries()) {
        const { verdict = 'unanswered', action } = results[at] ?? {};
        if (verdict === 'verified' && action === 'auto') verified++;
        else console.log(`${verdict}${action === 'review' ? ', to review' : ''}: ${JSON.stringify(claim)}`);
      }
    }
  }
  const checked = facts.length - unchecked.size;
  const rest = unchecked.size > 0 ? `; ${unchecked.size} more stand only in the page's metadata` : '';
  console.log(`${url}: ${verified} of ${checked} facts verified${rest}`);
  return verified === checked;
}

const args = process.argv.slice(2);
const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
const judgeCommand = args.slice(own.length + 1);
const urls = own.filter((arg) => !arg.startsWith('--'));
if (urls.length === 0) {
  console.error('Usage: jev.ts [--allow-private] URL... [-- JUDGE_COMMAND...]');
  process.exit(2);
}

const flags = own.filter((arg) => arg.startsWith('--'));
const sieve = await connect([process.execPath, CTXSIEVE, 'mcp', ...flags], /^CTXSIEVE_|_proxy$/i);
const judge = await connect(judgeCommand.length > 0 ? judgeCommand : JEV_MCP_COMMAND, /^(?:TYPESAFE|JEV)_/);
for (const url of urls) {
  const isSound = await checkPage(sieve, judge, url).catch((error) => console.error(error.message));
  if (!isSound) process.exitCode = 1;
}
await Promise.all([sieve.close(), judge.close()]);
