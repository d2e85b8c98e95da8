// What a column's name says of its quantity and its unit, however it is spelled.

/** "Pos X", "pos_x" and "PosX" are one name. */
export const foldName = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** In lower case. "xMeters", "x_meters" and "X (meters)" have the same two. */
export const wordsOf = (name: string): string[] =>
  name
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const METRE = 'm(?:eters?|etres?|etros?|etri|etern)';
const LENGTH_UNITS = {
  m: { metres: 1, spelling: `m|${METRE}` },
  cm: { metres: 0.01, spelling: `cm|[cz]enti${METRE}` },
  mm: { metres: 0.001, spelling: `mm|mill?i${METRE}` },
  km: { metres: 1000, spelling: `km|kilo${METRE}` },
  ft: { metres: 0.3048, spelling: '(?:us|ussurvey)?(?:ft|feet|foot)(?:us)?|pieds?|pies|fu(?:ss|ß)' },
  in: { metres: 0.0254, spelling: 'in|inch(?:es)?|zoll' },
  yd: { metres: 0.9144, spelling: 'yds?|yards?' },
};
export type LengthUnit = keyof typeof LENGTH_UNITS;
export type TrackUnit = Exclude<LengthUnit, 'km' | 'yd'>;

export const LENGTH_SPELLINGS = Object.values(LENGTH_UNITS)
  .map(({ spelling }) => spelling)
  .join('|');

const LENGTH_NAME = new RegExp(
  `^(?:${Object.values(LENGTH_UNITS)
    .map(({ spelling }) => `(${spelling})`)
    .join('|')})$`,
);

function lengthUnitSpelled(word = ''): LengthUnit | null {
  const groups = LENGTH_NAME.exec(word)?.slice(1);
  return groups ? (Object.keys(LENGTH_UNITS) as LengthUnit[])[groups.findIndex(Boolean)] : null;
}

/**
 * One unit for the columns of a position, and what to multiply each by. It is metres if they differ, or if the import
 * has no such choice. A unit that is given for some columns alone holds for the rest.
 */
export function commonUnitOf(stated: (LengthUnit | null)[]): { unit: TrackUnit | null; scales: number[] } {
  const first = stated.find(Boolean) ?? null;
  const units = stated.map((unit) => unit ?? first);
  if (first !== 'km' && first !== 'yd' && units.every((unit) => unit === first))
    return { unit: first, scales: units.map(() => 1) };
  return { unit: 'm', scales: units.map((unit) => LENGTH_UNITS[unit ?? 'm'].metres) };
}

/** What a coordinate's column may stand for, and its names. */
const COORDINATES = {
  x: 'x',
  y: 'y',
  z: 'z',
  east: 'e|east|easting|eastward|ost|rechtswert',
  west: 'west|westing',
  north: 'n|north|northing|northward|nord|hochwert',
  south: 'south|southing',
  height: 'h|height|up|vertical|hohe|hauteur|altura|altezza|hoogte',
  elevation: 'elev|elevation|ele|alt|altitude',
  down: 'down',
  left: 'left',
  right: 'right|side|sideways|offset',
  distance: 'd|dist|distance|horizontal|length|run|forward',
  latitude: 'lat|latitude',
  longitude: 'lon|lng|long|longitude',
};
export type Coordinate = keyof typeof COORDINATES;

const FILLER = 'pos|position|point|pt|p|coord|coordinates?|koordinate|axis|value|loc|location|world|track|rail|utm|gps';
const COORDINATE_KEYS = Object.keys(COORDINATES) as Coordinate[];
/** With a group for each coordinate, and then one for the unit. */
const COORDINATE_NAME = new RegExp(
  `^(?:${FILLER})*(?:(${Object.values(COORDINATES).join(')|(')}))(?:${FILLER}|distance|height)*` +
    `(?:(?:in)?(${LENGTH_SPELLINGS})|deg|degrees)?$`,
);

/** Such as "m/s²", "g" or "Acc". No coordinate is named so. */
const NO_LENGTH = /\/\s*s|\bm?g\b|\bms\W?[2²]|acc|rad/i;

export interface CoordinateName {
  coordinate: Coordinate;
  unit: LengthUnit | null;
  /** Whether it is named as the height, as in "Altitude" or "y (up)". */
  isUp: boolean;
  /** What stands in brackets, if that is not understood. */
  remark: string | null;
}

