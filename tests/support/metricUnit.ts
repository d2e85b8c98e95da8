/** A metric unit in text, as a symbol or a word. */
export const METRIC_UNIT = /(?<![\w’])(?:[ckm]?m|kg|k?N|MW|J)(?![\w’])|[mM]etre|[kK]ilo|tonne|newton|joule|watt/;
