// A stand-in for jev-mcp with the same `jev_verify` tool. A claim is verified if its number is in the evidence,
// unless the number is JEV_DOUBTS.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const inputSchema = z.strictObject({ claims: z.array(z.string()).min(1), evidence: z.object({ text: z.string() }) });

function verify({ claims, evidence }) {
  const numbers = evidence.text.match(/\d+(?:\.\d+)?/g)?.map(Number) ?? [];
  const results = claims.map((claim) => {
    const number = /: ([\d.]+) [^:]*$/.exec(claim)[1];
    const isVerified = numbers.includes(Number(number)) && number !== process.env.JEV_DOUBTS;
    return { claim, verdict: isVerified ? 'verified' : 'unsupported', confidence: 1, action: 'auto' };
  });
  return { content: [{ type: 'text', text: JSON.stringify({ results }) }] };
}

serveStdio(() => {
  const server = new McpServer({ name: 'stand-in-judge', version: '1.0.0' });
  server.registerTool('jev_verify', { inputSchema }, verify);
  return server;
});
