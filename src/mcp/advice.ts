// Rewords the library's advice for a model, which can set a tool's arguments and nothing else.
// Phrases are matched whole, since a detail may also quote a query, a heading or a site.
import type { Warning } from '../index.ts';

/** What to ask the server's operator for, and the phrases that this replaces. */
export const FOR_THE_OPERATOR: Record<string, string[]> = {
  'start it with --render, which runs scripts': [
    ', or --render if scripts add more',
    'Run it in a browser with --render (the render option).',
    'Use --render (the render option) for what a visitor sees.',
  ],
  'start it without --render': [', or read it without rendering', 'Read it without rendering.'],
  'start it with a longer --timeout': [', or raise the timeout', 'Raise the timeout.'],
  'put a login in its --headers-file, or start it with a longer --timeout': [
    'It may need a login or a longer timeout.',
  ],
  'put a login in its --headers-file': ['Pass your login in a header.'],
  'put a login in its --headers-file, or use another source': [
    'If you have a login, pass it as a header; otherwise use another source.',
    'Pass your login in a header, or use another source.',
  ],
  'send no Range header': ['Ask without a Range header.'],
  'check its proxy variables': [
    ' and the proxy variables',
    'Check the proxy variables',
    'Put it in the proxy variable.',
    'Set it to an http, https or socks5 URL, or unset it.',
  ],
  'set NODE_EXTRA_CA_CERTS, if the issuer is to be trusted': [
    'To trust it, set NODE_EXTRA_CA_CERTS',
    'To trust the issuer, set NODE_EXTRA_CA_CERTS',
    'For a private authority, set NODE_EXTRA_CA_CERTS',
  ],
  'set up its browser': [
    'Install it beside ctxsieve: npm install playwright-core (with -g if ctxsieve is global).',
    'Install Chrome or Chromium, or set CTXSIEVE_BROWSER to its path.',
    'Check that it runs, or name another in CTXSIEVE_BROWSER.',
    'Its sandbox does not work here: enable it, or inside a container set CTXSIEVE_BROWSER_SANDBOX=off.',
  ],
};

/** The library's and the CLI's terms, and what the tools say for them. */
export const IN_TOOL_TERMS: Record<string, string> = {
  "--all (keep: 'all')": 'keep: "all"',
  'set the charset option': 'set charset',
  'Raise the chunk budget': 'Raise maxTokens and maxChars',
  'Check the URL and any headers': 'Check the URL',
  ' (allowAddresses in the library)': '',
  ' for the MCP server (allowPrivate in the library)': '',
};

export function forCaller({ code, detail }: Warning): Warning {
  let text = detail;
  for (const [term, ours] of Object.entries(IN_TOOL_TERMS)) text = text.replace(term, ours);
  for (const [request, phrases] of Object.entries(FOR_THE_OPERATOR)) {
    const phrase = phrases.find((each) => text.includes(each));
    if (phrase) text = `${without(text, phrase)} Ask whoever runs this server to ${request}.`;
  }
  return { code, detail: text };
}

/** A whole sentence goes with its full stop, and the space before it. */
function without(text: string, phrase: string): string {
  const [before, ...rest] = text.split(phrase);
  const after = rest.join('');
  return /^[A-Z]/.test(phrase) ? before.trimEnd() + after.replace(/^\./, '') : before + after;
}
