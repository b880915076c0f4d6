/** What a study's JSON says of its settings and files. */
import type { Selection } from '../../web/core/statistics/result.ts';
import { sampleRateOf } from '../../web/core/statistics/selection.ts';
import type { Capture } from '../../web/core/trace-files/capture.ts';
import { inputsRecordOf } from '../../web/core/trace-files/inputs/inputs.ts';
import type { InputsRecord } from '../../web/core/trace-files/inputs/inputs.ts';
import type { Opened } from './capture.ts';
import type { StudyHeader } from './partials.ts';

/** A merge has no inputs and no manifest. */
interface StudyRecord {
  settings: Selection;
  inputs: InputsRecord | null;
  manifest: Capture['manifest'] | null;
}

export function recordOf(selection: Selection, header: StudyHeader, opened?: Opened): StudyRecord {
  return {
    settings: {
      ...selection,
      steps: header.steps,
      sampleRate: opened ? sampleRateOf(opened.capture, selection) : header.sampleRate,
    },
    inputs: opened ? inputsRecordOf(opened.inputs) : null,
    manifest: opened?.capture.manifest ?? null,
  };
}
