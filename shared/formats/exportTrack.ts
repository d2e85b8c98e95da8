// A design in another program's format, with what that format cannot hold.
import type { Design } from '../design';
import { CODECS } from './codecs';
import type { ExportOptions } from './common/exportOptions';
import type { Exported } from './common/format';
import { kindWrittenAs, type WrittenFormat } from './formats';

/** A design in the format that has this extension, with what that format cannot hold. */
export const exportTrack = async (
  design: Design,
  extension: WrittenFormat,
  options: ExportOptions = {},
): Promise<Exported> => CODECS[kindWrittenAs(extension)].write(design, options);
