// The posts of a thread by block of the document, with their anchors, and which is the accepted answer.
import type { Document, Post } from '../model/document.ts';
import { nodesOf, stringsOf } from '../model/linked-data.ts';
import type { Records } from '../model/structure.ts';
import type { PageElements } from './element-tree.ts';

const POST_ID = /post|answer|comment|reply|message|msg|^\D{0,2}\d+$/i;
const ACCEPTED_NAME =
  /(?<!not?[-_]|un|has[-_])(?:accepted[-_]?(?:answer|solution)|(?:best|solved)[-_]?answer|is[-_](?:solution|accepted)|--(?:solution|accepted))(?![a-z_-])/i;
const OPENING_CHARS = 40;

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

export function postsOf({ document, blocks }: PageElements, { runs }: Records): Post[] {
  const records = runs[0]?.records ?? [];
  const posts = records.map(({ element, start, end }, at) => {
    const first = Math.min(blocks[start].index, Math.max(element.first, start > 0 ? blocks[start - 1].index + 1 : 0));
    const last = Math.max(blocks[end - 1].index + 1, Math.min(element.end, blocks[end]?.index ?? Infinity));
    return {
      first,
      end: Math.min(last, Math.max(blocks[end - 1].index + 1, records[at + 1]?.element.first ?? last)),
      anchor: element.id || blocks[start].ids?.findLast((id) => /\d/.test(id) && POST_ID.test(id)),
      accepted: false,
    };
  });
  const accepted = posts.length > 0 ? acceptedPost(posts, document) : undefined;
  if (accepted) accepted.accepted = true;
  return posts;
}
