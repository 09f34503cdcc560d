// Where a link of the page leads.

/** An absolute URL without user info, or the target as written if there is no base; undefined if it leads nowhere. */
export function resolveLink(href: string | undefined, baseUrl: string | undefined): string | undefined {
  const target = href?.trim();
  if (!target || target === '#') return undefined;
  const url = URL.parse(target, baseUrl);
  if (!url) return /^[\w+.-]*:|@/.test(target.replace(/\s/g, '')) ? undefined : target;
  if (/^(?:javascript|data|vbscript|blob|about):/.test(url.protocol)) return undefined;
  if (url.username || url.password) url.username = url.password = '';
  return url.href;
}
