// The report of `ctxsieve inspect`: one HTML file with no script, that loads nothing.
import type { BlockVerdict, Item, Metadata, Result } from '../index.ts';
import { billOf, withCommas } from '../runtime/bill.ts';

const STYLE = `
:root { color-scheme: light dark; --kept: #1a7f37; --dropped: #b35900; --faint: #8884; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; margin-bottom: 0; overflow-wrap: anywhere; }
dl { display: flex; flex-wrap: wrap; gap: .5rem 2rem; padding: 1rem; border: 1px solid var(--faint); border-radius: 6px; }
dt, .note, th { font-size: .8rem; opacity: .75; }
dd { margin: 0; font-size: 1.15rem; font-variant-numeric: tabular-nums; }
label { margin-right: 1.5rem; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th, td { padding: .3rem .5rem; text-align: left; vertical-align: top; border-top: 1px solid var(--faint); overflow-wrap: anywhere; }
tr > :nth-child(-n + 2) { width: 5.5rem; } tr > :nth-child(4) { width: 15rem; }
main, #items { margin: 1rem 0; }
summary { padding: .3rem .5rem; cursor: pointer; }
meter { width: 2.5rem; }
.kept td:first-child { border-left: 4px solid var(--kept); }
.kept { background: #1a7f3712; }
.dropped td:first-child { border-left: 4px solid var(--dropped); }
.dropped .text { opacity: .65; }
.text { white-space: pre-wrap; }
.heading .text { font-weight: 700; }
.code .text, .row .text { font-family: ui-monospace, monospace; font-size: .85rem; }
#kept:not(:checked) ~ main .kept, #dropped:not(:checked) ~ main .dropped { display: none; }`;

const asText = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const MAX_UNFOLDED = 3;

const isKept = ({ reason }: BlockVerdict): boolean => reason === undefined;

function blockRow({ id, kind, text, score, reason }: BlockVerdict): string {
  const shown = score.toFixed(2);
  return (
    `<tr class="${reason === undefined ? 'kept' : 'dropped'} ${kind}"><td class="note">${id} ${kind}</td>` +
    `<td class="note"><meter value="${shown}"></meter> ${shown}</td><td class="text" dir="auto">${asText(text)}</td>` +
    `<td class="note">${asText(reason ?? 'kept')}</td></tr>`
  );
}

/** A long run of dropped blocks is folded, so that the report opens on what was kept. */
function blockRows(blocks: BlockVerdict[]): string {
  const runs: BlockVerdict[][] = [];
  for (const [at, block] of blocks.entries()) {
    if (at > 0 && isKept(block) === isKept(blocks[at - 1])) runs[runs.length - 1].push(block);
    else runs.push([block]);
  }
  return runs
    .map((run) => {
      const rows = run.map(blockRow).join('\n');
      if (isKept(run[0]) || run.length <= MAX_UNFOLDED) return `<table>${rows}</table>`;
      const summary = `${withCommas(run.length)} dropped blocks, from “${asText([...run[0].text.slice(0, 120)].slice(0, 60).join(''))}”`;
      return `<details class="dropped"><summary class="note">${summary}</summary><table>${rows}</table></details>`;
    })
    .join('\n');
}

function itemTable(items: Item[] = []): string {
  if (items.length === 0) return '';
  const rows = items.map(({ kind, name, price, author, date, url, blocks }) => {
    const details = [price && `${price.value} ${price.unit}`, author, date].filter(Boolean).join(', ');
    const cells = [blocks[0] ?? '', kind, [name, url].filter(Boolean).join('\n'), details];
    return `<tr>${cells.map((cell) => `<td class="text" dir="auto">${asText(cell)}</td>`).join('')}</tr>`;
  });
  return `<details id="items"><summary>${withCommas(items.length)} items</summary><table>${rows.join('\n')}</table></details>`;
}

function bill({ usage, state }: Result): string {
  const entries = {
    'Raw tokens': `${usage.rawTokensEstimated ? 'about ' : ''}${withCommas(usage.rawTokens)}`,
    'Clean tokens': withCommas(usage.cleanTokens),
    'Final tokens': withCommas(usage.finalTokens),
    Saved: `${billOf(usage).reduction_percent.toFixed(1)}%`,
    Chunks: withCommas(usage.chunks),
    Facts: withCommas(state.facts.length),
    Type: state.pageType,
    Author: state.author,
    Published: state.publishedAt,
  };
  return Object.entries(entries)
    .map(([name, value]) => (value ? `<div><dt>${name}</dt><dd>${asText(value)}</dd></div>` : ''))
    .join('');
}

export function inspectionPage(metadata: Metadata, blocks: BlockVerdict[], result: Result): string {
  const title = asText(metadata.title ?? 'Untitled page');
  const kept = blocks.filter(isKept).length;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>ctxsieve: ${title}</title>
<style>${STYLE}</style>
<h1 dir="auto">${title}</h1>
<p class="note">${asText(result.source.url ?? '')}</p>
<dl>${bill(result)}</dl>
${result.warnings.map(({ code, detail }) => `<p><strong>${code}</strong>: ${asText(detail)}</p>`).join('\n')}
${itemTable(result.state.items)}
<input type="checkbox" id="kept" checked> <label for="kept">${withCommas(kept)} kept</label>
<input type="checkbox" id="dropped" checked> <label for="dropped">${withCommas(blocks.length - kept)} dropped</label>
<main>
<table><tr><th>Block</th><th>Score</th><th>Text</th><th>Verdict</th></tr></table>
${blockRows(blocks)}
</main>
</html>
`;
}
