// The typed values of a page, as one piece of code to load.
export { findFacts } from './facts/facts.ts';
export { findItems } from './items/items.ts';
