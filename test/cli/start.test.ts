import { expect, test } from 'vitest';
import { BIN, workspace } from './run-cli.ts';

test('reading a local page loads no package and no network code', async () => {
  const probe = `process.on('exit', () => require('fs').writeSync(2, [...Object.keys(require.cache), ...process.moduleLoadList].join('\\n')))`;
  const { run } = workspace({ 'probe.cjs': probe });
  const { stderr } = await run(['sample.html'], '', [process.execPath, '--require', './probe.cjs', BIN]);
  expect(stderr).toMatch(/^NativeModule fs$/m);
  expect(stderr).not.toMatch(/node_modules|^NativeModule (?:http|tls|child_process)$/m);
});
