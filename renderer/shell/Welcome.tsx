import { FilePlus2, FolderOpen } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import iconUrl from '../../assets/icons/icon.svg';
import type { Design } from '../../shared/design/design';
import type { RideView } from '../../shared/protocol';
import { usePreferences } from '../display/preferences';
import { useUnits } from '../display/units';
import { BUNDLED_COASTERS, readBundled } from '../document/bundled';
import { newDesign, open, replaceDesign, useRecentFiles } from '../document/fileActions';
import { ask } from '../host';
import { Modal } from '../widgets/Modal';
import { Thumbnail } from './Thumbnail';
import './welcome.css';

const MAX_RECENT_SHOWN = 6;

function Example({ stem, name, kind }: (typeof BUNDLED_COASTERS)[number]): ReactNode {
  const units = useUnits();
  const [design, setDesign] = useState<Design | null>(null);
  const [view, setView] = useState<RideView | null>(null);
  useEffect(() => {
    void readBundled(stem).then(async (read) => {
      setDesign(read);
      if (read) setView((await ask('ride', { design: read, row: null }, 'Could not draw the example'))?.view ?? null);
    });
  }, [stem]);
  return (
    <button type="button" className="example" disabled={!design} onClick={() => design && replaceDesign(design)}>
      <span className="thumbnail">{view && <Thumbnail bones={view.bones} />}</span>
      <strong>{name}</strong>
      <span className="note">{kind}</span>
      <span className="note">
        {view ? `${units.format(view.summary.lengthM, 'm')} · ${units.format(view.summary.maxSpeedMps, 'm/s')}` : '…'}
      </span>
    </button>
  );
}

export function Welcome(): ReactNode {
  const recent = useRecentFiles((state) => state.files);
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
        <p className="note">Opens NoLimits 2 and FVD++ tracks, and phone recordings, too.</p>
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
        <div className="examples">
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
