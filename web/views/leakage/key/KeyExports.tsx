import type { ReactNode } from 'react';
import { keyJson } from '../../../core/statistics/recovery/json.ts';
import { StudyExports } from '../studies/StudyExports.tsx';
import type { KeyStudy } from './definition.ts';

export function KeyExports({ study }: { study: KeyStudy }): ReactNode {
  const { result, record } = study;
  return (
    <StudyExports
      study={study}
      command="cpa"
      json={() => [
        JSON.stringify({ ...keyJson(result, { curves: true }), manifest: record.manifest }),
        '\n',
      ]}
      note="The JSON holds the recovered key. The plots do not."
    />
  );
}
