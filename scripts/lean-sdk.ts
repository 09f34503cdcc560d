// Leaves out the parts of the MCP SDK that the server never uses, but would have to load before it can list its tools.
import type { Plugin } from 'rolldown';

const SHIMS = '@modelcontextprotocol/server/_shims';
/** Ajv is a third of the SDK, and checks only a client's answers to forms. The server sends none. */
const SHIMS_WITHOUT_AJV = 'export const { process } = globalThis; export class DefaultJsonSchemaValidator {}';
const SCHEMA_FILES = /@modelcontextprotocol[\\/]core[\\/]dist[\\/](?:schemas|auth)-[^\\/]+\.mjs$/;

export const leanSdk: Plugin = {
  name: 'lean-mcp-sdk',
  resolveId: (id) => (id === SHIMS ? `\0${SHIMS}` : null),
  load: (id) => (id === `\0${SHIMS}` ? SHIMS_WITHOUT_AJV : null),
  // Building a schema has no side effect. Told so, the bundler drops those that nothing uses.
  transform(code, id) {
    if (!SCHEMA_FILES.test(id)) return null;
    const values = this.parse(code).body.flatMap((node) =>
      node.type === 'VariableDeclaration' ? node.declarations.flatMap(({ init }) => init ?? []) : [],
    );
    return values.reduceRight(
      (text, { start, end }) =>
        `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
      code,
    );
  },
};
