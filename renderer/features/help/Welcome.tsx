import { FilePlus2, FolderOpen, LifeBuoy } from 'lucide-react';
import type { ReactNode } from 'react';
import iconUrl from '../../../assets/icons/icon.svg';
import previews from '../../../assets/previews.json';
import { wheelPx } from '../../kit/input/wheel';
import { Modal } from '../../kit/widgets/Modal';
import { BUNDLED_COASTERS } from '../../state/files/bundled';
import { newDesign, open, openExample } from '../../state/files/fileActions';
import { useRecentFiles } from '../../state/files/recentFiles';
import { offerRecoveries, useRecoveries } from '../../state/files/recovery';
import { usePreferences } from '../../state/preferences';
import { useUnits } from '../../state/units';
import './welcome.css';

const MAX_RECENT_SHOWN = 6;

type ExamplePreview = (typeof previews)[keyof typeof previews];

/** Written by `npm run previews`. */
const PREVIEWS: Record<string, ExamplePreview> = previews;

function Example({ stem, name, kind }: (typeof BUNDLED_COASTERS)[number]): ReactNode {
  const units = useUnits();
  const { lengthM, maxSpeedMps, viewBox, shadow, supports, track, otherTracks } = PREVIEWS[stem];
  return (
    <button type="button" className="example" onClick={() => openExample(stem)}>
      <span className="thumbnail">
        <svg viewBox={viewBox} aria-hidden="true">
          <path className="thumbnail-shadow" d={shadow} />
          <path className="thumbnail-supports" d={supports} />
          <path className="thumbnail-track other" d={otherTracks} />
          <path className="thumbnail-track" d={track} />
        </svg>
      </span>
      <strong>{name}</strong>
      <span className="note">{kind}</span>
      <span className="note">
        {units.format(lengthM, 'm')} · {units.format(maxSpeedMps, 'm/s')}
      </span>
    </button>
  );
}

export function Welcome(): ReactNode {
  const recent = useRecentFiles((state) => state.files);
  const hasRecoveries = useRecoveries((state) => state.recoveries.length > 0);
  const showsWelcome = usePreferences((state) => state.showsWelcome);
  return (
    <Modal title="Welcome to Camelback" className="welcome" hasHiddenTitle>
      <aside>
        <div className="row brand">
          <img src={iconUrl} alt="" width={36} height={36} />
          Camelback
        </div>
        <p className="note">Design a roller coaster, ride it, and see what its riders feel.</p>
        <button type="button" className="button primary" onClick={newDesign}>
          <FilePlus2 aria-hidden />
          New coaster
        </button>
        <button type="button" className="button" onClick={() => open()}>
          <FolderOpen aria-hidden />
          Open…
        </button>
        {hasRecoveries ? (
          <button type="button" className="button" onClick={offerRecoveries}>
            <LifeBuoy aria-hidden />
            Recover work…
          </button>
        ) : (
          <p className="note">Opens NoLimits 2 and FVD++ tracks, and phone recordings, too.</p>
        )}
        <label className="row note">
          <input
            type="checkbox"
            checked={showsWelcome}
            onChange={(event) => usePreferences.setState({ showsWelcome: event.target.checked })}
          />
          Show this at start
        </label>
      </aside>
      <section aria-label="Examples">
        <h3 className="caption">Start from an example</h3>
        <div className="examples" onWheel={(event) => event.currentTarget.scrollBy(wheelPx(event).y, 0)}>
          {BUNDLED_COASTERS.map((coaster) => (
            <Example key={coaster.stem} {...coaster} />
          ))}
        </div>
      </section>
      {recent.length > 0 && (
        <section aria-label="Recent files">
          <h3 className="caption">Recent</h3>
          <div className="recent-files">
            {recent.slice(0, MAX_RECENT_SHOWN).map((file) => (
              <button type="button" key={file.token} title={file.folder} onClick={() => open(file)}>
                {file.name}
              </button>
            ))}
          </div>
        </section>
      )}
    </Modal>
  );
}
