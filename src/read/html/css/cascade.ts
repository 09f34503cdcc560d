// Works out what a page's own style sheets say of an element. A rule is parsed when an element first needs it.

import type { Container } from '../../../model/document.ts';
import { Failure } from '../../../model/warnings.ts';
import { Attribute, type Attributes } from '../attributes.ts';
import type { SheetStyle } from '../inline-style.ts';
import { SLOTS, slotOf } from '../name-table.ts';
import type { Compound, Rule, RuleParser } from './rules.ts';
import type { SheetIndex, WrittenRule } from './sheet-index.ts';

export type Styled = Pick<Container, 'tag' | 'id' | 'className' | 'parent'>;

/** Comparisons of a selector with an element. */
const MAX_STEPS = 30_000_000;
const HIDING = new Map([
  ['display', /^none/],
  ['visibility', /^(?:hidden|collapse)/],
  ['opacity', /^0(?:\.0+)?$/],
]);
/** The properties that still count where the sheets are not asked what is hidden. */
const WORDING = /^(?:text-decoration|vertical-align|white-space|list-style|content|font-family)/;

function hasClass(className: string, name: string): boolean {
  for (let at = className.indexOf(name); at >= 0; at = className.indexOf(name, at + 1))
    if (!(className.charCodeAt(at - 1) > 32 || className.charCodeAt(at + name.length) > 32)) return true;
  return false;
}

const canBeUndone = ({ name, value }: Rule['declarations'][number]): boolean =>
  name === 'white-space' || HIDING.get(name)?.test(value) === true;

function subjectOf({ compounds: [{ tag, id, classes }] }: Rule): string {
  return id ? `#${id}` : classes.length > 0 ? `.${classes[0]}` : tag;
}

/** What is known of one class, id or tag. */
interface Name {
  written: string;
  /** The telling rules that wait for the page to use it. */
  waiting: WrittenRule[] | undefined;
  /** The telling rules whose subject it is. */
  telling: Rule[];
  undoing: Rule[] | undefined;
}

export class Cascade {
  /** The browser has already written what is hidden into `style` attributes. */
  isComputed = false;
  private readonly index: SheetIndex;
  private readonly parse: RuleParser;
  private readonly parsed = new Map<WrittenRule, Rule[]>();
  private readonly woken = new Set<WrittenRule>();
  private readonly names = new Map<string, Name>();
  private readonly byClassName = new Map<string, Name[]>([['', []]]);
  /** Marks the slot of each name that a telling rule needs, so that most elements are passed over at a glance. */
  private readonly wanted = new Uint8Array(SLOTS);
  private steps = 0;

  constructor(index: SheetIndex, parse: RuleParser) {
    this.index = index;
    this.parse = parse;
    for (const name of index.telling.keys()) this.want(name);
  }

  /** False if no telling rule names the element's tag, id or classes. */
  mayConcern(tag: string, attributes: Attributes): boolean {
    const { wanted } = this;
    if (wanted[slotOf(tag, 0, tag.length)]) return true;
    return attributes.hasWordIn(Attribute.class, wanted) || attributes.hasWordIn(Attribute.id, wanted);
  }

  styleOf(element: Styled): SheetStyle | undefined {
    const classes = this.classesIn(element.className);
    const tag = this.used(element.tag);
    const id = element.id ? this.used(`#${element.id}`) : undefined;
    let applied = this.applying(tag, element, undefined);
    if (id) applied = this.applying(id, element, applied);
    for (const name of classes) applied = this.applying(name, element, applied);
    // A page that hides its whole body shows it by script.
    if (!applied || element.tag === 'body') return undefined;

    const possible: Rule[] = [];
    if (!applied.some(({ declarations }) => declarations.some(canBeUndone))) return this.resolve(applied, possible);
    const named = id ? [...classes, id] : [...classes];
    if (applied.some((rule) => subjectOf(rule) === element.tag)) named.push(tag);
    for (const name of named) {
      for (const rule of this.undoing(name)) {
        if (this.matches(rule.compounds, 0, element)) (rule.isConditional ? possible : applied).push(rule);
        else if (name !== tag) possible.push(rule);
      }
    }
    return this.resolve(applied, possible);
  }

  private applying({ telling }: Name, element: Styled, found: Rule[] | undefined): Rule[] | undefined {
    let applied = found;
    for (const rule of telling) {
      if (!this.matches(rule.compounds, 0, element)) continue;
      applied ??= [];
      applied.push(rule);
    }
    return applied;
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

  private want(name: string): void {
    this.wanted[slotOf(name, name[0] === '.' || name[0] === '#' ? 1 : 0, name.length)] = 1;
  }

  private classesIn(className: string): Name[] {
    let names = this.byClassName.get(className);
    if (!names) {
      names = className.split(/\s+/).map((name) => this.used(`.${name}`));
      this.byClassName.set(className, names);
    }
    return names;
  }

  private named(written: string): Name {
    let name = this.names.get(written);
    if (!name) {
      name = { written, waiting: this.index.telling.get(written), telling: [], undoing: undefined };
      this.names.set(written, name);
    }
    return name;
  }

  /** Notes that the page uses a name, and parses the rules that waited for that. */
  private used(written: string): Name {
    const name = this.named(written);
    if (!name.waiting) return name;
    for (const waiting of name.waiting) {
      if (this.woken.has(waiting)) continue;
      this.woken.add(waiting);
      for (const rule of this.rulesOf(waiting)) {
        if (rule.isConditional) continue;
        this.named(subjectOf(rule)).telling.push(rule);
        this.want(subjectOf(rule));
      }
    }
    name.waiting = undefined;
    return name;
  }

  private undoing(name: Name): Rule[] {
    if (name.undoing) return name.undoing;
    const { written } = name;
    const isSubject = (rule: Rule): boolean =>
      subjectOf(rule) === written || (written[0] === '.' && rule.compounds[0].classes.includes(written.slice(1)));
    name.undoing = this.index.undoing(written).flatMap((rule) => this.rulesOf(rule).filter(isSubject));
    return name.undoing;
  }

  private rulesOf(written: WrittenRule): Rule[] {
    const rules = this.parsed.get(written) ?? this.parse(written);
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
