// Parses a part of an Office file into small trees. Names lose their prefixes, which differ between writers.
import { Parser } from 'htmlparser2';
import { checkCount } from '../../model/limits.ts';
import { Failure } from '../../model/warnings.ts';

export interface Xml {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Xml[];
  text: string;
}

/** Returns true for an element that it has dealt with, which then stays out of the tree. */
type Taker = (element: Xml, parent: Xml) => boolean;

const MAX_DEPTH = 200;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

const createElement = (name: string): Xml => ({ name, attributes: {}, children: [], text: '' });

/** The root element, which is empty for an empty part. With `take`, a long part is never in memory whole. */
export function parseXml(xml: string, take?: Taker): Xml {
  const outer: [parent: Xml, heldBefore: number][] = [];
  let current = createElement('');
  let held = 0;
  const parser = new Parser(
    {
      onopentagname(name) {
        if (outer.push([current, held]) > MAX_DEPTH)
          throw new Failure('too-large', `The file nests more than ${MAX_DEPTH} levels deep. Save a simpler copy.`);
        checkCount('elements', ++held);
        current = createElement(localName(name));
      },
      onattribute(name, value) {
        current.attributes[localName(name)] = value;
      },
      ontext(text) {
        current.text += text;
      },
      onclosetag() {
        const [parent, heldBefore] = outer.pop() as [Xml, number];
        // Each alternative says the same, the first for the newest programs.
        if (current.name === 'AlternateContent')
          for (const part of current.children[0]?.children ?? []) parent.children.push(part);
        else if (take?.(current, parent)) held = heldBefore;
        else parent.children.push(current);
        current = parent;
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  if (outer.length > 0) throw new Error('a part breaks off');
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
