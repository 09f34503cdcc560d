// Where a batch's lines go. The output file is also the only record of progress, so the two cannot disagree.
import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { OptionError, type Result, type Usage } from '../../index.ts';
import { billOf, type Counts, isCounts, Total } from '../../runtime/bill.ts';
import { isSameFile, statsOf } from '../../runtime/file-stats.ts';
import { printableJson } from '../../runtime/terminal.ts';
import { readJsonLines } from '../json-lines.ts';
import { overwritesSource, print, replaceablePath, writingTo } from '../output.ts';

const STDOUT = 1;
/** How every line begins. */
const LINE_START = '{"input":';
const BLOCK_BYTES = 1 << 16;

const DRAFT = '.partial';

function beginsAsBatch(path: string): boolean {
  const file = openSync(path, 'r');
  const start = Buffer.alloc(LINE_START.length);
  readSync(file, start);
  closeSync(file);
  return start.toString() === LINE_START;
}

export class OutputFile {
  readonly total = new Total();
  failed = 0;
  private readonly path: string | undefined;
  private readonly replaced: string | undefined;
  private readonly file: number;
  /** How many lines an earlier run wrote for each source. */
  private readonly earlier = new Map<string, number>();

  /** Lines that are to replace an older file go to a draft beside it, which `--resume` also goes on with. */
  constructor(output: string | undefined, resume: boolean) {
    const old = output === undefined ? undefined : statsOf(output);
    const target = output && old?.isFile() ? writingTo(output, () => replaceablePath(output)) : undefined;
    const isDrafted = target && (resume ? existsSync(target + DRAFT) : old?.size);
    const path = isDrafted ? target + DRAFT : output;
    if (isDrafted && statsOf(target + DRAFT)?.size && !beginsAsBatch(target + DRAFT)) {
      throw new OptionError(`${path} is in the way, and is not the output of a batch. Move it, or choose another -o.`);
    }
    this.replaced = isDrafted ? target : undefined;
    this.path = path;
    const mode = old && Number(old.mode);
    this.file = path === undefined ? STDOUT : writingTo(path, () => openSync(path, resume ? 'a+' : 'w', mode));
  }

  finish(): void {
    const { path, replaced } = this;
    if (path && replaced) writingTo(replaced, () => renameSync(path, replaced));
  }

  get lines(): number {
    return this.total.runs + this.failed;
  }

  /** Whether a listed file is this batch's output, or the one before. It throws if a real source would be replaced. */
  readonly isOutput = (listed: string): boolean => {
    const { path, replaced } = this;
    if (!replaced || !isSameFile(replaced, listed)) return isSameFile(this.file, listed);
    if (beginsAsBatch(replaced)) return true;
    rmSync(path as string);
    throw overwritesSource(replaced);
  };

  /** Takes in an earlier run's lines, and cuts off the one that it was killed in. */
  async resume(): Promise<void> {
    const path = this.path as string;
    const end = this.endOfLastLine();
    const notOurs = new OptionError(`${path} is not the output of a batch, so --resume leaves it alone.`);
    if (!LINE_START.startsWith(this.read(end, LINE_START.length).toString())) throw notOurs;
    type Written = { input: string; ok: boolean; stats: Counts; usage: Usage };
    for await (const line of end > 0 ? readJsonLines<Written>(path, end - 1) : []) {
      const counts = line?.usage ? billOf(line.usage) : line?.stats;
      if (typeof line?.input !== 'string' || !isCounts(counts)) throw notOurs;
      this.earlier.set(line.input, (this.earlier.get(line.input) ?? 0) + 1);
      this.count(line.ok ? counts : undefined);
    }
    ftruncateSync(this.file, end);
  }

  /** Whether an earlier run has a line for this mention of the source. Each line answers for one mention. */
  claimEarlier(name: string): boolean {
    const lines = this.earlier.get(name) ?? 0;
    if (lines > 1) this.earlier.set(name, lines - 1);
    else this.earlier.delete(name);
    return lines > 0;
  }

  async write(input: string, json: object, { ok, usage }: Result): Promise<void> {
    const text = `${printableJson({ input, ...json })}\n`;
    if (this.path === undefined) await print(text);
    else writingTo(this.path, () => appendFileSync(this.file, text));
    this.count(ok ? billOf(usage) : undefined);
  }

  private count(counts: Counts | undefined): void {
    if (counts) this.total.add(counts);
    else this.failed++;
  }

  private endOfLastLine(): number {
    for (let end = fstatSync(this.file).size; end > 0; end -= BLOCK_BYTES) {
      const start = Math.max(0, end - BLOCK_BYTES);
      const lineFeed = this.read(start, end - start).lastIndexOf('\n');
      if (lineFeed >= 0) return start + lineFeed + 1;
    }
    return 0;
  }

  private read(start: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(this.file, bytes, 0, length, start));
  }
}
