// Opens the zip archive of a DOCX file, within a limit on what it inflates to.
import JSZip from 'jszip';
import { MAX_BYTES } from '../../model/limits.ts';
import { Failure } from '../../model/warnings.ts';

/** A zip file that counts what it really inflates, since the sizes that it declares may be false. */
export class Archive {
  private readonly zip: JSZip;
  private inflated = 0;

  private constructor(zip: JSZip) {
    this.zip = zip;
  }

  static async open(bytes: Uint8Array): Promise<Archive> {
    return new Archive(await JSZip.loadAsync(bytes));
  }

  get names(): string[] {
    return Object.keys(this.zip.files);
  }

  /** The empty string for a part that is missing. */
  text(name: string): Promise<string> {
    const stream = this.zip.file(name)?.nodeStream();
    if (!stream) return Promise.resolve('');
    const chunks: Buffer[] = [];
    return new Promise((resolve, reject) => {
      stream.on('error', reject);
      stream.on('end', () => {
        const bytes = Buffer.concat(chunks);
        resolve(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
      });
      stream.on('data', (chunk: Buffer) => {
        this.inflated += chunk.length;
        if (this.inflated <= MAX_BYTES) return void chunks.push(chunk);
        stream.pause();
        reject(
          new Failure(
            'too-large',
            `This DOCX unpacks to more than ${MAX_BYTES / 1e6} MB. Split it into smaller files.`,
          ),
        );
      });
    });
  }
}
