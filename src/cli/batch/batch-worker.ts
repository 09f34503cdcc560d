export { readLine as default } from './line.ts';
