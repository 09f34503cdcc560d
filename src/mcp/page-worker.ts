import type { Source } from '../model/input.ts';
import { OptionError } from '../model/warnings.ts';
import { JOBS, type JobName, type Outcome, type Request } from './jobs.ts';

export interface Task {
  name: JobName;
  source: Source;
  request: Request<JobName>;
}

/** An error loses its class on the way between threads, so a caller's mistake goes back as a value. */
export type Reply = { outcome: Outcome<JobName> } | { mistake: string };

export default async function run({ name, source, request }: Task): Promise<Reply> {
  try {
    return { outcome: await JOBS[name](source, request) };
  } catch (error) {
    if (error instanceof OptionError) return { mistake: error.message };
    throw error;
  }
}
