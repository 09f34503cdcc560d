// Drops the query parameters that only tell a site where its visitor came from.

const TRACKING =
  /^(?:(?:utm|mtm|hsa)_\w+|pk_(?:campaign|kwd|source|medium|content)|(?:fb|g|d|y|tw|tt)clid|msclkid|[gw]braid|gclsrc|gad_source|srsltid|igsh(?:id)?|li_fat_id|mc_[ce]id|mkt_tok|_hs(?:enc|mi)|_gl|_ga|oly_(?:anon|enc)_id|vero_id)$/i;

/** The other parameters keep their spelling, since a signature may cover it. */
export function withoutTracking(url: URL): URL {
  const parameters = url.search.slice(1).split('&');
  const kept = parameters.filter((parameter) => !TRACKING.test(parameter.split('=', 1)[0]));
  if (kept.length === parameters.length) return url;
  const copy = new URL(url);
  copy.search = kept.join('&');
  return copy;
}
