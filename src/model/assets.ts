import { createRequire } from 'node:module';

/** The path of a file under the package's `assets/`, from the source tree and from the bundle alike. */
export const assetPath = (name: string): string => createRequire(import.meta.url).resolve(`#assets/${name}`);
