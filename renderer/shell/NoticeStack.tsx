import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dismissNotices, useNotices } from '../kit/notices';
import { useUnits } from '../state/units';

const ICONS = { success: CircleCheck, brief: Info, info: Info, warning: TriangleAlert, error: CircleAlert };

export function NoticeStack(): ReactNode {
  const notices = useNotices((state) => state.notices);
  const units = useUnits();
  return (
    <div className="notices" aria-live="polite">
      {notices.map(({ id, tone, title, lines = [], action }) => {
        const Icon = ICONS[tone];
        return (
          <div key={id} className="notice" role={tone === 'error' ? 'alert' : 'status'}>
            <Icon className={tone} aria-hidden />
            <div className="grow">
              <strong>{title}</strong>
              {lines
                .map((line) => units.word(line))
                .map((line) => (
                  <p key={line}>{line}</p>
                ))}
            </div>
            {action && (
              <button type="button" className="button" onClick={action.run}>
                {action.label}
              </button>
            )}
            <button
              type="button"
              className="icon-button small"
              aria-label="Dismiss"
              onClick={() => dismissNotices((notice) => notice.id === id)}
            >
              <X aria-hidden />
            </button>
          </div>
        );
      })}
    </div>
  );
}
