import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Fields } from '../../../shared/core';
import {
  ARTICLE_FIELDS,
  ARTICLE_KINDS,
  type ArticleSettings,
  articleSettingsOf,
  changeArticleSettings,
  DROP_FIELDS,
  STUDY_FIELDS,
} from '../../../shared/design';
import { describeArticle, hitColumns } from '../../../shared/report';
import type { Hit } from '../../../shared/studies';
import { describeFlight, nameOf } from '../../../shared/studies';
import { Segments } from '../../kit/widgets/Choice';
import { DataTable } from '../../kit/widgets/DataTable';
import { Form } from '../../kit/widgets/Form';
import { Part } from '../../kit/widgets/Part';
import { designOf, useDocument } from '../../state/document/documentStore';
import { useStudyRun } from '../../state/results/studyStore';
import { useUnits } from '../../state/units';
import { CommandButton } from '../../view/controls/CommandButton';
import { FieldList } from '../../view/controls/FieldList';
import { ARTICLE_COMMANDS, ARTICLES_FORM } from './commands';
import { removeDrop, useAreDropsOutdated, useDrops } from './dropStore';
import { goToTime } from './following';
import { StudyPart } from './StudyPart';
import './articles.css';

/** Only the sizes that its shape has. */
function articleFieldsFor({ kind: chosen }: ArticleSettings): Fields {
  const { kind, lengthCm, widthCm, thicknessCm, ...rest } = ARTICLE_FIELDS;
  const diameter = { widthCm: { ...widthCm, label: 'Diameter' } };
  const sizes = { box: { lengthCm, widthCm, thicknessCm }, cylinder: { lengthCm, ...diameter }, ball: diameter };
  return { kind, ...sizes[ARTICLE_KINDS[chosen].shape], ...rest };
}

function Settings({ settings }: { settings: ArticleSettings }): ReactNode {
  const { nearbyM, ...always } = DROP_FIELDS;
  const list = (fields: Fields): ReactNode => (
    <FieldList
      fields={fields}
      values={settings}
      changeTo={(key, value) => (design) => changeArticleSettings(design, { [key]: value })}
    />
  );
  return (
    <div className="article-fields">
      <Part title="Article">{list(articleFieldsFor(settings))}</Part>
      <div className="review-stack">
        <Part title="Drops and collision">{list(settings.collisions === 'nearby' ? DROP_FIELDS : always)}</Part>
        <Part title="Study">{list(STUDY_FIELDS)}</Part>
      </div>
    </div>
  );
}

function Drops(): ReactNode {
  const { drops, chosenIndex } = useDrops();
  const areOutdated = useAreDropsOutdated();
  const units = useUnits();
  const drop = drops.at(chosenIndex);
  if (!drop || areOutdated) return null;
  const names = Object.fromEntries(drops.map(({ release }, index) => [index, nameOf(release.article, index)]));
  return (
    <Part title="Dropped" note={units.word(describeFlight(drop.flight))}>
      <div className="row drop-names">
        <Segments<string>
          label="Dropped articles"
          options={names}
          value={`${chosenIndex}`}
          onChange={(index) => useDrops.setState({ chosenIndex: Number(index) })}
        />
        <button
          type="button"
          className="icon-button"
          aria-label={`Remove ${names[chosenIndex]}`}
          data-acts-once
          onClick={() => removeDrop(drop)}
        >
          <Trash2 aria-hidden />
        </button>
      </div>
      {drop.flight.hits.length > 0 && (
        <DataTable
          label="Hits"
          rows={drop.flight.hits}
          columns={hitColumns<Hit>(units, (hit) => hit)}
          onPick={({ timeS }) => goToTime(timeS)}
        />
      )}
    </Part>
  );
}

export function ArticlesTab(): ReactNode {
  const settings = useDocument((state) => articleSettingsOf(designOf(state)));
  const isRunning = useStudyRun(({ status }) => status === 'running');
  const units = useUnits();
  return (
    <div className="review-stack articles-tab">
      <div className="row">
        <strong className="grow">{describeArticle(settings, units)}</strong>
        <CommandButton command={ARTICLE_COMMANDS.dropArticle} text="Drop" />
        <CommandButton command={ARTICLE_COMMANDS.exportStudy} text="CSV…" />
        {isRunning ? (
          <CommandButton command={ARTICLE_COMMANDS.cancelStudy} text="Stop study" />
        ) : (
          <CommandButton command={ARTICLE_COMMANDS.runStudy} text="Run study" />
        )}
      </div>
      <StudyPart />
      <Drops />
      <Form name={ARTICLES_FORM}>
        <Settings settings={settings} />
      </Form>
    </div>
  );
}
