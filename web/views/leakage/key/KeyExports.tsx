import type { ReactNode } from 'react';
import { keyJson } from '../../../core/statistics/recovery/json.ts';
import { StudyExports } from '../studies/StudyExports.tsx';
import type { KeyStudy } from './definition.ts';

export function KeyExports({ study }: { study: KeyStudy }): ReactNode {
  const { name, result, options, record, inputs } = study;
  const { samples, traces, align, steps } = record.settings;
  const source = record.provenance === 'source unknown' ? undefined : record.provenance;
  const settings = { samples, traces, align, steps, sampleRate: options.sampleRate };
  const read = { name, source, settings, inputs, manifest: record.manifest };
  return (
    <StudyExports
      study={study}
      command="cpa"
      json={() => [JSON.stringify({ ...keyJson(result, { curves: true }), ...read }), '\n']}
      note="The JSON holds the recovered key. The plots do not."
    />
  );
}
