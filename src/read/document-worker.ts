import { Failure } from '../model/warnings.ts';
import type { JobName, Reply } from './in-worker.ts';

// The parsers print warnings, and standard output may be carrying a result or a protocol.
console.log = console.info = console.warn = console.error = () => {};

export const jobs = {
  pdf: async (bytes: Uint8Array) => (await import('./pdf/convert.ts')).convertPdf(bytes),
  docx: async (bytes: Uint8Array) => (await import('./docx/convert.ts')).convertDocx(bytes),
};

export default async function run({ name, bytes }: { name: JobName; bytes: Uint8Array }): Promise<Reply<unknown>> {
  try {
    return { value: await jobs[name](bytes) };
  } catch (error) {
    if (error instanceof Failure) return { code: error.code, detail: error.message };
    throw error;
  }
}
