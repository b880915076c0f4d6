/** The command's JSON, with everything added that is needed to repeat the test or to open it again. */
import { resultJsonText, settingsJson } from '../../../core/statistics/json.ts';
import { warningsOf } from '../results/findings.ts';
import type { Finding } from '../results/findings.ts';
import { hasCurves } from '../saved/consistency.ts';

export function jsonParts(finding: Finding): Iterable<string> {
  const { name, provenance, status, record, result } = finding;
  return resultJsonText(
    result,
    {
      name,
      source: provenance === 'source unknown' ? null : provenance,
      warnings: warningsOf(finding),
      doubts: record.doubts,
      classes: record.classNote,
      manifest: record.manifest,
      hash_note: record.hashNote,
      merged_by: record.mergedBy,
      capture: record.capture,
      settings: settingsJson(record.settings),
    },
    { complete: status === 'done', curves: hasCurves(result) },
  );
}
