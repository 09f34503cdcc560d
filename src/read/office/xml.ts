// Parses a part of an Office file into small trees. Names lose their prefixes, which differ between writers.
import { decodeXML } from 'entities/decode';
import { checkCount } from '../../model/limits.ts';
import { Failure } from '../../model/warnings.ts';
import { type Listener, PageTokenizer } from '../html/tokenizer.ts';

export interface Xml {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Xml[];
  text: string;
}

/** Returns true for an element that it has dealt with, which then stays out of the tree. */
type Taker = (element: Xml, parent: Xml) => boolean;

const MAX_DEPTH = 200;

const createElement = (name: string): Xml => ({ name, attributes: {}, children: [], text: '' });

const ignore = (): void => undefined;

/** The root element, which is empty for an empty part. With `take`, a long part is never in memory whole. */
export function parseXml(xml: string, take?: Taker): Xml {
  const outer: [parent: Xml, heldBefore: number][] = [];
  let current = createElement('');
  let attribute = '';
  let held = 0;

  function nameAt(start: number, end: number): string {
    let from = end;
    while (from > start && xml[from - 1] !== ':') from--;
    return xml.slice(from, end);
  }

  function textAt(start: number, end: number): string {
    const text = xml.slice(start, end);
    return text.includes('&') ? decodeXML(text) : text;
  }

  function open(start: number, end: number): void {
    if (outer.push([current, held]) > MAX_DEPTH)
      throw new Failure('too-large', `The file nests more than ${MAX_DEPTH} levels deep. Save a simpler copy.`);
    checkCount('elements', ++held);
    current = createElement(nameAt(start, end));
  }

  function close(name: string): void {
    if (name !== current.name || outer.length === 0) throw new Error('its XML is malformed');
    const [parent, heldBefore] = outer.pop() as [Xml, number];
    // Each alternative says the same, the first for the newest programs.
    if (name === 'AlternateContent') for (const part of current.children[0]?.children ?? []) parent.children.push(part);
    else if (take?.(current, parent)) held = heldBefore;
    else parent.children.push(current);
    current = parent;
  }

  const listener: Listener = {
    allowsCdata: () => true,
    isInForeignContext: () => true,
    onopentagname: open,
    onclosetag: (start, end) => close(nameAt(start, end)),
    onselfclosingtag: () => close(current.name),
    onattribname(start, end) {
      attribute = nameAt(start, end);
    },
    onattribdata(start, end) {
      current.attributes[attribute] = textAt(start, end);
    },
    ontext(start, end) {
      current.text += textAt(start, end);
    },
    oncdata(start, end, closer) {
      current.text += xml.slice(start, end - closer);
    },
    onattribend: ignore,
    onattribentity: ignore,
    oncomment: ignore,
    ondeclaration: ignore,
    onend: ignore,
    onopentagend: ignore,
    onprocessinginstruction: ignore,
    ontextentity: ignore,
  };
  new PageTokenizer(listener, true).write(xml);
  if (outer.length > 0) throw new Error('its XML breaks off');
  return current.children[0] ?? current;
}

export const child = (element: Xml | undefined, name: string): Xml | undefined =>
  element?.children.find((part) => part.name === name);

export const childrenNamed = (element: Xml | undefined, name: string): Xml[] =>
  element?.children.filter((part) => part.name === name) ?? [];

/** The outermost elements of this name, at any depth. */
export const findAll = (element: Xml, name: string): Xml[] =>
  element.children.flatMap((part) => (part.name === name ? part : findAll(part, name)));

/** The `val` of a child, which is how Office writes most settings. */
export const setting = (element: Xml | undefined, name: string): string | undefined =>
  child(element, name)?.attributes.val;

export const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true' || value === 'on';

/** A switch is on if it is there, unless its value says otherwise. */
export const isOn = (flag: Xml | undefined): boolean => flag !== undefined && isTrue(flag.attributes.val ?? '1');
