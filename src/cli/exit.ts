// The exit codes.

export const EXIT = { done: 0, failed: 1, usage: 2, needsScripts: 3 } as const;
