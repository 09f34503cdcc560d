// What a reply's status and headers mean for the call.
import { ADVICE } from '../model/advice.ts';
import { Failure } from '../model/warnings.ts';
import { explanationIn } from './explanation.ts';
import { isSuccess, type Reply } from './transport.ts';

const REDIRECTS = [301, 302, 303, 307, 308];
const TEMPORARY = [429, 502, 503, 504];
const DEFAULT_PAUSE_MS = 500;

const BLOCKS: Record<number, string> = {
  401: `asks for a login. ${ADVICE.loginOrElsewhere}`,
  402: `asks for payment. ${ADVICE.loginOrElsewhere}`,
  403: `refuses access. ${ADVICE.loginOrElsewhere}`,
  405: 'refuses to serve this URL. Use another source.',
  407: `is behind a proxy that asks for a login. ${ADVICE.proxyLogin}`,
  418: 'turns programs away. Use another source.',
  429: 'limits the rate of requests. Try again later.',
  451: 'withholds the page for legal reasons. Use another source.',
  503: 'is unavailable, or turns programs away. Try again later.',
  999: 'turns programs away. Use another source.',
};

export const isRedirect = ({ status, headers }: Reply): boolean =>
  REDIRECTS.includes(status) && Boolean(headers.location);

/** Cloudflare, AWS WAF and Vercel mark their bot checks, and not all of them with an error status. */
export const isChallenge = ({ headers }: Reply): boolean =>
  ['cf-mitigated', 'x-amzn-waf-action', 'x-vercel-mitigated'].some((name) =>
    /challenge|captcha/i.test(headers[name] ?? ''),
  );

/** How long to wait before asking again; infinite if that would not help. */
export function retryPauseMs(reply: Reply): number {
  if (!TEMPORARY.includes(reply.status) || isChallenge(reply)) return Number.POSITIVE_INFINITY;
  return retryAfterMs(reply) ?? DEFAULT_PAUSE_MS;
}

function retryAfterMs({ headers }: Reply): number | undefined {
  const value = headers['retry-after']?.trim() ?? '';
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000;
  // Counting from the server's own clock cancels any skew.
  const wait = Date.parse(value) - (Date.parse(headers.date ?? '') || Date.now());
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** Throws unless the reply is the page itself, and all of it. */
export function checkStatus(reply: Reply, { host }: URL): void {
  const { status } = reply;
  const fail = (code: Failure['code'], what: string): never => {
    const wait = retryAfterMs(reply);
    const advice = wait ? ` It asks for a wait of ${Math.ceil(wait / 1000)} s.` : '';
    const words = status >= 400 && status !== 404 && !isChallenge(reply) ? explanationIn(reply) : '';
    throw new Failure(
      code,
      `HTTP ${status}: ${host} ${what}${advice}${words && ` The site says: ${JSON.stringify(words)}`}`,
      { status },
    );
  };
  if (isChallenge(reply)) fail('blocked', 'answered with a bot check, which is not bypassed. Use another source.');
  if (BLOCKS[status]) fail('blocked', BLOCKS[status]);
  if (isRedirect(reply)) fail('fetch-failed', 'redirects too many times, or in a loop. The page may need a login.');
  if (status === 206) fail('fetch-failed', `sent only part of the page. ${ADVICE.noRange}`);
  if (status === 404 || status === 410) fail('http-error', 'has no such page. Check the URL.');
  if (status >= 500) fail('http-error', 'failed to serve the page. Try again later.');
  if (!isSuccess(status)) fail('http-error', `did not serve the page. ${ADVICE.checkHeaders}`);
}
