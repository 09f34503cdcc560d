import { main } from './cli/main.ts';

main(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
