// The beams and footers of the selected support, with their loads.
import type { ComponentProps, ReactNode } from 'react';
import { figuresIn, NO_VALUE, percentOf, sizeLabelOf } from '../../../shared/report';
import type { Footer, Support } from '../../../shared/structure';
import { DataTable } from '../../kit/widgets/DataTable';
import { type SupportPart, selectSupport, useSupportSelection } from '../../state/editing/supportSelection';
import { useLoads } from '../../state/results/loadsStore';
import { loadedIn } from '../../state/results/sizedSupports';
import { useUnits } from '../../state/units';
import { nameOfPart } from './places';

export function PartTables({ support }: { support: Support }): ReactNode {
  const { part: chosen, isLifted } = useSupportSelection();
  const [units, { result, isCurrent, failure }] = [useUnits(), useLoads()];
  // Any edit may change what a support carries, so only loads of the design as it is are shown.
  const isKnown = isCurrent && !isLifted;
  const loaded = isKnown ? loadedIn(result?.loads, support) : undefined;
  const { beams, footers, nodes } = support;

  const picking = {
    onPick: (part: SupportPart) => selectSupport(support.id, part),
    rowProps: ({ kind, index }: SupportPart): ComponentProps<'tr'> => ({
      'aria-current': chosen?.kind === kind && chosen.index === index,
    }),
  };
  const name = (part: SupportPart): string => nameOfPart(support, part);
  const size = ({ index }: SupportPart): string => {
    const sizeName = beams[index].isSizeFixed ? beams[index].size.name : loaded?.beams[index].size;
    return sizeName ? sizeLabelOf(sizeName) + (beams[index].isSizeFixed ? ', fixed' : '') : NO_VALUE;
  };
  const utilisation = ({ index }: SupportPart): ReactNode => {
    const share = loaded?.beams[index].utilisation;
    return share === undefined ? (
      NO_VALUE
    ) : (
      <span className={share > 1 ? 'error' : undefined}>{percentOf(share)}%</span>
    );
  };
  const force = (heading: string, key: 'maxDownN' | 'maxUpN' | 'maxShearN') =>
    figuresIn<SupportPart>(units)(
      heading,
      'N',
      0,
      ({ index }) => loaded?.footers[footers.indexOf(nodes[index] as Footer)][key],
    );
  const whyNone = isKnown ? 'No loads were worked out for it. The findings say why.' : 'Working out the loads…';

  return (
    <>
      <div className="group support-parts">
        {!loaded && <p className="note">{failure ? `The loads could not be worked out. ${failure}` : whyNone}</p>}
        <DataTable
          label="Beams"
          rows={beams.map((_, index): SupportPart => ({ kind: 'beam', index }))}
          columns={[
            { heading: 'Beam', cell: name },
            { heading: 'Size', cell: size },
            { heading: 'Utilisation', cell: utilisation },
          ]}
          {...picking}
        />
      </div>
      {footers.length === 0 && <p className="group note">It has no footer of its own.</p>}
      {footers.length > 0 && (
        <div className="group support-parts">
          <DataTable
            label="Footers"
            rows={footers.map((footer): SupportPart => ({ kind: 'node', index: nodes.indexOf(footer) }))}
            columns={[
              { heading: 'Footer', cell: name },
              force('Down', 'maxDownN'),
              force('Uplift', 'maxUpN'),
              force('Shear', 'maxShearN'),
            ]}
            {...picking}
          />
        </div>
      )}
    </>
  );
}
