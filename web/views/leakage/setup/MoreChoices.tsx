import type { ReactNode } from 'react';
import type { CaptureSpec } from '../../../core/trace-files/capture.ts';
import { SelectRow } from '../../../ui/fields.tsx';
import { reviseSpec } from '../session/draft.ts';
import type { Draft } from '../session/store.ts';

function answerOf({ series, join, channel }: CaptureSpec): string {
  const joined = join ? 'Files that differ are joined.' : '';
  const only = series ? `Only ${series.join(' and ')} is read.` : '';
  return [only, joined, channel ? `The trace is channel ${channel} of each file.` : '']
    .join(' ')
    .trim();
}

/** The choices that few captures need, and the answers that can be taken back. */
export function MoreChoices({ draft: { spec, inspection } }: { draft: Draft }): ReactNode {
  const answer = answerOf(spec);
  const inDoubt = (inspection?.capture?.doubts.length ?? 0) > 0;
  const isNeeded = inDoubt || answer !== '' || (spec.index ?? spec.pairBy) !== undefined;
  return (
    <details className="more-choices" open={isNeeded || undefined}>
      <summary>More choices</summary>
      <fieldset aria-label="More choices">
        <SelectRow
          label="Pair classes"
          value={spec.pairBy ?? 'auto'}
          options={[
            ['auto', 'as the files suggest'],
            ['key', 'by key: a name or number'],
            ['position', 'by position'],
          ]}
          onChange={(way) =>
            reviseSpec({ pairBy: way === 'key' || way === 'position' ? way : undefined })
          }
        />
        <SelectRow
          label="Index or time"
          value={spec.index ?? 'auto'}
          options={[
            ['auto', 'Ask if it is in doubt'],
            ['skip', 'Leave it out'],
            ['keep', 'Test it as samples'],
          ]}
          onChange={(way) =>
            reviseSpec({ index: way === 'skip' || way === 'keep' ? way : undefined })
          }
        />
        {answer && (
          <p className="small">
            {answer}{' '}
            <button
              type="button"
              onClick={() => reviseSpec({ series: undefined, join: undefined, channel: undefined })}
            >
              Choose again
            </button>
          </p>
        )}
      </fieldset>
    </details>
  );
}
