// Works out what a page's own style sheets say of an element. A rule is parsed when an element first needs it.
import type { Container } from '../../../model/document.ts';
import { addTo } from '../../../model/multimap.ts';
import { Failure } from '../../../model/warnings.ts';
import type { Compound, Rule, RuleParser } from './rules.ts';
import type { SheetIndex, WrittenRule } from './sheet-index.ts';

export type Styled = Pick<Container, 'tag' | 'id' | 'className' | 'parent'>;

export interface SheetStyle {
  /** As a `style` attribute would have them. */
  declarations: string;
  /** The sheets hide it, but show it on another screen or in another state. */
  canBeShown: boolean;
}

/** Comparisons of a selector with an element. Large real pages need a thousandth of this. */
const MAX_STEPS = 30_000_000;
const HIDING = new Map([
  ['display', /^none/],
  ['visibility', /^(?:hidden|collapse)/],
  ['opacity', /^0(?:\.0+)?$/],
]);
/** The properties that still count where the sheets are not asked what is hidden. */
const WORDING = /^(?:text-decoration|vertical-align|white-space|list-style|content|font-family)/;
const NO_NAMES: string[] = [];

const classesOf = (className: string): string[] => className.split(/\s+/);

function hasClass(className: string, name: string): boolean {
  return className === name || (className.includes(name) && classesOf(className).includes(name));
}

export class Cascade {
  /** The browser has already written what is hidden into `style` attributes. */
  isComputed = false;
  private readonly index: SheetIndex;
  private readonly parse: RuleParser;
  private readonly parsed = new Map<WrittenRule, Map<string, Rule[]>>();
  private readonly byName = new Map<string, Rule[]>();
  /** For each `class` attribute, those of its names that have rules. */
  private readonly classNames = new Map<string, string[]>([['', NO_NAMES]]);
  private steps = 0;

  constructor(index: SheetIndex, parse: RuleParser) {
    this.index = index;
    this.parse = parse;
  }

  styleOf(element: Styled): SheetStyle | undefined {
    const { telling } = this.index;
    const { tag, id, className } = element;
    const classes = this.namesIn(className);
    const isTold = telling.has(tag) || (id && telling.has(`#${id}`)) || classes.some((name) => telling.has(name));
    // A page that hides its whole body shows it by script.
    if (!isTold || tag === 'body') return undefined;
    const applied: Rule[] = [];
    const possible: Rule[] = [];
    for (const name of [tag, `#${id}`, ...classes]) {
      for (const rule of this.rulesFor(name)) {
        if (!this.matches(rule.compounds, 0, element)) {
          if (name !== tag) possible.push(rule);
        } else (rule.isConditional ? possible : applied).push(rule);
      }
    }
    return applied.length > 0 ? this.resolve(applied, possible) : undefined;
  }

  private resolve(applied: Rule[], possible: Rule[]): SheetStyle {
    const values = new Map<string, string>();
    const declared = applied.sort((a, b) => a.rank - b.rank).flatMap((rule) => rule.declarations);
    for (const { name, value, important } of declared) if (!important) values.set(name, value);
    for (const { name, value, important } of declared) if (important) values.set(name, value);
    let canBeShown = false;
    for (const [property, hidden] of HIDING) {
      const shows = ({ name, value }: Rule['declarations'][number]): boolean =>
        name === property && !hidden.test(value);
      if (hidden.test(values.get(property) ?? ''))
        canBeShown ||= possible.some((rule) => rule.declarations.some(shows));
      // Only some of the rules for layout are read, so none of them is applied.
      else if (property === 'display') values.delete(property);
    }
    let declarations = '';
    for (const [name, value] of values) if (!this.isComputed || WORDING.test(name)) declarations += `${name}:${value};`;
    return { declarations, canBeShown };
  }

  private namesIn(className: string): string[] {
    let names = this.classNames.get(className);
    if (!names) {
      names = NO_NAMES;
      for (const name of classesOf(className)) if (this.index.rules.has(`.${name}`)) names = [...names, `.${name}`];
      this.classNames.set(className, names);
    }
    return names;
  }

  private rulesFor(name: string): Rule[] {
    let rules = this.byName.get(name);
    if (!rules) {
      rules = this.index.rules.get(name)?.flatMap((written) => this.parsedByName(written).get(name) ?? []) ?? [];
      this.byName.set(name, rules);
    }
    return rules;
  }

  private parsedByName(written: WrittenRule): Map<string, Rule[]> {
    let rules = this.parsed.get(written);
    if (rules) return rules;
    rules = new Map();
    for (const rule of this.parse(written)) {
      const [{ tag, id, classes }] = rule.compounds;
      const names = [...(id ? [`#${id}`] : []), ...classes.map((name) => `.${name}`)];
      for (const name of names.length > 0 ? names : [tag]) addTo(rules, name, rule);
    }
    this.parsed.set(written, rules);
    return rules;
  }

  private matches(compounds: Compound[], at: number, element: Styled): boolean {
    if (++this.steps > MAX_STEPS)
      throw new Failure('too-large', "The page's style sheets have too many rules to apply. Remove them first.");
    const { tag, id, classes, isChild } = compounds[at];
    if ((tag && tag !== element.tag) || (id && id !== element.id)) return false;
    for (const name of classes) if (!hasClass(element.className, name)) return false;
    if (at === compounds.length - 1) return true;
    for (let outer = element.parent; outer; outer = isChild ? undefined : outer.parent)
      if (this.matches(compounds, at + 1, outer)) return true;
    return false;
  }
}
