import type { ReactNode } from 'react';
import { ExportMenu } from '../exports/ExportMenu.tsx';
import type { ExportRow } from '../exports/ExportMenu.tsx';
import type { Study } from './store.ts';

interface StudyExportsProps extends Pick<ExportRow, 'csv' | 'json'> {
  study: Study;
  command: string;
  note?: string;
}

const USUAL_NOTE = 'The JSON and the report hold the settings and the file names, but no traces.';

export function StudyExports(props: StudyExportsProps): ReactNode {
  const { study, command, csv, note = USUAL_NOTE } = props;
  // The JSON has verdicts, which a study that did not end must not give.
  const json = study.status === 'done' ? props.json : undefined;
  const rows = (csv ?? json) ? [{ title: 'This study’s numbers', csv, json }] : [];
  return <ExportMenu {...{ command, rows, note }} shown={study} />;
}
