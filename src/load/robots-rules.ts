// RFC 9309's rules. robots-parser matches them; this file picks our group and gives both sides one spelling.
import robotsParser from 'robots-parser';
import { Failure } from '../model/warnings.ts';
import { PRODUCT_TOKEN } from './identity.ts';
import { openingText } from './page-opening.ts';

export const MAX_ROBOTS_BYTES = 512 * 1024;
/** Matching cannot be interrupted, and takes up to a step per character of the path for each one of a wildcard rule. */
const MAX_MATCHING_STEPS = 3e8;
const ANY_ORIGIN = 'http://site.invalid';

export interface RobotsRules {
  /** The line that disallows the URL, if one does. */
  ruleAgainst(url: URL): string | undefined;
  allows(url: URL): boolean;
  crawlDelayMs: number;
  /** As written, and not checked. */
  sitemaps: string[];
  /** The characters that the rules hold in memory. */
  size: number;
}

// The package's typings declare an ES default export for what is a CommonJS function.
const parse = robotsParser as unknown as (
  url: string,
  text: string,
) => { isAllowed(url: string): boolean | undefined; getMatchingLineNumber(url: string): number };

export function parseRobots(body: string | Uint8Array): RobotsRules {
  const file = leadingText(body);
  const records = ownRecords(file);
  const sitemaps = Array.from(file.matchAll(/^[ \t]*sitemap[ \t]*:[ \t]*(\S+)/gim), ([, url]) => url);
  const written = records.filter(([field]) => field !== 'crawl-delay');
  const rules = written.map(([field, pattern]) => `${field}:${canonical(pattern).replace(/\$(?!$)/g, '%24')}`);
  const text = ['user-agent:*', ...rules].join('\n');
  const matcher = parse(`${ANY_ORIGIN}/robots.txt`, text);
  const stepsPerCharacter = rules.reduce((sum, rule) => sum + (rule.includes('*') ? rule.length : 1), 0);
  const delay = Number(records.findLast(([field]) => field === 'crawl-delay')?.[1]);
  const ruleAgainst = ({ pathname, search }: URL): string | undefined => {
    if (pathname === '/robots.txt') return undefined;
    const path = canonical(pathname + search)
      .replaceAll('*', '%2A')
      .replaceAll('$', '%24');
    if (path.length * stepsPerCharacter > MAX_MATCHING_STEPS) {
      throw new Failure('too-large', "The URL is too long to check against this site's robots.txt. Shorten it.");
    }
    if (matcher.isAllowed(ANY_ORIGIN + path)) return undefined;
    // Lines count from 1, and the first names the agent.
    return `Disallow: ${written[matcher.getMatchingLineNumber(ANY_ORIGIN + path) - 2]?.[1]}`;
  };
  return {
    size: file.length,
    sitemaps,
    crawlDelayMs: Number.isFinite(delay) && delay > 0 ? delay * 1000 : 0,
    ruleAgainst,
    allows: (url) => ruleAgainst(url) === undefined,
  };
}

/** A line that the size limit cuts is left out, since half a rule means something else. */
function leadingText(body: string | Uint8Array): string {
  const text = openingText(body, MAX_ROBOTS_BYTES);
  if (body.length <= MAX_ROBOTS_BYTES) return text;
  return text.slice(0, Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
}

/** The records of the groups that name us, or else of those for `*`. The library would copy each for every agent. */
function ownRecords(text: string): [field: string, value: string][] {
  const groups = new Map<string, [string, string][]>();
  let agents = new Set<string>();
  let afterRecord = false;
  for (const line of text.split(/[\r\n]+/)) {
    const [, name, rest] = /^\s*(user-agent|allow|disallow|crawl-delay)\s*:([^#]*)/i.exec(line) ?? [];
    if (!name) continue;
    const [field, value] = [name.toLowerCase(), rest.trim()];
    if (field === 'user-agent') {
      if (afterRecord) agents = new Set();
      const agent = value.toLowerCase().split(/[\s/]/, 1)[0];
      if (agent === '*' || agent === PRODUCT_TOKEN) agents.add(agent);
      if (agents.has(agent) && !groups.has(agent)) groups.set(agent, []);
    } else {
      for (const agent of agents) groups.get(agent)?.push([field, value]);
    }
    afterRecord = field !== 'user-agent';
  }
  return groups.get(PRODUCT_TOKEN) ?? groups.get('*') ?? [];
}

/** Unreserved characters lose their escapes, and those that a URL may spell either way gain one. */
const canonical = (path: string): string =>
  path.replace(/%([0-9a-f]{2})|[^\w.~!$&()*+,;=:@/?%-]/giu, (match, hex?: string) => {
    if (!hex) return Buffer.from(match).toString('hex').toUpperCase().replace(/../g, '%$&');
    const character = String.fromCharCode(Number.parseInt(hex, 16));
    return /[\w.~-]/.test(character) ? character : match.toUpperCase();
  });
