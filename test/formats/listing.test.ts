// Source code, JSON and YAML: sections, line numbers and paths.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { sieve } from '../../src/index.ts';
import { readPlain } from '../../src/read/plain/reader.ts';
import { Deadline } from '../../src/runtime/deadline.ts';
import { readBytes } from './support.ts';

const sieveFile = (name, text, options = {}) =>
  sieve({ kind: 'bytes', bytes: Buffer.from(text), url: `https://a.test/${name}` }, options);

async function outline(name, text) {
  const { markdown } = await sieveFile(name, text, { view: 'outline' });
  return Array.from(markdown.matchAll(/^( *)- (.*) \{#(.*)\}/gm), ([, indent, key, id]) => `${indent}${key} ${id}`);
}

describe('source code', () => {
  it.each([
    [
      'a.py',
      'import os\n\n@route(\n    "/",\n)\ndef fee(\n    day,\n):\n    """Fee.\nno(code):\n"""\n\nclass Quay:\n    # Opens.\n    def open(self):\n        pass\n',
      ['fee L3-L11', 'Quay L13-L16', '  open L14-L16'],
    ],
    ['a.go', 'func (s *Server) Start() {\n\tq := `\nSELECT a\n`\n}\n\ntype Port int\n', ['Start L1-L5', 'Port L7']],
    [
      'A.java',
      'public class Quay {\n  int fee;\n\n  @Override\n  public List<Berth> find(int a,\n      int b) throws X {\n    go();\n  }\n}\n',
      ['Quay L1-L9', '  find L4-L8'],
    ],
    ['a.c', '/* Finds. */\nstatic struct berth *\nfind(int a)\n{\nout:\n\treturn 0;\n}\n', ['find L1-L7']],
    ['a.ts', 'export const fee = (day) => {\n  return 1;\n};\nif (a) {\n  b();\n}\n', ['fee L1-L3']],
    ['a.sh', 'moor() {\n  cat <<END\nfree(a) {\nEND\n}\n', ['moor L1-L5']],
    ['a.toml', 'name = 1\n\n[tool.tide]\nhigh = 6\n', ['tool.tide L3-L4']],
  ])('lists the definitions of %s', async (name, text, wanted) => expect(await outline(name, text)).toEqual(wanted));

  const CODE = Array.from({ length: 40 }, (_, at) => {
    const steps = Array.from({ length: 12 }, (_, step) => `    total += rate(day, *args, step=${step})\n`).join('');
    return `def fee${at}(day, **kwargs):\n${steps}    return ${at === 21 ? 'surcharge' : 'total'}\n`;
  }).join('\n');

  it('answers a query with the whole definition', async () => {
    const { markdown } = await sieveFile('a.py', CODE, { query: 'surcharge', maxTokens: 300 });
    expect(markdown).toContain(`\`\`\`python L316-L329\n${CODE.split('\n').slice(315, 329).join('\n')}\n\`\`\``);
  });

  it('gives a definition by name, and lines by their numbers', async () => {
    expect((await sieveFile('a.py', CODE, { section: 'fee3' })).markdown).toContain('```python L46-L59\ndef fee3(');
    const { markdown, state } = await sieveFile('a.py', CODE, { section: '#L14-L16' });
    expect(markdown).toContain('```python L14-L16\n    return total\n\ndef fee1(day, **kwargs):\n```');
    expect(state.chunks[0].url).toBe('https://a.test/a.py#L14');
  });

  it('gives the lines that the fragment of a URL names', async () => {
    const fetcher = {
      get: (url) => (url.endsWith('robots.txt') ? { status: 404 } : { status: 200, bytes: Buffer.from(CODE) }),
    };
    const { markdown } = await sieve({ kind: 'url', url: 'https://a.test/a.py#L14' }, { fetcher });
    expect(markdown).toMatch(/\n```python L14\n {4}return total\n```$/);
  });

  it('has no lines past its end', async () => {
    expect((await sieveFile('a.py', CODE, { section: 'L9000' })).warnings[0].code).toBe('section-not-found');
  });

  it('cannot close its own fence', async () => {
    expect((await sieveFile('a.py', 'a = """\n```\n"""')).markdown).toBe('````python\na = """\n```\n"""\n````');
  });
});

describe('data', () => {
  const API = {
    openapi: '3.1.0',
    paths: { '/boats': { get: { summary: 'List' }, post: { summary: 'Add' } } },
    boats: Array.from({ length: 60 }, (_, at) => ({
      name: at === 41 ? 'Puffin' : `Boat ${at}`,
      note: 'n '.repeat(70),
    })),
  };

  describe.each([
    ['a.json', JSON.stringify(API)],
    ['b.json', JSON.stringify(API, null, 2)],
    ['a.yaml', stringify(API)],
  ])('in %s', (name, text) => {
    it('lists the upper keys and the operations', async () => {
      const keys = (await outline(name, text)).map((line) => line.replace(/ \S+$/, ''));
      expect(keys).toEqual(['openapi', 'paths', '  /boats', '    get', '    post', 'boats']);
    });

    it('gives an excerpt its path', async () => {
      const { markdown } = await sieveFile(name, text, { query: 'Puffin', maxTokens: 160 });
      expect(markdown).toMatch(/^```\w+ L\S+ \/boats\/41\n[^`]*Puffin/m);
    });

    it('takes a JSON Pointer as a section', async () => {
      const { markdown } = await sieveFile(name, text, { section: '#/paths/~1boats/post' });
      expect(markdown).toContain('Add');
      expect(markdown).not.toContain('List');
      expect((await sieveFile(name, text, { section: '/paths/nowhere' })).ok).toBe(false);
    });
  });

  it('tells the documents of YAML apart, and keys from text', async () => {
    const text = 'script: |\n  a: no key\n  - no item\nports:\n- 80\n---\n# Web.\n"kind": {a: 1,\n  b: 2}\n';
    expect(await outline('a.yml', text)).toEqual([
      'document 1 L1-L5',
      '  script L1-L3',
      '  ports L4-L5',
      'document 2 L6-L9',
      '  kind L6-L9',
    ]);
  });

  it.each([
    ['cut short', 'a.json', '{"a": [{"b": "tide'],
    ['unbalanced', 'a.json', '{"a": 1}}]],,{"b"}'],
    ['nested without end', 'a.json', `${'[{"a":'.repeat(20_000)}1`],
    ['full of aliases', 'a.yaml', `a: &a [1, 1]\n${'b: &a [*a, *a, *a]\n'.repeat(99)}c: *a`],
    ['a template', 'a.yaml', 'a:\n{{- if .b }}\n\tc: "{{ .d }\n{{- end }}'],
  ])('returns a file that is %s as it is', async (_, name, text) => {
    expect((await sieveFile(name, text)).markdown).toContain(text);
  });
});

it('refuses a file of more blocks than a document may have', () =>
  expect(readBytes('a\n\n'.repeat(300_001))).rejects.toMatchObject({ code: 'too-large' }));

it('keeps every character in exactly one block, at the line that it cites', () => {
  const signs = ['\n', '\n\n', '\n  ', '\n    ', '- ', ': ', ',', '"', '{', '}', '[', ']', '# ', '\n---\n', '|', '"""'];
  const words = ['def a():', 'class B {', 'key', '"key":', 'end', '@x', 'word '.repeat(40), '\ufeff', '\x02'];
  const texts = fc.array(fc.constantFrom(...signs, ...words), { maxLength: 120, size: 'max' });
  return fc.assert(
    fc.asyncProperty(texts, fc.constantFrom('python', 'yaml', 'json', 'toml', 'text'), async (pieces, format) => {
      const text = pieces.join('');
      const { blocks } = await readPlain(text, format, undefined, new Deadline(30_000));
      const squeezed = (each) => each.replace(/\s/g, '');
      expect(squeezed(blocks.map((block) => block.text).join(''))).toBe(squeezed(text));
      for (const { offset, line } of blocks) expect(line).toBe(text.slice(0, offset).split('\n').length);
    }),
    { seed: 1, numRuns: 1500 },
  );
});
