import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseArguments } from '../../src/cli/arguments.ts';
import { INSTRUCTIONS, listTools } from '../../src/mcp/tools.ts';

const read = (path) => readFileSync(path, 'utf8');
const json = (path) => JSON.parse(read(path));
const manifest = json('package.json');

test('server.json keeps the rules of the MCP Registry, and starts this version of the package', () => {
  const { name, description, version, packages } = json('server.json');
  expect(name).toMatch(/^[a-zA-Z0-9.-]+\/[a-zA-Z0-9._-]+$/);
  expect([name, version]).toEqual([manifest.mcpName, manifest.version]);
  expect(description.length).toBeLessThanOrEqual(100);
  expect(packages).toMatchObject([{ identifier: manifest.name, version, transport: { type: 'stdio' } }]);
  expect(parseArguments(packages[0].packageArguments.map(({ value }) => value)).command).toBe('mcp');
});

test('the marketplace leads to a plugin that starts the server and has a skill', () => {
  const [{ name, source }] = json('.claude-plugin/marketplace.json').plugins;
  expect(json(join(source, '.claude-plugin/plugin.json'))).toMatchObject({ name, version: manifest.version });
  const { command, args } = json(join(source, '.mcp.json')).mcpServers.ctxsieve;
  expect(manifest.bin).toHaveProperty(command);
  expect(parseArguments(args).command).toBe('mcp');
  expect(read(join(source, 'skills/read-pages/SKILL.md'))).toMatch(
    /^---\s+name: read-pages\ndescription: .{1,1024}\n---/,
  );
});

test('the manual names every argument, and no text is so long that Claude Code cuts it', () => {
  const manual = read('docs/mcp.md');
  for (const { name, description, inputSchema } of listTools()) {
    const section = manual.split(`### ${name}\n`)[1].split('\n##')[0];
    for (const argument of Object.keys(inputSchema.properties)) expect(section).toContain(`\`${argument}\``);
    expect(description.length).toBeLessThan(2048);
  }
  expect(INSTRUCTIONS.length).toBeLessThan(2048);
});
