// The cookies of one call. Some sites set one and redirect until it comes back, often by way of a sign-on host.
import type { CookieJar } from 'tough-cookie';

export class Cookies {
  private jar: CookieJar | undefined;

  async keep(fields: string[], url: URL): Promise<void> {
    if (fields.length === 0) return;
    this.jar ??= new (await import('tough-cookie')).CookieJar(undefined, { looseMode: true });
    for (const field of fields) this.jar.setCookieSync(field, url.href, { ignoreError: true });
  }

  headerFor(url: URL): string {
    return this.jar?.getCookieStringSync(url.href) ?? '';
  }

  /** As `Set-Cookie` fields, for a browser that takes over the page. */
  fieldsFor(url: URL): string[] {
    return this.jar?.getSetCookieStringsSync(url.href, { allPaths: true }) ?? [];
  }
}
