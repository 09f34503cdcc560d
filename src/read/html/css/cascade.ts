// Works out what a page's own style sheets say of an element. A rule is parsed when an element first needs it.

import type { Container } from '../../../model/document.ts';
import { Failure } from '../../../model/warnings.ts';
import type { SheetStyle } from '../inline-style.ts';
import { type ContentStart, startTagOf } from '../look-ahead.ts';
import { SLOTS, slotOf, wordEnd } from '../name-table.ts';
import { type Declaration, winningValues } from './declarations.ts';
import { type Compound, parseRule, type Rule } from './rules.ts';
import type { SheetIndex, WrittenRule } from './sheet-index.ts';

type Selected = Pick<Container, 'tag' | 'id' | 'className' | 'parent'>;

/** An element whose start tag has just been read. */
interface Styled extends Selected {
  start: ContentStart;
}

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
    if ((at === 0 || className.charCodeAt(at - 1) <= 32) && wordEnd(className, at) === at + name.length) return true;
  return false;
}

const canBeUndone = ({ declarations }: Rule): boolean =>
  declarations.some(({ name, value }) => name === 'white-space' || HIDING.get(name)?.test(value));

/** Two selectors of one rule may have one rank. They then declare the same, unless one is for a drawn number. */
const keyOf = ({ rank, declarations }: Rule): string => `${rank}${declarations.at(0)?.name}`;

function subjectOf({ compounds }: Rule): string {
  const { tag, id, classes } = compounds[0];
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
  private readonly parsed = new Map<WrittenRule, Rule[]>();
  private readonly woken = new Set<WrittenRule>();
  private readonly names = new Map<string, Name>();
  private readonly resolved = new Map<string, SheetStyle>();
  private readonly classLists = new Map<string, Name[]>();
  /** Marks the slot of each name that a telling rule needs, so that most elements are passed over at a glance. */
  private readonly wanted = new Uint8Array(SLOTS);
  private steps = 0;

  constructor(index: SheetIndex) {
    this.index = index;
    for (const name of index.telling.keys()) this.want(name);
  }

  /** False if no telling rule names the element's tag, id or classes. */
  mayConcern(tag: string, id: string, className: string): boolean {
    return this.wantsAny(className) || this.wanted[slotOf(tag, 0, tag.length)] > 0 || (id !== '' && this.wantsAny(id));
  }

  styleOf(element: Styled): SheetStyle | undefined {
    const tag = this.used(element.tag);
    const classes = this.classLists.get(element.className) ?? this.readClasses(element.className);
    const names = element.id ? classes.concat(this.used(`#${element.id}`)) : classes;
    const applied: Rule[] = [];
    this.addMatching(tag.telling, element, applied);
    const isByTag = applied.length > 0;
    for (let at = 0; at < names.length; at++) this.addMatching(names[at].telling, element, applied);
    // A page that hides its whole body shows it by script.
    if (applied.length === 0 || element.tag === 'body') return undefined;
    return this.withUndoing(element, applied, isByTag ? names.concat(tag) : names);
  }

  private wantsAny(names: string): boolean {
    for (let start = 0, end = 0; start < names.length; start = end + 1) {
      end = wordEnd(names, start);
      if (end > start && this.wanted[slotOf(names, start, end)]) return true;
    }
    return false;
  }

  private addMatching(rules: Rule[], element: Styled, found: Rule[]): void {
    for (let at = 0; at < rules.length; at++) if (this.selects(rules[at], element)) found.push(rules[at]);
  }

  private withUndoing(element: Styled, applied: Rule[], names: Name[]): SheetStyle {
    const possible: Rule[] = [];
    for (const name of applied.some(canBeUndone) ? names : []) {
      this.undoing(name).forEach((rule) => {
        if (this.selects(rule, element)) (rule.isConditional ? possible : applied).push(rule);
        else if (name.written !== element.tag) possible.push(rule);
      });
    }
    // Like elements stand under the same rules.
    const key = `${applied.map(keyOf)} ${possible.map(keyOf)}`;
    const style = this.resolved.get(key) ?? this.resolve(applied, possible);
    this.resolved.set(key, style);
    return style;
  }

  private resolve(applied: Rule[], possible: Rule[]): SheetStyle {
    const values = winningValues(applied.sort((a, b) => a.rank - b.rank).flatMap((rule) => rule.declarations));
    let canBeShown = false;
    for (const [property, hidden] of HIDING) {
      const shows = ({ name, value }: Declaration): boolean => name === property && !hidden.test(value);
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

  private readClasses(className: string): Name[] {
    const names = className.split(/\s+/).map((name) => this.used(`.${name}`));
    this.classLists.set(className, names);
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
    if (name.waiting) this.wake(name.waiting);
    name.waiting = undefined;
    return name;
  }

  private wake(waiting: WrittenRule[]): void {
    for (const written of waiting) {
      if (this.woken.has(written)) continue;
      this.woken.add(written);
      for (const rule of this.rulesOf(written)) {
        if (rule.isConditional) continue;
        const subject = subjectOf(rule);
        this.named(subject).telling.push(rule);
        this.want(subject);
      }
    }
  }

  private undoing(name: Name): Rule[] {
    if (name.undoing) return name.undoing;
    const { written } = name;
    const isAbout = (rule: Rule): boolean =>
      subjectOf(rule) === written || (written[0] === '.' && rule.compounds[0].classes.includes(written.slice(1)));
    name.undoing = this.index.undoing(written).flatMap((rule) => this.rulesOf(rule).filter(isAbout));
    return name.undoing;
  }

  private rulesOf(written: WrittenRule): Rule[] {
    const rules = this.parsed.get(written) ?? parseRule(written);
    this.parsed.set(written, rules);
    return rules;
  }

  private selects({ compounds, scope }: Rule, element: Styled): boolean {
    return this.matches(compounds, 0, element) && (!scope || startTagOf(element.start).includes(scope));
  }

  private matches(compounds: Compound[], at: number, element: Selected): boolean {
    if (++this.steps > MAX_STEPS)
      throw new Failure('too-large', "The page's style sheets have too many rules to apply. Remove them first.");
    const { tag, id, classes, isChild } = compounds[at];
    if ((tag && tag !== element.tag) || (id && id !== element.id)) return false;
    for (let next = 0; next < classes.length; next++) if (!hasClass(element.className, classes[next])) return false;
    if (at === compounds.length - 1) return true;
    for (let outer = element.parent; outer; outer = isChild ? undefined : outer.parent)
      if (this.matches(compounds, at + 1, outer)) return true;
    return false;
  }
}
