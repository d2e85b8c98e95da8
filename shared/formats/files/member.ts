/** A file in a zip, or a workbook's sheet as CSV. */
export interface Member {
  /** A sheet's has ".csv" added. */
  name: string;
  /** Such as "“Raw Data.csv” from the zip". */
  origin: string;
  byteCount: number;
  read(): Uint8Array;
}
