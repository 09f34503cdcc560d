// Parses one rule of a style sheet.
import { parse as parseSelectors, type Selector as Token } from 'css-what';
import { type Declaration, declarationsIn } from './declarations.ts';
import { alwaysHolds, type WrittenRule } from './sheet-index.ts';

/** One part of a selector, such as `p.note`. */
export interface Compound {
  tag: string;
  id: string;
  classes: string[];
  /** The part before it must match the parent, and not just any ancestor. */
  isChild: boolean;
}

export interface Rule {
  /** The element itself first, then its ancestors. */
  compounds: Compound[];
  /** It holds only on some screens, in some state, or by a test that is not made here. */
  isConditional: boolean;
  scope: string;
  /** Specificity, then order. */
  rank: number;
  declarations: Declaration[];
}

const PROPERTY =
  /^(?:display|visibility|opacity|transition|animation(?:-name)?|clip(?:-path)?|position|left|top|right|bottom|text-indent|margin-(?:left|top)|font-(?:size|family)|color|(?:-webkit-)?background-clip|text-decoration(?:-line)?|vertical-align|white-space|list-style(?:-type)?)$/;
const STATE_CLASS = /(?:^|[-_])(?:open(?:ed)?|closed|(?:in)?active|collapsed|expanded|selected|loading|loaded|js)$/i;

/** css-what recurses at each bracket, and V8 aborts the process if it compiles a regular expression on a full stack. */
const MAX_BRACKETS = 1000;

const createCompound = (): Compound => ({ tag: '', id: '', classes: [], isChild: false });

function ruleFor(tokens: Token[], written: WrittenRule, own: Declaration[], all: Declaration[]): Rule {
  const compounds = [createCompound()];
  let declarations = own;
  let isConditional = !alwaysHolds(written);
  let specificity = written.scope ? 100 : 0;
  for (const token of tokens) {
    const compound = compounds[0];
    if (token.type === 'tag') {
      compound.tag = token.name.toLowerCase();
      // Pages hide their custom elements until a script has defined them.
      isConditional ||= compound.tag.includes('-') && token === tokens.at(-1);
      specificity += 1;
    } else if (token.type === 'attribute' && token.name === 'class' && token.action === 'element') {
      compound.classes.push(token.value);
      isConditional ||= STATE_CLASS.test(token.value);
      specificity += 100;
    } else if (token.type === 'attribute' && token.name === 'id' && token.action === 'equals') {
      compound.id = token.value;
      specificity += 10_000;
    } else if (token.type === 'pseudo-element') {
      // What is drawn before an item says nothing of the item itself, except how it is numbered.
      declarations = all.filter(({ name, value }) => name === 'content' && value.includes('counter'));
    } else if (token.type === 'descendant' || token.type === 'child') {
      compounds.unshift({ ...createCompound(), isChild: token.type === 'child' });
    } else if (token.type !== 'universal') {
      isConditional = true;
      if (token.type === 'adjacent' || token.type === 'sibling') compounds.unshift(createCompound());
    }
  }
  return { compounds, isConditional, scope: written.scope, rank: specificity * 1e7 + written.order, declarations };
}

/** One rule for each selector of the list. A browser too drops a rule whose selector it cannot read. */
export function parseRule(written: WrittenRule): Rule[] {
  if (written.selectors.split('(').length > MAX_BRACKETS) return [];
  const declarations = declarationsIn(written.body);
  const own = declarations.filter(({ name }) => PROPERTY.test(name));
  try {
    return parseSelectors(written.selectors).map((tokens) => ruleFor(tokens, written, own, declarations));
  } catch {
    return [];
  }
}
