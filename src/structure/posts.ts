// The posts of a thread, or the comments of an article: where each starts, and which is the accepted answer.
import type { Container, Document, Post } from '../model/document.ts';
import { nodesOf, stringsOf } from '../model/linked-data.ts';
import { addTo } from '../model/multimap.ts';
import { endOf, startOf } from '../model/structure.ts';
import type { PageElements } from './element-tree.ts';

const DECLARED_POST = /\/(Comment|Answer)$/;
const POST_ID = /post|answer|comment|reply|message|msg|^\D{0,2}\d+$/i;
const POST_NAME =
  /(?:^|[\s_-]|[a-z](?=[A-Z]))(?:post|comment|comtr|message|reply|answer|response|postbit|topic-body)(?:$|[\s_\d-]|[A-Z])/i;
const ACCEPTED_NAME =
  /(?<!not?[-_]|un|has[-_])(?:accepted[-_]?(?:answer|solution)|(?:best|solved)[-_]?answer|is[-_](?:solution|accepted)|--(?:solution|accepted))(?![a-z_-])/i;
const OPENING_CHARS = 40;

const postNamesOf = ({ className, id, tag }: Container): string => `${className} ${id} ${tag.includes('-') ? tag : ''}`;

/** Elements built alike: one tag, and the first class that names a post. Numbers and states vary, so they are left out. */
function familyOf(element: Container): string | undefined {
  const declared = DECLARED_POST.exec(element.itemtype)?.[1];
  if (declared) return declared;
  const name = postNamesOf(element)
    .split(' ')
    .find((word) => POST_NAME.test(word));
  if (name) return `${element.tag} ${name.replace(/\d+/g, '')}`;
  return element.tag === 'article' || /^\D{0,12}\d{3,}$/.test(element.id)
    ? `${element.tag} ${element.id.replace(/\d+/g, '')}`
    : undefined;
}

/** The family that holds the most text in the most members, so neither one wrapper nor a post's small parts win. */
function postElements(page: PageElements, weightBefore: ArrayLike<number>): Container[] {
  const families = new Map<string, Container[]>();
  for (const element of page.tree.elements) {
    const family =
      element.className || element.id || element.itemtype || element.tag === 'article' ? familyOf(element) : undefined;
    if (family) addTo(families, family, element);
  }
  // Where there are answers, comments are remarks on them.
  if (families.has('Answer')) families.delete('Comment');
  let best: Container[] = [];
  let bestMerit = 0;
  for (const [family, members] of families) {
    let weight = 0;
    let blocks = 0;
    let reached = 0;
    for (const member of members) {
      const start = Math.max(reached, startOf(page, member));
      const end = endOf(page, member);
      if (end <= start) continue;
      weight += weightBefore[end] - weightBefore[start];
      blocks += end - start;
      reached = end;
    }
    const isDeclared = family === 'Comment' || family === 'Answer';
    if (members.length < (isDeclared ? 1 : 2) || (!isDeclared && blocks === members.length && members.length < 3))
      continue;
    const merit =
      weight *
      (isDeclared ? 3 : 1) *
      (1 + Math.min(blocks / members.length, 20) / 100) *
      (members.length > 2 ? 1.1 : 1);
    if (merit > bestMerit) [best, bestMerit] = [members, merit];
  }
  return best.toSorted((a, b) => a.first - b.first);
}

const squeezed = (text: string): string => text.replace(/<[^<>]*>|&\w+;|[^\p{L}\p{N}]/gu, '');

function acceptedPost(posts: Post[], { blocks, containers, declared }: Document): Post | undefined {
  const marked = containers.findLast(
    (element) =>
      element.end > element.first &&
      (element.itemprop.includes('acceptedAnswer') || ACCEPTED_NAME.test(element.className)),
  );
  const holder = marked && posts.findLast((post) => post.first <= marked.first && marked.first < post.end);
  if (marked && holder && (holder !== posts[0] || marked.first === holder.first)) return holder;
  const [answer] = declared.linkedData
    .flatMap((node) => [node, ...nodesOf(node.mainEntity)])
    .flatMap((node) => nodesOf(node.acceptedAnswer));
  if (!answer) return undefined;
  const fragment = stringsOf(answer.url)[0]?.split('#')[1];
  const opening = squeezed(stringsOf(answer.text)[0]?.slice(0, 400) ?? '').slice(0, OPENING_CHARS);
  const own = (post: Post) => blocks.slice(post.first, post.end);
  return (
    (fragment ? posts.find((post) => own(post).some((block) => block.ids?.includes(fragment))) : undefined) ??
    (opening.length > 10
      ? posts.find(
          (post, at) =>
            at > 0 &&
            squeezed(
              own(post)
                .filter((block) => block.group?.kind !== 'quote')
                .map((block) => block.text.slice(0, 400))
                .join(''),
            ).includes(opening),
        )
      : undefined)
  );
}

/** `weightBefore` is a running total over the candidates of what a post should hold. */
export function findPosts(page: PageElements, weightBefore: ArrayLike<number>): Post[] {
  const { document } = page;
  const elements = postElements(page, weightBefore).filter((element, at, all) => element.first !== all[at - 1]?.first);
  const posts = elements.map((element, at) => ({
    first: element.first,
    // A reply nested in a post ends it.
    end: Math.min(element.end, elements[at + 1]?.first ?? element.end),
    anchor: element.id || document.blocks[element.first].ids?.findLast((id) => /\d/.test(id) && POST_ID.test(id)),
    accepted: false,
  }));
  const accepted = posts.length > 0 ? acceptedPost(posts, document) : undefined;
  if (accepted) accepted.accepted = true;
  return posts;
}
