#!/usr/bin/env node
// This becomes dist/cli.js, and starts the bundle of src/cli.ts.
import { requireCached } from './code-cache.ts';

/** The bundle's first file, filled in by the build. */
declare const CLI_BUNDLE: string;

requireCached(process.getBuiltinModule('node:path').join(import.meta.dirname, CLI_BUNDLE));
