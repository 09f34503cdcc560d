// Picks out the JSON-LD that is about this page, from among its reviews, related items and publisher.

import { plainText } from '../model/declared-text.ts';
import type { Document, LinkedNode } from '../model/document.ts';
import { isNode, nodesOf, typesOf, valuesOf } from '../model/linked-data.ts';
import type { OwnLinkedData } from '../model/structure.ts';

const WORK = /(?:article|posting|blog|report|recipe|review|question|howto|work|episode|dataset)$/i;
const SITE = /^WebSite$|Organization$|^Corporation$|Business$|Store$/;
const MAX_NODES = 100;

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

export function findOwnLinkedData(document: Document): OwnLinkedData {
  const nodes = document.declared.linkedData.slice(0, MAX_NODES);
  const nameOf = (party: unknown): string[] => {
    const id = isNode(party) ? party['@id'] : party;
    const named = isNode(party) && party.name ? party : nodes.find((node) => id && node['@id'] === id && node.name);
    return valuesOf(named ? named.name : party).map(plainText);
  };
  const namesIn = (value: unknown): string[] => valuesOf(value).slice(0, MAX_NODES).flatMap(nameOf).filter(Boolean);

  const linked: OwnLinkedData = { works: [], pages: [], name: '', siteNames: [], namesIn };
  for (const node of nodes) {
    const types = typesOf(node);
    if (types.some((type) => WORK.test(type))) linked.works.push(node);
    else if (types.some((type) => /page$/i.test(type))) {
      linked.pages.push(node);
      const [entity, another] = nodesOf(node.mainEntity);
      if (entity && !another && typesOf(entity).some((type) => WORK.test(type))) linked.works.push(entity);
    } else if (types.some((type) => SITE.test(type))) linked.siteNames.push(...namesIn(node));
  }
  linked.works = ownWorks(linked.works, document);
  linked.siteNames.push(...namesIn(linked.works[0]?.publisher));
  const [work] = linked.works;
  const [product, another] = nodes.filter((node) => typesOf(node).some((type) => type.startsWith('Product')));
  linked.name = plainText(work?.headline ?? work?.name ?? (another ? undefined : product?.name));
  return linked;
}
