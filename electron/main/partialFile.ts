// An earlier path to this module, kept for programs that import it.
export { PartialFile } from '../partialFile';
