// Picks out the JSON-LD that is about this page, from among its reviews, related items and publisher.
import type { Document, LinkedNode } from '../../model/document.ts';
import { isNode, nodesOf, typesOf, valuesOf } from '../../model/linked-data.ts';
import { plainText } from './wording.ts';

const WORK = /(?:article|posting|blog|report|recipe|review|question|howto|work|episode|dataset)$/i;
const SITE = /^WebSite$|Organization$|^Corporation$|Business$|Store$/;
const MAX_NODES = 100;

export interface Subject {
  /** The article, post, recipe or question that the page is. */
  works: LinkedNode[];
  /** The page as a page. Publishing systems declare one for everything that they serve. */
  pages: LinkedNode[];
  /** The headline or name of the work, or of the product on offer. */
  name: string;
  /** The site, and whoever runs it. */
  siteNames: string[];
  /** The names of the people or organisations in a property, with references followed. */
  namesIn(value: unknown): string[];
}

const pathOf = (address: unknown): string | undefined =>
  typeof address === 'string' ? /^(?:[^/]*\/\/[^/]*)?([^?#]*)/.exec(address)?.[1].replace(/\/$/, '') : undefined;

/** Of several works, those with this page's address. Cards for other pages carry markup too. */
function ownWorks(works: LinkedNode[], { url, declared }: Document): LinkedNode[] {
  const pathOfWork = ({ url: own, mainEntityOfPage: page }: LinkedNode) =>
    pathOf(own ?? (isNode(page) ? page['@id'] : page));
  if (new Set(works.map(pathOfWork).filter(Boolean)).size < 2) return works;
  const paths = [url, declared.canonical].flatMap((address) => pathOf(address) ?? []);
  if (paths.length === 0) return works.slice(0, 1);
  return works.filter((work) => paths.includes(pathOfWork(work) ?? paths[0]));
}

export function findSubject(document: Document): Subject {
  const nodes = document.declared.linkedData.slice(0, MAX_NODES);
  const nameOf = (party: unknown): string[] => {
    const id = isNode(party) ? party['@id'] : party;
    const named = isNode(party) && party.name ? party : nodes.find((node) => id && node['@id'] === id && node.name);
    return valuesOf(named ? named.name : party).map(plainText);
  };
  const namesIn = (value: unknown): string[] => valuesOf(value).slice(0, MAX_NODES).flatMap(nameOf).filter(Boolean);

  const subject: Subject = { works: [], pages: [], name: '', siteNames: [], namesIn };
  for (const node of nodes) {
    const types = typesOf(node);
    if (types.some((type) => WORK.test(type))) subject.works.push(node);
    else if (types.some((type) => /page$/i.test(type))) {
      subject.pages.push(node);
      const [entity, another] = nodesOf(node.mainEntity);
      if (entity && !another && typesOf(entity).some((type) => WORK.test(type))) subject.works.push(entity);
    } else if (types.some((type) => SITE.test(type))) subject.siteNames.push(...namesIn(node));
  }
  subject.works = ownWorks(subject.works, document);
  subject.siteNames.push(...namesIn(subject.works[0]?.publisher));
  const [work] = subject.works;
  const [product, another] = nodes.filter((node) => typesOf(node).some((type) => type.startsWith('Product')));
  subject.name = plainText(work?.headline ?? work?.name ?? (another ? undefined : product?.name));
  return subject;
}
