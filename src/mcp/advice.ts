// The library's advice, as it is given to a model, which can set a tool's arguments and nothing else.
import { ADVICE, type Warning } from '../index.ts';

const ask = (request: string): string => `Ask whoever runs this server to ${request}.`;

const RENDER = ask('start it with --render, which runs scripts');
const TIMEOUT = ask('start it with a longer --timeout');
const PROXY = ask('check its proxy variables');
const BROWSER = ask('set up its browser');

const FOR_A_MODEL: Record<keyof typeof ADVICE, string> = {
  keepAllOrRender: `Use keep: "all" for the rest. Scripts may add more. ${RENDER}`,
  queryOrKeepAll:
    'If what you need is not here, pass a query, which searches the dropped text too, or use keep: "all".',
  charset: 'If it looks garbled, set charset.',
  chunkBudget: 'Raise maxTokens and maxChars to keep blocks whole.',
  render: RENDER,
  renderForVisitor: RENDER,
  noRender: ask('start it without --render'),
  timeout: TIMEOUT,
  retryOrTimeout: `Try again. ${TIMEOUT}`,
  loginOrTimeout: ask('put a login in its --headers-file, or start it with a longer --timeout'),
  login: ask('put a login in its --headers-file'),
  loginOrElsewhere: ask('put a login in its --headers-file, or use another source'),
  checkHeaders: 'Check the URL.',
  noRange: ask('send no Range header'),
  allowInLibrary: 'No argument of a tool can.',
  checkProxy: ask('check its network and proxy variables'),
  proxyLogin: PROXY,
  proxyUrl: PROXY,
  trustIssuer: ask('set NODE_EXTRA_CA_CERTS, if the issuer is to be trusted'),
  installPlaywright: BROWSER,
  installBrowser: BROWSER,
  checkBrowser: BROWSER,
  sandbox: BROWSER,
};

const NAMES = Object.keys(ADVICE) as (keyof typeof ADVICE)[];

export const forCaller = ({ code, detail }: Warning): Warning => ({
  code,
  detail: NAMES.reduce((text, name) => text.replace(ADVICE[name], FOR_A_MODEL[name]), detail),
});
