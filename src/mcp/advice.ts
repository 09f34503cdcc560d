// Rewords the library's advice for a model, which can set a tool's arguments and nothing else.

/** Advice that only the server's operator can follow, and what to ask them for. */
const FOR_THE_OPERATOR: [advice: RegExp, request: string][] = [
  [/, or --render[^.]*| ?[A-Z][^.,]*--render[^.]*\./, 'start it with --render, which runs scripts'],
  [/, or read it without rendering| ?Read it without rendering\./, 'start it without --render'],
  [/,? or raise the timeout| ?Raise the timeout\./, 'start it with a longer --timeout'],
  [/ ?If you have a login, pass it as a header; otherwise use another source\./, 'put a login in its --headers-file'],
  [/ and the proxy variables| ?(?:Put it in|Check) the proxy variables?\./, 'check its proxy variables'],
  [/ ?To trust [^.]*NODE_EXTRA_CA_CERTS\.| ?For a private [^.]*NODE_EXTRA_CA_CERTS\./, 'set NODE_EXTRA_CA_CERTS'],
  [/ ?[A-Z][^.]*CTXSIEVE_BROWSER[^.]*\.| ?Install it beside[^.]*\./, 'set up its browser'],
];

/** What the library and the CLI call things that are arguments here. */
const ARGUMENTS: [name: RegExp, argument: string][] = [
  [/--all \(keep: 'all'\)/, 'keep: "all"'],
  [/the charset option(?: \(--charset\))?/, 'charset'],
  [/the chunk budget/, 'maxTokens and maxChars'],
  [/ \(allow\w+ in the library\)/g, ''],
];

export function forCaller(detail: string): string {
  const text = ARGUMENTS.reduce((worded, [name, argument]) => worded.replace(name, argument), detail);
  const [advice, request] = FOR_THE_OPERATOR.find(([pattern]) => pattern.test(text)) ?? [];
  return advice ? `${text.replace(advice, '')} Ask whoever runs this server to ${request}.` : text;
}
