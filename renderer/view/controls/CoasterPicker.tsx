import type { ReactNode } from 'react';
import { Select } from '../../kit/widgets/Choice';
import { chooseCoaster, useChosenCoaster, useCoasters } from '../../state/document/documentStore';

/** For where the list of coasters is not in sight. A design of one has none. */
export function CoasterPicker(): ReactNode {
  const [coasters, chosen] = [useCoasters(), useChosenCoaster()];
  if (coasters.length === 1) return null;
  // An object would put ids that are numbers in numerical order.
  const options = Object.fromEntries(coasters.map(({ id, name }) => [`#${id}`, name]));
  return (
    <Select
      label="Chosen coaster"
      options={options}
      value={`#${chosen.id}`}
      onChange={(key) => chooseCoaster(key.slice(1))}
    />
  );
}
