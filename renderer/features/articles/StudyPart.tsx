import { CircleAlert, History, Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ruleOf } from '../../../shared/analysis';
import { hardestLandings, landingColumns, studyFigures } from '../../../shared/report';
import type { Study } from '../../../shared/studies';
import { ARTICLES_CAVEAT, NEVER_LOOSE } from '../../../shared/studies';
import { DataTable } from '../../kit/widgets/DataTable';
import { FigureList } from '../../kit/widgets/FigureList';
import { Part } from '../../kit/widgets/Part';
import { useFindings } from '../../state/results/currentFindings';
import { useView } from '../../state/results/rideStore';
import { type StudyRun, useCurrentStudy, useStudyRun } from '../../state/results/studyStore';
import { useUnits } from '../../state/units';
import { FindingCards } from '../../view/findings/FindingCard';
import { showTrial } from './following';
import { LandingPlan } from './LandingPlan';

function statusOf({ status, failure }: StudyRun, study: Study | null): [LucideIcon, text: string, tone?: string] {
  if (status === 'failed') return [CircleAlert, `The study failed: ${failure}.`, 'error'];
  if (status === 'cancelled') return [Info, 'The study was cancelled.'];
  if (status === 'none')
    return [Info, 'Run the study to let an article go wherever a seat would, and map where it lands.'];
  if (!study) return [History, 'The study is out of date: the design has changed since it ran.', 'warning'];
  return [
    Info,
    study.trials.length > 0 ? 'No release struck a rider or the station hard enough to warn of.' : NEVER_LOOSE,
  ];
}

function Status({ study }: { study: Study | null }): ReactNode {
  const run = useStudyRun();
  if (run.status === 'running') {
    return (
      <div className="review-progress">
        <span className="note">{run.progress?.stage ?? 'Starting…'}</span>
        <progress aria-label="Study" value={run.progress?.share ?? 0} />
      </div>
    );
  }
  if (study && study.findings.length > 0) return null;
  const [Icon, text, tone] = statusOf(run, study);
  return (
    <p className="review-standing row" role="status">
      <Icon className={tone} aria-hidden />
      {text}
    </p>
  );
}

function Results({ study }: { study: Study }): ReactNode {
  const [view, units] = [useView(), useUnits()];
  const findings = useFindings().filter((finding) => ruleOf(finding).isFromStudy);
  const hardest = hardestLandings(study);
  return (
    <>
      <section className="review-part" aria-label="Landing places">
        {view && <LandingPlan study={study} view={view} />}
        <FigureList className="review-figures" figures={studyFigures(study, units)} />
      </section>
      {findings.length > 0 && <FindingCards findings={findings} />}
      <Part title="Hardest landings" note={ARTICLES_CAVEAT}>
        <DataTable
          label="Hardest landings"
          rows={hardest}
          columns={landingColumns(units)}
          onPick={(trial) => void showTrial(study, trial)}
        />
      </Part>
    </>
  );
}

export function StudyPart(): ReactNode {
  const study = useCurrentStudy();
  return (
    <>
      <Status study={study} />
      {study && study.trials.length > 0 && <Results study={study} />}
    </>
  );
}
