export { PartialFile } from '../partialFile';
