import { judgeRecording } from '../shared/analysis';
import { InputError } from '../shared/core';
import type { Contents, ReadRecording } from '../shared/formats';
import { type OpenedRecording, readRecording } from '../shared/formats';
import { recordingJson, recordingWritersOf } from '../shared/report';
import type { Analysed, AnalysisFlags } from './analysed';
import { progressOf } from './importNotes';
import { recordingOptionsOf } from './recordingOptions';
import { recordingText } from './summaryText';

export function analysedRecording(read: ReadRecording | OpenedRecording, name: string, flags: AnalysisFlags): Analysed {
  const { recording, assumptions } = read;
  const opened = 'source' in read ? read : undefined;
  const report = judgeRecording(recording, flags.restraint);
  const { seat: csv, findings, html } = recordingWritersOf(name, report, assumptions, flags.dialect);
  const sections = (): never => {
    throw new InputError('this is a recording, and has no sections for --sections to list');
  };
  const landings = (): never => {
    throw new InputError('this is a recording, and has no track to drop articles from');
  };
  if (flags.articles) landings();
  return {
    assumptions,
    findings: report.summary.findings,
    unjudged: report.summary.unjudged,
    reports: { csv, sections, findings, landings, html },
    json: () => recordingJson(report, assumptions, opened),
    text: () => recordingText(name, report, opened?.doubts),
  };
}

export function analyseRecordingFile(contents: Contents, name: string, flags: AnalysisFlags): Analysed {
  return analysedRecording(readRecording(contents, recordingOptionsOf(flags), progressOf(name)), name, flags);
}
