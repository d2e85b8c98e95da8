// What sections are called wherever the user reads of them. A design stores only their names, which may repeat.

interface Named {
  id: string;
  name: string;
}

const labelsByList = new WeakMap<readonly Named[], Map<string, string>>();

function labelsOf(sections: readonly Named[]): Map<string, string> {
  const counts = new Map<string, number>();
  for (const { name } of sections) counts.set(name, (counts.get(name) ?? 0) + 1);
  const lastNumbers = new Map<string, number>();
  const numbered = (name: string): string => {
    let number = (lastNumbers.get(name) ?? 0) + 1;
    // The user may have given another section that very name.
    while (counts.has(`${name} #${number}`)) number++;
    lastNumbers.set(name, number);
    return `${name} #${number}`;
  };
  return new Map(sections.map(({ id, name }) => [id, counts.get(name) === 1 ? name : numbered(name)]));
}

/** Its name, numbered along the track if others have it too: "Hill #2". Undefined if it is not one of `sections`. */
export function labelOfId(sections: readonly Named[], id: string): string | undefined {
  const labels = labelsByList.get(sections) ?? labelsOf(sections);
  labelsByList.set(sections, labels);
  return labels.get(id);
}

/** One that is only being tried out, and is not yet among `sections`, goes by its name. */
export const labelOf = (sections: readonly Named[], { id, name }: Named): string => labelOfId(sections, id) ?? name;
