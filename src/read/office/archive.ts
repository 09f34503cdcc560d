// Opens the zip archive of an Office file, within a limit on what it inflates to, and follows the links between its parts.
import { posix } from 'node:path';
import JSZip from 'jszip';
import { MAX_BYTES } from '../../model/limits.ts';
import { Failure } from '../../model/warnings.ts';
import { parseXml, type Xml } from './xml.ts';

export interface Relation {
  /** The last word of its type, such as `styles`. */
  kind: string;
  /** The name of a part, or the target of a link. */
  target: string;
}

/** By id. */
export type Relations = Map<string | undefined, Relation>;

export const targetOf = (relations: Relations, kind: string): string | undefined =>
  [...relations.values()].find((relation) => relation.kind === kind)?.target;

/** Text can also grow by being referred to many times, so the readers check what they make of it too. */
export function checkUnpacked(size: number): void {
  if (size > MAX_BYTES)
    throw new Failure(
      'too-large',
      `This file unpacks to more than ${MAX_BYTES / 1e6} MB. Split it into smaller files.`,
    );
}

/** Office ignores case in the names of parts, and some writers use Windows paths. */
const keyOf = (name: string): string => name.replaceAll('\\', '/').toLowerCase();

/** A zip file that counts what it really inflates, since the sizes that it declares may be false. */
export class Archive {
  private readonly parts: Map<string, JSZip.JSZipObject>;
  private inflated = 0;

  private constructor(zip: JSZip) {
    this.parts = new Map(Object.values(zip.files).map((part) => [keyOf(part.name), part]));
  }

  static async open(bytes: Uint8Array): Promise<Archive> {
    return new Archive(await JSZip.loadAsync(bytes));
  }

  has(name: string): boolean {
    return this.parts.has(keyOf(name));
  }

  /** The empty string for a part that is missing. */
  async text(name = ''): Promise<string> {
    const stream = this.parts.get(keyOf(name))?.nodeStream();
    if (!stream) return '';
    const chunks: Buffer[] = [];
    await new Promise((resolve, reject) => {
      stream.on('error', reject).on('end', resolve);
      stream.on('data', (chunk: Buffer) => {
        this.inflated += chunk.length;
        if (this.inflated <= MAX_BYTES) return void chunks.push(chunk);
        resolve(stream.pause());
      });
    });
    checkUnpacked(this.inflated);
    const bytes = Buffer.concat(chunks);
    return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  }

  async xml(name: string | undefined): Promise<Xml> {
    return parseXml(await this.text(name));
  }

  /** What a part refers to. The empty name stands for the archive itself. */
  async relations(part: string): Promise<Relations> {
    const { dir, base } = posix.parse(part);
    const { children } = await this.xml(posix.join(dir, '_rels', `${base}.rels`));
    return new Map(
      children.map(({ attributes: { Id, Type = '', Target = '' } }) => {
        const kind = posix.basename(Type);
        return [Id, { kind, target: kind === 'hyperlink' ? Target : posix.resolve('/', dir, Target).slice(1) }];
      }),
    );
  }
}
