// The layers that declare fields, or hold tables of them.
const DECLARING = import.meta.glob('../../shared/{site,dynamics,sections,design,tools,formats}/**/*.ts', {
  eager: true,
});

function fieldsIn(value) {
  if (value?.type && value.schema) return [value];
  const isTable = value && typeof value === 'object' && !value.safeParse && !ArrayBuffer.isView(value);
  return isTable ? Object.values(value).flatMap(fieldsIn) : [];
}

/** Every field that the engine declares, of any type. */
export const DECLARED_FIELDS = [...new Set(fieldsIn(DECLARING))];
