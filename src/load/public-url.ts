// Takes the private parts out of a URL.

/** The URL as it may be shown or stored: without user info or fragment. Undefined if it is not an absolute URL. */
export function publicUrl(url: string | URL | undefined): string | undefined {
  const copy = url ? URL.parse(String(url)) : null;
  if (!copy) return undefined;
  copy.username = copy.password = copy.hash = '';
  return copy.href;
}
