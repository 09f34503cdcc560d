// What a file's name or content type says that it is.
import type { Source } from '../model/input.ts';

/** Each language, as a code fence names it, with its extensions and file names. Unlike `text`, `plain` is never markup. */
const LANGUAGES: Record<string, string> = {
  html: 'html htm xhtml shtml',
  markdown: 'md mdx markdown mdown mkd rmd qmd',
  text: 'txt text',
  plain: 'log out rst adoc asciidoc org srt vtt',
  csv: 'csv tsv',
  json: 'json jsonl jsonc ndjson geojson webmanifest har',
  notebook: 'ipynb',
  xml: 'xml rss atom rdf svg xsd xsl xslt plist csproj',
  mime: 'eml mht mhtml',
  yaml: 'yaml yml',
  asm: 'asm',
  asp: 'asp aspx jsp',
  astro: 'astro',
  batch: 'bat cmd',
  c: 'c h',
  clojure: 'clj cljs cljc edn',
  cmake: 'cmake cmakelists.txt',
  cpp: 'cpp cc cxx hpp hh hxx cu ino',
  csharp: 'cs',
  css: 'css scss sass less',
  dart: 'dart',
  diff: 'diff patch',
  dockerfile: 'dockerfile containerfile',
  elixir: 'ex exs',
  elm: 'elm',
  erlang: 'erl hrl',
  fortran: 'f90 f95',
  fsharp: 'fs fsx',
  go: 'go',
  graphql: 'graphql gql',
  groovy: 'groovy gradle jenkinsfile',
  haskell: 'hs',
  hcl: 'tf tfvars hcl',
  ini: 'ini cfg conf properties env service editorconfig gitconfig gitignore npmrc requirements.txt',
  java: 'java',
  js: 'js mjs cjs',
  jsx: 'jsx',
  julia: 'jl',
  kotlin: 'kt kts',
  latex: 'tex sty cls bib',
  lisp: 'lisp el scm rkt',
  lua: 'lua',
  make: 'mk makefile gnumakefile justfile',
  nim: 'nim',
  nix: 'nix',
  objc: 'm mm',
  ocaml: 'ml mli',
  perl: 'pl pm',
  php: 'php phtml',
  powershell: 'ps1 psm1',
  protobuf: 'proto',
  python: 'py pyi pyw pyx bzl',
  r: 'r',
  ruby: 'rb rake gemspec gemfile rakefile vagrantfile',
  rust: 'rs',
  scala: 'scala sbt',
  sh: 'sh bash zsh ksh fish bashrc zshrc envrc',
  solidity: 'sol',
  sql: 'sql',
  svelte: 'svelte',
  swift: 'swift',
  template: 'erb ejs hbs mustache j2 jinja jinja2 njk twig liquid tmpl tpl cshtml razor',
  toml: 'toml',
  ts: 'ts mts cts',
  tsx: 'tsx',
  vb: 'vb vbs',
  verilog: 'sv',
  vim: 'vim vimrc',
  vue: 'vue',
  zig: 'zig',
};

/** Subtypes, without `x-`, that are neither a language nor an extension above. */
const SUBTYPES: Record<string, string> = {
  'tab-separated-values': 'csv',
  'ipynb+json': 'notebook',
  rfc822: 'mime',
  mimearchive: 'mime',
  javascript: 'js',
  ecmascript: 'js',
  typescript: 'ts',
  shellscript: 'sh',
  'httpd-php': 'php',
  'script.python': 'python',
  'java-source': 'java',
  csrc: 'c',
  chdr: 'c',
  'c++src': 'cpp',
};

const BY_NAME = new Map(
  Object.entries(LANGUAGES).flatMap(([type, names]) => names.split(' ').map((name) => [name, type] as const)),
);

/** The language that a word such as `py`, `bash` or `python` stands for. */
export const typeNamed = (word: string): string | undefined =>
  Object.hasOwn(LANGUAGES, word) ? word : BY_NAME.get(word);

function typeOfContent(contentType: string): string | undefined {
  const subtype = /^[^;/]*\/(?:x-)?([^;\s]+)/.exec(contentType.toLowerCase())?.[1] ?? '';
  if (Object.hasOwn(SUBTYPES, subtype)) return SUBTYPES[subtype];
  if (subtype === 'plain') return undefined;
  return typeNamed(subtype) ?? /html|markdown|json|yaml|xml/.exec(subtype)?.[0];
}

/** A key of the table above; `other` for an extension that is not in it; or nothing, if neither tells. */
export function statedType({ contentType = '', fileName, url }: Omit<Source, 'body'>): string | undefined {
  const served = typeOfContent(contentType);
  // Servers label a notebook as JSON.
  if (served && served !== 'json') return served;
  const path = fileName ?? (url && URL.canParse(url) ? new URL(url).pathname : '');
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  const extension = /\.([a-z]\w*)(?:\.\d+)?$/.exec(name)?.[1];
  const isKnownName = /file$|\./.test(name) && BY_NAME.has(name);
  const named = BY_NAME.get(isKnownName ? name : (extension ?? ''));
  if (served) return named === 'notebook' ? named : served;
  if (named) return named;
  if (extension) return 'other';
  return /^text\/plain/i.test(contentType) ? 'text' : undefined;
}
