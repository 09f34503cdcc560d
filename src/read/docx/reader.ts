// The name under which read.ts imports the reader of Office files.
export { readOffice as readDocx } from '../office/reader.ts';