const COMPASS: Coordinate[] = ['east', 'west', 'north', 'south'];

const isHeight = (coordinate?: Coordinate): boolean => coordinate === 'height' || coordinate === 'elevation';

function bareCoordinateIn(name: string): Pick<CoordinateName, 'coordinate' | 'unit'> | null {
  const groups = COORDINATE_NAME.exec(foldName(name))?.slice(1);
  return groups
    ? { coordinate: COORDINATE_KEYS[groups.findIndex(Boolean)], unit: lengthUnitSpelled(groups.at(-1)) }
    : null;
}

const bracketedIn = (name: string): string =>
  (/[([].*/.exec(name)?.[0] ?? '').replace(/["″]|''/, ' inches ').replace(/['′]/, ' feet ');

/** The unit that ends a name or stands in its brackets, whatever the rest of it says. */
export function lengthUnitIn(name: string): LengthUnit | null {
  if (NO_LENGTH.test(name)) return null;
  const words = bracketedIn(name) ? wordsOf(bracketedIn(name)) : wordsOf(name).slice(1).slice(-1);
  // The "in" of "in feet" is no inch.
  return (
    words
      .filter((word, at) => word !== 'in' || at === words.length - 1)
      .map(lengthUnitSpelled)
      .find(Boolean) ?? null
  );
}

/** The coordinates that single words name. Of single letters, only x, y and z count. */
const coordinatesAmong = (words: string[]): Coordinate[] =>
  words.filter((word) => /^[xyz]$|../.test(word)).flatMap((word) => bareCoordinateIn(word)?.coordinate ?? []);

/** As in "x east", "Height y" or "Height above ground (ft)". "Up x" is part of a direction. */
function coordinateAmong(words: string[], unit: LengthUnit | null): Coordinate | undefined {
  const found = coordinatesAmong(words);
  if (/^(?:up|down|left|right|forward)$/.test(words[0]) && words.some((word) => /^[xyz]$/.test(word))) return undefined;
  if (found.length === 2 && words.length === 2) return found.find((each) => each.length === 1);
  return found.length === 1 && (unit || words.includes('position')) ? found[0] : undefined;
}

/** Null unless it names a coordinate of a point. */
export function coordinateIn(name: string): CoordinateName | null {
  if (NO_LENGTH.test(name)) return null;
  const [stem, bracketed] = [name.replace(/[([].*/, ''), bracketedIn(name)];
  const words = wordsOf(stem).filter((word) => !lengthUnitSpelled(word));
  const bare = bareCoordinateIn(stem);
  const unit = bare?.unit ?? lengthUnitIn(name);
  const coordinate = bare?.coordinate ?? coordinateAmong(words, unit);
  if (!coordinate) return null;
  const glosses = [coordinate, ...coordinatesAmong([...words, ...wordsOf(bracketed)])];
  const isUnderstood = unit !== null || /deg|°/i.test(bracketed) || wordsOf(bracketed).every(bareCoordinateIn);
  return {
    // Surveyors' x may be north.
    coordinate: glosses.find((each) => COMPASS.includes(each)) ?? coordinate,
    unit,
    isUp: glosses.some(isHeight),
    remark: isUnderstood ? null : bracketed.replace(/[()[\]]/g, '').trim(),
  };
}

const TIME_NAME =
  /time|elapsed|clock|^date|^t$|^t[\s_([/]|^(?:milli|micro)?sec|^minutes?$|^millis|^micros|^ms$|zeit|temps|tiempo|tempo|tijd|^tid\b|^aika|^czas|^время|^час/i;

export const isTimeName = (name: string): boolean => TIME_NAME.test(name);

const UNIT_CELL = new RegExp(
  `^(?:in)?(?:${LENGTH_SPELLINGS}|[mnuμ]?s(?:ecs?)?|(?:milli|micro|nano)?seconds?|min(?:ute)?s?|h|hours?|h*mmss.*|` +
    'm?g|gs|gforce|(?:m|ft)(?:per|p)?(?:s|sec)(?:2|s)?|deg|degrees|rads?)?$',
);

/** For a row of units below the names. */
export const isUnit = (cell: string): boolean => UNIT_CELL.test(foldName(cell));
