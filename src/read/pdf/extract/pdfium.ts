// PDFium as WebAssembly: one instance a thread, and the passing of values to and from its memory.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { init, type Methods, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import { between, type Rect } from '../geometry.ts';

/** The functions as WebAssembly exports them: numbers in and out, and many times faster than their wrappers. */
type Exports = Record<keyof Methods | 'malloc' | 'free', (...values: number[]) => number>;

interface Heap {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
}

const SCRATCH_BYTES = 65_536;
/** WebAssembly memory never shrinks, so an instance that has grown past this is let go. */
const MAX_KEPT_BYTES = 128 * 2 ** 20;

export class Pdfium {
  readonly call: Exports;
  /** For the functions that take a string. */
  readonly wrapped: Methods;
  /** Its views are replaced whenever the memory grows. */
  readonly heap: Heap;
  /** The address at which calls leave their results. */
  readonly out: number;

  constructor(module: WrappedPdfiumModule) {
    module.PDFiumExt_Init();
    this.wrapped = module;
    this.call = module.pdfium.wasmExports as unknown as Exports;
    this.heap = module.pdfium as unknown as Heap;
    this.out = this.call.malloc(SCRATCH_BYTES);
  }

  float(index: number): number {
    return this.heap.HEAPF32[this.out / 4 + index];
  }

  double(index: number): number {
    return this.heap.HEAPF64[this.out / 8 + index];
  }

  /** The rectangle that a call left as two corners. */
  rect(index = 0): Rect {
    return between(this.float(index), this.float(index + 1), this.float(index + 2), this.float(index + 3));
  }

  integer(index: number): number {
    return this.heap.HEAPU32[this.out / 4 + index];
  }

  /** Runs a call that fills a buffer and returns its length, with the terminator. Empty if the text does not fit. */
  text(fill: (buffer: number, size: number) => number, encoding: BufferEncoding = 'utf16le'): string {
    const length = fill(this.out, SCRATCH_BYTES);
    if (length === 0 || length > SCRATCH_BYTES) return '';
    return Buffer.from(this.heap.HEAPU8.buffer, this.out, length).toString(encoding).replace(/\0+$/, '');
  }
}

let kept: Promise<Pdfium> | undefined;

/** Node's types leave this global to those of the DOM. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  instantiate(module: object, imports: object): Promise<object>;
};

let compiled: object | undefined;

/** V8 shares the compiled code among the threads that compile the same bytes. */
async function start(): Promise<Pdfium> {
  const isFirst = !compiled;
  compiled ??= new WebAssembly.Module(
    readFileSync(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm')),
  );
  const module = compiled;
  const instantiate = (): Promise<WrappedPdfiumModule> =>
    init({
      instantiateWasm(imports: object, receive: (instance: object) => void) {
        void WebAssembly.instantiate(module, imports).then(receive);
        return {};
      },
      print() {},
      printErr() {},
    });
  // The package's debugging getters on the global object hold a thread's first instance for ever, so it must not grow.
  if (isFirst) await instantiate();
  return new Pdfium(await instantiate());
}

/** An instance serves the next call too, unless it has grown large or the work threw, which may have left it unsound. */
export async function withPdfium<Value>(work: (pdfium: Pdfium) => Value): Promise<Value> {
  const starting = kept ?? start();
  kept = undefined;
  const pdfium = await starting;
  try {
    const value = work(pdfium);
    if (pdfium.heap.HEAPU8.length <= MAX_KEPT_BYTES) kept = starting;
    return value;
  } finally {
    if (pdfium.heap.HEAPU8.length > MAX_KEPT_BYTES) setTimeout(promptCollection).unref();
  }
}

/** A resting thread collects no garbage, and so frees no instance. A large buffer, never written to, makes it start. */
const promptCollection = (): ArrayBuffer => new ArrayBuffer(2 * MAX_KEPT_BYTES);
