// The next steps that name an option, a flag or a variable. Not every reader of a warning can set those.

/** Each is one sentence of a warning's `detail`, so that a front end can put its own in its place. */
export const ADVICE = Object.freeze({
  keepAllOrRender: "Use --all (keep: 'all') for the rest, or --render if scripts add more.",
  queryOrKeepAll:
    "If what you need is not here, pass a query, which searches the dropped text too, or use --all (keep: 'all').",
  charset: 'If it looks garbled, set the charset option.',
  chunkBudget: 'Raise the chunk budget to keep blocks whole.',
  render: 'Run it in a browser with --render (the render option).',
  renderForVisitor: 'Use --render (the render option) for what a visitor sees.',
  noRender: 'Read it without rendering.',
  timeout: 'Raise the timeout.',
  retryOrTimeout: 'Try again, or raise the timeout.',
  loginOrTimeout: 'It may need a login or a longer timeout.',
  login: 'Pass your login in a header.',
  loginOrElsewhere: 'Pass your login in a header, or use another source.',
  checkHeaders: 'Check the URL and any headers.',
  noRange: 'Ask without a Range header.',
  allowInLibrary: 'In the library, these are allowAddresses and allowPrivate.',
  checkProxy: 'Check the network and the proxy variables.',
  proxyLogin: 'Put it in the proxy variable.',
  proxyUrl: 'Set it to an http, https or socks5 URL, or unset it.',
  trustIssuer: 'To trust its issuer, set NODE_EXTRA_CA_CERTS.',
  installPlaywright: 'Install it beside ctxsieve: npm install playwright-core (with -g if ctxsieve is global).',
  installBrowser: 'Install Chrome or Chromium, or set CTXSIEVE_BROWSER to its path.',
  checkBrowser: 'Check that it runs, or name another in CTXSIEVE_BROWSER.',
  sandbox: 'Its sandbox does not work here: enable it, or inside a container set CTXSIEVE_BROWSER_SANDBOX=off.',
});
