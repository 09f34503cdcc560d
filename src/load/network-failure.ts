// Names the cause of a failed connection.
import { ADVICE } from '../model/advice.ts';
import { Failure } from '../model/warnings.ts';

/** A failure that a second attempt may not meet. */
export class TransientFailure extends Failure {}

export const MALFORMED_HEADER =
  'its reply has a malformed header, which only the site can mend. Download the page another way.';

const DROPPED = /^(ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/;

const CAUSES: [RegExp, string][] = [
  [DROPPED, 'the connection closed before the reply was complete. Try again later.'],
  [/^(ENOTFOUND|EAI_)/, 'the name was not found. Check the URL and the network.'],
  [/^ECONNREFUSED/, 'the connection was refused. Check the URL, and that the server or proxy is running.'],
  [/TIMEDOUT|TIMEOUT|UNREACH/, `no connection could be made. ${ADVICE.checkProxy}`],
  [/CERT_HAS_EXPIRED/, "its certificate has expired, which only the site can mend. Check this computer's clock too."],
  [/CERT_NOT_YET_VALID/, "its certificate is not valid yet. Check this computer's clock."],
  [/CERT_ALTNAME/, "its certificate is for another name. Check the URL's host, with and without www."],
  [/SELF_SIGNED/, `its certificate is self-signed, or from an unknown authority. ${ADVICE.trustIssuer}`],
  [
    /LEAF_SIGNATURE|GET_ISSUER_CERT/,
    `its certificate chain is incomplete: the issuer's certificate is neither sent nor known here. A browser would fetch a missing one. ${ADVICE.trustIssuer}`,
  ],
  [/CERT|SIGNATURE/, `its certificate is not trusted. ${ADVICE.trustIssuer}`],
  [/SSL|TLS|EPROTO/, 'no TLS connection could be agreed. Check that the port serves https.'],
  [/^(Z_|ERR__ERROR|ERR_BROTLI)/, 'its compressed body is cut off or damaged. Try again later.'],
  [/SOCKS/, `the SOCKS proxy did not make the connection. ${ADVICE.checkProxy}`],
  [/OVERFLOW/, 'the headers of its reply are too large. Use another source.'],
  [/^(?:HPE_|HTTPParser).*(?:header|content-length|transfer-encoding)/i, MALFORMED_HEADER],
  [/^HPE_|HTTPParser/, 'the reply is cut off, or is not HTTP. Check the URL and its port.'],
];

/** Puts a socket, TLS, parser or zlib error into words. */
export function networkFailure(url: URL, error: unknown): Failure {
  const { name, code = name, message } = error as NodeJS.ErrnoException;
  const cause =
    CAUSES.find(([pattern]) => pattern.test(/^HPE_|HTTPParser/.test(code) ? `${code} ${message}` : code))?.[1] ??
    `${message}. ${ADVICE.checkProxy}`;
  const Kind = DROPPED.test(code) ? TransientFailure : Failure;
  return new Kind('fetch-failed', `Could not fetch from ${url.host} (${code}): ${cause}`);
}
