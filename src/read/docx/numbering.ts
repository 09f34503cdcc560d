// Counts numbered paragraphs as Word does, and gives each the label that it shows.
import { child, childrenNamed, isOn, setting, type Xml } from '../office/xml.ts';
import { numeral } from './numerals.ts';
import type { Format, Style, Styles } from './styles.ts';
import { inFont, isCheckMark } from './symbols.ts';

export interface ListItem {
  /** Such as `2.1` or `(b)`. Empty for a plain bullet. */
  label: string;
  /** Equal for the items of one list. */
  list: object;
  level: number;
  indent: number;
}

interface List {
  levels: (Xml | undefined)[];
  /** Shared by all lists of one definition, which go on from each other. */
  counts: number[];
  /** By level, the number that it restarts at when this list first uses it. */
  restarts: Map<number, number>;
}

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const MAX_LABEL = 100;

const byAttribute = (elements: Xml[], name: string): Map<string | undefined, Xml> =>
  new Map(elements.map((element) => [element.attributes[name] ?? '', element]));

const startOf = (level: Xml | undefined): number => Math.trunc(Number(setting(level, 'start'))) || 0;

function formatName(level: Xml | undefined): string {
  const { format, val } = child(level, 'numFmt')?.attributes ?? {};
  return format ?? val ?? 'decimal';
}

function advance({ levels, counts, restarts }: List, at: number): void {
  // A level that was skipped counts as begun.
  for (let level = 0; level <= at; level++) {
    const next = counts[level] === undefined ? startOf(levels[level]) : counts[level] + Number(level === at);
    counts[level] = restarts.get(level) ?? next;
    restarts.delete(level);
  }
  for (const level of LEVELS.slice(at + 1)) {
    if (at < Number(setting(levels[level], 'lvlRestart') ?? level)) delete counts[level];
  }
}

function labelOf({ levels, counts }: List, at: number): string {
  const level = levels[at];
  const pattern = (setting(level, 'lvlText') ?? '').slice(0, MAX_LABEL);
  if (formatName(level) === 'bullet') {
    const bullet = inFont(pattern, child(child(level, 'rPr'), 'rFonts')?.attributes.ascii);
    return isCheckMark(bullet) ? bullet : '';
  }
  const isLegal = isOn(child(level, 'isLgl'));
  const label = pattern.replace(/%([1-9])/g, (_, place) => {
    const format = formatName(levels[place - 1]);
    const count = counts[place - 1] ?? startOf(levels[place - 1]);
    return numeral(count, isLegal && format !== 'decimalZero' ? 'decimal' : format);
  });
  return label.slice(0, MAX_LABEL).trim();
}

export class Numbering {
  private readonly styles: Styles;
  private readonly instances: Map<string | undefined, Xml>;
  private readonly definitions: Map<string | undefined, Xml>;
  private readonly lists = new Map<string, List>();
  private readonly counts = new Map<Xml | undefined, number[]>();

  constructor(root: Xml, styles: Styles) {
    this.styles = styles;
    this.instances = byAttribute(childrenNamed(root, 'num'), 'numId');
    this.definitions = byAttribute(childrenNamed(root, 'abstractNum'), 'abstractNumId');
  }

  /** Counts a paragraph, if its own format or its style puts it in a list. */
  next(own: Format, style: Style): ListItem | undefined {
    const id = (own.numId ?? style.paragraph.numId)?.attributes.val;
    if (!id || id === '0') return undefined;
    const list = this.lists.get(id) ?? this.open(id);
    const linked = style.ids
      .map((styleId) => list.levels.findIndex((level) => setting(level, 'pStyle') === styleId))
      .find((level) => level >= 0);
    const stated = style.paragraph.ilvl?.attributes.val;
    const level = Number(own.ilvl?.attributes.val ?? stated ?? linked ?? 0);
    const definition = list.levels[level];
    if (!definition) return undefined;
    advance(list, level);
    const label = labelOf(list, level);
    if (!label && formatName(definition) !== 'bullet') return undefined;
    const { left, start } =
      (own.ind ?? child(child(definition, 'pPr'), 'ind') ?? style.paragraph.ind)?.attributes ?? {};
    return { label, list: list.counts, level, indent: Number(left ?? start) || level };
  }

  private definitionOf(id: string | undefined): Xml | undefined {
    return this.definitions.get(setting(this.instances.get(id), 'abstractNumId'));
  }

  private open(id: string): List {
    const own = this.definitionOf(id);
    const listStyle = this.styles.get(setting(own, 'numStyleLink'));
    const definition = this.definitionOf(listStyle.paragraph.numId?.attributes.val) ?? own;
    const levels = byAttribute(childrenNamed(definition, 'lvl'), 'ilvl');
    const overrides = byAttribute(childrenNamed(this.instances.get(id), 'lvlOverride'), 'ilvl');
    const list: List = { levels: [], counts: this.counts.get(definition) ?? [], restarts: new Map() };
    for (const level of LEVELS) {
      const override = overrides.get(String(level));
      const start = Number.parseInt(setting(override, 'startOverride') ?? '', 10);
      list.levels.push(child(override, 'lvl') ?? levels.get(String(level)));
      if (start >= 0) list.restarts.set(level, start);
    }
    this.counts.set(definition, list.counts);
    this.lists.set(id, list);
    return list;
  }
}
