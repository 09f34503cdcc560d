// Word's styles, each with what it inherits.
import { child, childrenNamed, isTrue, setting, type Xml } from '../office/xml.ts';

/** Properties by name. */
export type Format = Record<string, Xml | undefined>;

export interface Style {
  /** Its own id, then those of the styles that it is based on. */
  ids: string[];
  /** 1 to 9 for a heading, else 0. */
  level: number;
  role: 'quote' | 'code' | 'title' | undefined;
  paragraph: Format;
  run: Format;
  /** The definitions along the chain, its own first. */
  definitions: Xml[];
}

const MAX_CHAIN = 30;
const TITLE = /^title$/i;
const QUOTE = /^(?:(?:intense )?quote|block text|quotations)$/i;
const CODE =
  /^(?:(?:source )?code(?: block| char)?|html (?:preformatted|code)|verbatim char|preformatted text|source text)$/i;

/** Earlier ones win. The two parts of a list reference are inherited apart. */
export function formatOf(...layers: (Xml | undefined)[]): Format {
  const format: Format = {};
  for (const layer of layers) {
    for (const property of layer?.children ?? []) {
      if (property.name === 'numPr') for (const part of property.children) format[part.name] ??= part;
      else format[property.name] ??= property;
    }
  }
  return format;
}

/** Outline levels count from 0, and 9 is body text. */
export function outlineLevel(properties: Xml | undefined): number | undefined {
  const level = setting(properties, 'outlineLvl');
  return level === undefined ? undefined : /^[0-8]$/.test(level) ? Number(level) + 1 : 0;
}

const nameOf = (style: Xml): string => setting(style, 'name') ?? style.attributes.styleId ?? '';

function levelOf(style: Xml): number | undefined {
  const name = nameOf(style);
  if (TITLE.test(name)) return 1;
  if (/^subtitle$/i.test(name)) return 0;
  const named = /^heading ?([1-9])$/i.exec(name);
  return named ? Number(named[1]) : outlineLevel(child(style, 'pPr'));
}

export class Styles {
  /** The formatting of a run that no style speaks of. */
  readonly defaults: Format;
  /** The id of the style of a paragraph that names none. */
  readonly normal: string | undefined;
  private readonly definitions: Map<string | undefined, Xml>;
  private readonly resolved = new Map<string | undefined, Style>();

  constructor(root: Xml) {
    const styles = childrenNamed(root, 'style');
    this.definitions = new Map(styles.map((style) => [style.attributes.styleId ?? '', style]));
    this.defaults = formatOf(child(child(child(root, 'docDefaults'), 'rPrDefault'), 'rPr'));
    this.normal = styles.find(
      ({ attributes }) => attributes.type === 'paragraph' && isTrue(attributes.default),
    )?.attributes.styleId;
  }

  get(id: string | undefined): Style {
    const style = this.resolved.get(id) ?? this.resolve(id);
    this.resolved.set(id, style);
    return style;
  }

  private resolve(id: string | undefined): Style {
    const ids: string[] = [];
    for (let at = id; at && ids.length < MAX_CHAIN; at = setting(this.definitions.get(at), 'basedOn')) ids.push(at);
    // Word knows its built-in styles by id, even where the file does not define them.
    const definitions = ids.map(
      (styleId) => this.definitions.get(styleId) ?? { name: 'style', attributes: { styleId }, children: [], text: '' },
    );
    const isNamed = (pattern: RegExp): boolean => definitions.some((style) => pattern.test(nameOf(style)));
    const leveller = definitions.find((style) => levelOf(style) !== undefined);
    const isTitle = leveller !== undefined && TITLE.test(nameOf(leveller));
    return {
      ids,
      level: (leveller && levelOf(leveller)) ?? 0,
      role: isNamed(CODE) ? 'code' : isNamed(QUOTE) ? 'quote' : isTitle ? 'title' : undefined,
      paragraph: formatOf(...definitions.map((style) => child(style, 'pPr'))),
      run: formatOf(...definitions.map((style) => child(style, 'rPr'))),
      definitions,
    };
  }
}
