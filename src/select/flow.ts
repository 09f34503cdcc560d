// Keeps the rest of a flow that is mostly kept. A flow is what an author writes in an editor: unnamed paragraphs, lists
// and tables in one element. Widgets come in named wrappers.
import type { Block, Container } from '../model/document.ts';
import { isProseAt, linkShare } from '../model/structure.ts';
import type { Verdict } from './verdict.ts';

const FLOW_TAGS = new Set(
  'p ul ol li dl dt dd table thead tbody tfoot tr blockquote address pre h2 h3 h4 h5 h6 a b strong i em span font code'.split(
    ' ',
  ),
);
const MIN_FLOW_PROSE = 40;
const MIN_KEPT_SHARE = 0.6;
/** Below these, the model has recognised something in the words: a plea to subscribe, a list of other stories. */
const MIN_SCORES = { row: 0.05, listed: 0.15, paragraph: 0.22, link: 0.33 };
const INTRODUCES = /[:：]$/;

/** The element whose flow the block is part of. The block's own element may be styled, as editors do. */
export function holderOf({ container }: Block): Container {
  let element = container;
  while (element.parent && FLOW_TAGS.has(element.tag)) {
    if (
      element.className &&
      element !== container &&
      !element.className.startsWith('wp-block') &&
      element.tag !== 'table'
    )
      break;
    element = element.parent;
  }
  return element;
}

interface Flow {
  words: number;
  keptWords: number;
  keptProse: number;
  start: number;
}

export function keepFlows({ survey, kept, scores }: Verdict): void {
  const { blocks, words, originals } = survey;
  const flows = new Map<Container, Flow>();
  const flowOf: (Flow | undefined)[] = [];
  for (let at = kept.indexOf(1); at >= 0 && at < blocks.length; at++) {
    if (!kept[at] && scores[at] < MIN_SCORES.row) continue;
    const holder = holderOf(blocks[at]);
    const flow = flows.get(holder) ?? { words: 0, keptWords: 0, keptProse: 0, start: blocks.length };
    flows.set(holder, flow);
    flowOf[at] = flow;
    flow.words += words[at];
    if (!kept[at]) continue;
    flow.keptWords += words[at];
    if (!isProseAt(survey, at)) continue;
    flow.keptProse += words[at];
    flow.start = Math.min(flow.start, at);
  }
  let isIntroduced = false;
  for (let at = 1; at < blocks.length; at++) {
    const flow = flowOf[at];
    const { group, kind } = blocks[at];
    isIntroduced =
      kept[at - 1] === 1 &&
      group !== undefined &&
      (isIntroduced || (isProseAt(survey, at - 1) && INTRODUCES.test(blocks[at - 1].text.slice(-1))));
    if (kept[at] || !flow || at < flow.start || kind === 'heading') continue;
    if (flow.keptProse < MIN_FLOW_PROSE || flow.keptWords < MIN_KEPT_SHARE * flow.words) continue;
    const isLink = linkShare(survey, at) > 0.5;
    const floor = MIN_SCORES[kind === 'row' ? 'row' : isLink ? 'link' : group ? 'listed' : 'paragraph'];
    if (isIntroduced || (scores[at] > floor && (group || originals[at] === at))) kept[at] = 1;
  }
}
