// Answers questions about a document on this thread, and analyses it only once for each choice of what to keep.

import { fragmentOf } from './load/fragment.ts';
import { blockId } from './model/blocks.ts';
import type { BlockKind, Document } from './model/document.ts';
import type { Origin } from './model/input.ts';
import type { Settings } from './model/options.ts';
import type { AnalysedPage } from './model/page.ts';
import type { Metadata, Result } from './model/result.ts';
import { Failure, type Warning } from './model/warnings.ts';
import type { Deadline } from './runtime/deadline.ts';
import { analyse, describeUnseen, present } from './sieve.ts';

/** What the selector made of one block. */
export interface BlockVerdict {
  id: string;
  kind: BlockKind;
  text: string;
  /** The estimated chance that it is main content. */
  score: number;
  /** Why it is dropped. A kept block has none. */
  reason?: string;
}

export interface Summary {
  metadata: Metadata;
  warnings: Warning[];
}

export interface Reader {
  /** Roughly, the memory that it holds on this thread, beside the source. */
  readonly bytes: number;
  summary(settings: Settings, deadline: Deadline): Promise<Summary>;
  result(settings: Settings, deadline: Deadline): Promise<Result>;
  blocks(settings: Settings, deadline: Deadline): Promise<BlockVerdict[]>;
}

const BYTES_PER_CHARACTER = 4;
const BYTES_PER_NODE = 400;

/** Roughly, the memory that a document holds with its analysis. */
export const bytesOfDocument = ({ raw, blocks, containers }: Document): number =>
  BYTES_PER_CHARACTER * raw.length + BYTES_PER_NODE * (blocks.length + containers.length);

export class DocumentReader implements Reader {
  readonly bytes: number;
  private readonly origin: Origin;
  private readonly document: Document;
  private readonly analyses = new Map<string, AnalysedPage>();

  constructor(origin: Origin, document: Document) {
    this.origin = origin;
    this.document = document;
    this.bytes = bytesOfDocument(document);
  }

  async summary(settings: Settings, deadline: Deadline): Promise<Summary> {
    const { metadata, selection } = this.analysed(settings, deadline);
    return structuredClone({ metadata, warnings: [...(this.origin.warnings ?? []), ...selection.warnings] });
  }

  async result(settings: Settings, deadline: Deadline): Promise<Result> {
    const fragment = settings.fragment && fragmentOf({ hash: settings.fragment });
    return present(this.origin, this.analysed(settings, deadline), { ...settings, fragment }, deadline);
  }

  async blocks(settings: Settings, deadline: Deadline): Promise<BlockVerdict[]> {
    const { document, selection, titleBlock } = this.analysed(settings, deadline);
    return document.blocks
      .filter(({ text }) => text)
      .map((block) => ({
        id: blockId(block),
        kind: block.kind,
        text: block.text,
        score: selection.scores[block.index],
        ...(!selection.kept[block.index] && block !== titleBlock && { reason: selection.reason(block) }),
      }));
  }

  private analysed({ keep, images }: Settings, deadline: Deadline): AnalysedPage {
    const key = `${keep} ${images}`;
    let page = this.analyses.get(key);
    try {
      page ??= analyse(this.document, { keep, images, deadline }, this.origin.rendered);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      throw new Failure(error.code, error.message, { metadata: describeUnseen(this.document, error) });
    }
    this.analyses.set(key, page);
    deadline.check();
    return page;
  }
}
