/** Every number in a value, however deep, with the keys that lead to it. */
export function* numbersIn(value, path = []) {
  if (typeof value === 'number') yield { path, value };
  else if (value && typeof value === 'object')
    for (const [key, inner] of Object.entries(value))
      yield* numbersIn(inner, [...path, Array.isArray(value) ? Number(key) : key]);
}

/** The keys that lead to the first NaN in a value, or null. */
export function pathToNaN(value) {
  if (ArrayBuffer.isView(value)) return value.includes(Number.NaN) ? '' : null;
  if (!value || typeof value !== 'object') return Number.isNaN(value) ? '' : null;
  for (const key of Object.keys(value)) {
    const rest = pathToNaN(value[key]);
    if (rest !== null) return `.${key}${rest}`;
  }
  return null;
}
