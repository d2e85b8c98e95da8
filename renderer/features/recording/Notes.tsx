import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RecordingView } from '../../../shared/formats';
import './recording.css';

export function Doubts({ doubts }: { doubts: string[] }): ReactNode {
  if (doubts.length === 0) return null;
  return (
    <ul className="recording-notes doubts" aria-label="Doubts">
      {doubts.map((doubt) => (
        <li key={doubt}>
          <TriangleAlert className="warning" aria-hidden />
          {doubt}
        </li>
      ))}
    </ul>
  );
}

/** All that was mended, found or guessed in reading a recording, with the doubts first. */
export function Notes({ view: { assumptions, doubts } }: { view: RecordingView }): ReactNode {
  const others = assumptions.filter((assumption) => !doubts.includes(assumption));
  return (
    <div className="review-part">
      <Doubts doubts={doubts} />
      <ul className="recording-notes" aria-label="How the file was read">
        {(assumptions.length > 0 ? others : ['The file was taken as it is: nothing had to be mended or guessed.']).map(
          (note) => (
            <li key={note}>
              <Info aria-hidden />
              {note}
            </li>
          ),
        )}
      </ul>
    </div>
  );
}
