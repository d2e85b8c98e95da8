const DECLARING = import.meta.glob(
  [
    '../../shared/design/*.ts',
    '../../shared/{track/sections/index,track/curves/keyframes,ride/devices/index,solve/goals}.ts',
    '../../shared/{import/options,formats/exportOptions}.ts',
  ],
  { eager: true },
);

function fieldsIn(value) {
  if (value?.type && value.schema) return [value];
  const isTable = value && typeof value === 'object' && !value.safeParse;
  return isTable ? Object.values(value).flatMap(fieldsIn) : [];
}

/** Every field that the engine declares, of any type. */
export const DECLARED_FIELDS = [...new Set(fieldsIn(DECLARING))];
