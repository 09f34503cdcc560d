// Run as a child process: loads one URL, and reports whether the process then ended by itself.
import { load } from '../../src/load/load.ts';
import { Deadline } from '../../src/runtime/deadline.ts';

const settings = { allowPrivate: true, timeoutMs: 30_000, now: () => new Date(), ...JSON.parse(process.argv[3]) };
const deadline = new Deadline(settings.timeoutMs);
const outcome = await load({ kind: 'url', url: process.argv[2] }, settings, deadline).then(
  ({ status }) => status,
  ({ code }) => code,
);
deadline.release();

// This timer runs only if something else keeps the process alive.
let lingered = false;
setTimeout(() => {
  lingered = true;
  process.exit();
}, 8000).unref();
process.on('exit', () => console.log(JSON.stringify({ outcome, lingered })));
