// A site on the web.
import { parseWebUrl } from '../load/follow.ts';
import { publicUrl } from '../load/public-url.ts';
import type { Settings } from '../model/options.ts';
import { SITE_LIMITS } from '../model/site.ts';
import { Failure } from '../model/warnings.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { Gaps } from './gaps.ts';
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
    parse: (source) => visitOf(source, settings, deadline),
    bytesOf: bytesOfVisit,
  };
  const whole = ({ value, isCut }: { value: Visit; isCut?: boolean }): Visit => {
    if (isCut) gaps.add(`Only the first ${page.keepBytes / 1e6} MB of ${value.url} were read.`);
    return value;
  };

  const entrance = await Requests.to(asked, settings, deadline, gaps);
  const start = whole(await entrance.get(asked, page));
  const arrived = new URL(start.url);
  const requests = await entrance.movedTo(arrived);
  const robots = await requests.robots();
  const scope = new Scope(asked, arrived, start.links.pages);
  return {
    start,
    gaps,
    lists: (purpose) => listsOf({ start, scope, requests, gaps, sitemaps: robots.sitemaps }, purpose),
    own: (url) => scope.inside(url),
    keyOf: pageKey,
    allows: (url) => robots.allows(url),
    async visit(url) {
      const admit = (step: URL): void => {
        const isRedirect = publicUrl(step) !== url;
        if (isRedirect && (step.origin !== arrived.origin || !scope.inside(step.href) || isAction(step)))
          throw new Failure('address-refused', 'It redirects away from the pages of the site.');
      };
      return whole(await requests.get(new URL(url), page, admit));
    },
  };
}
