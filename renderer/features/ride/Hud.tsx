import { type ReactNode, useRef } from 'react';
import type { RideView } from '../../../shared/analysis';
import { useDesign } from '../../state/document/documentStore';
import { usePlayback, usePlayhead } from '../../state/playback/playback';
import { useRideSettings } from '../../state/playback/rideSettings';
import { useUnits } from '../../state/units';
import { ENERGY_BARS } from '../../view/hud/energyBars';
import { MAIN_PANEL } from '../../view/hud/mainPanel';
import { type HudPanel, paintPanel } from '../../view/hud/panel';

const FULL_SCREEN_ZOOM = 1.25;

function PanelCanvas({ panel, view }: { panel: HudPanel; view: RideView }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const design = useDesign();
  const units = useUnits();
  const zoom = usePlayback((state) => (state.isFullScreen ? FULL_SCREEN_ZOOM : 1));
  const scale = zoom * devicePixelRatio;
  usePlayhead((timeS) => {
    // Painted by the processor: a small canvas costs less that way than as a second GPU surface.
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (!pen) return;
    const input = { view, design, units, timeS };
    pen.reset();
    paintPanel(pen, panel, input, scale);
    pen.canvas.ariaDescription = panel.describe(input);
  });
  return (
    <canvas
      ref={canvas}
      className={`hud-panel ${panel.corner}`}
      role="img"
      aria-label={panel.label}
      width={Math.round(panel.width * scale)}
      height={Math.round(panel.height * scale)}
      style={{ width: panel.width * zoom }}
    />
  );
}

export function Hud({ view }: { view: RideView }): ReactNode {
  const showsHud = useRideSettings((state) => state.showsHud);
  const showsEnergy = useRideSettings((state) => state.showsEnergy);
  return (
    <>
      {showsHud && <PanelCanvas panel={MAIN_PANEL} view={view} />}
      {showsEnergy && <PanelCanvas panel={ENERGY_BARS} view={view} />}
    </>
  );
}
