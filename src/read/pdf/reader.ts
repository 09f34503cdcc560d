import type { Document } from '../../model/document.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { inWorker } from '../in-worker.ts';

export async function readPdf(bytes: Uint8Array, url: string | undefined, deadline: Deadline): Promise<Document> {
  return { ...(await inWorker('pdf', bytes, deadline)), url, baseUrl: url };
}
