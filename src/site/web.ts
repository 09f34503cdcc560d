// A site on the web.
import { parseWebUrl } from '../load/web-url.ts';
import type { Settings } from '../model/options.ts';
import { SITE_LIMITS } from '../model/site.ts';
import { Failure } from '../model/warnings.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { Gaps, LeadsAway } from './gaps.ts';
import { isAction } from './link-kinds.ts';
import { listsOf } from './lists.ts';
import { type Kind, Requests } from './requests.ts';
import { pageKey, Scope } from './scope.ts';
import { bytesOfVisit, type Site, type Visit, visitOf } from './site.ts';

export async function openWebSite(text: string, settings: Settings, deadline: Deadline): Promise<Site> {
  const asked = parseWebUrl(text);
  const gaps = new Gaps(deadline);
  const page: Kind<Visit> = {
    name: 'page',
    keepBytes: SITE_LIMITS.pageBytes,
    isPage: true,
    async parse(source, _, twinOf) {
      const visit = await visitOf(source, settings, deadline);
      const twin = visit.content instanceof Failure && visit.content.code === 'empty-without-js' && (await twinOf());
      return twin ? visitOf({ ...twin, url: source.url }, settings, deadline) : visit;
    },
    bytesOf: bytesOfVisit,
  };
  const notingCut = ({ value, isCut }: { value: Visit; isCut?: boolean }): Visit => {
    if (isCut) gaps.add(`Only the first ${page.keepBytes / 1e6} MB of ${value.url} were read.`);
    return value;
  };

  const entrance = await Requests.to(asked, settings, deadline, gaps);
  const start = notingCut(await entrance.get(asked, page));
  const arrived = new URL(start.url);
  const requests = await entrance.movedTo(arrived);
  const robots = await requests.robots();
  const scope = new Scope(asked, arrived, start.links.pages);
  const isSlow = robots.crawlDelayMs * SITE_LIMITS.pages > settings.timeoutMs;
  return {
    start,
    root: scope.folder.pathname,
    gaps,
    lists: (purpose) => listsOf({ start, scope, requests, gaps, sitemaps: robots.sitemaps, isSlow }, purpose),
    own: (url) => scope.inside(url),
    keyOf: pageKey,
    allows(url) {
      try {
        return robots.allows(url);
      } catch {
        // It is too long to check.
        return false;
      }
    },
    async visit(url) {
      const target = new URL(url);
      const admit = (step: URL): void => {
        const isOther = pageKey(step) !== pageKey(target);
        if (step.origin !== arrived.origin || (isOther && (!scope.inside(step.href) || isAction(step))))
          throw new LeadsAway();
      };
      return notingCut(await requests.get(target, page, admit));
    },
  };
}
