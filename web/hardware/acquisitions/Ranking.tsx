import { Code } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Design } from '../../core/design.ts';
import { tText } from '../../core/statistics/captions.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import type { Experiment } from '../../core/power/experiment.ts';
import { partsExperiment, rankParts } from '../../core/power/ranking.ts';
import type { RankedPart } from '../../core/power/ranking.ts';
import type { Order } from '../../core/statistics/result.ts';
import { useSourceLink } from '../sourceLink.ts';
import { Failures, Progress } from './Progress.tsx';
import { useAcquisitions } from './useAcquisitions.ts';
import { partQuery, schematicLink } from './links.ts';
import type { Run } from './runs.ts';

const MOST_LISTED = 24;

/** A part's own name, and where it lies, without the main instance and the prefixes that all have. */
function shortNames(
  { name, isRegister, source }: RankedPart,
  { trigger, origin }: Design,
): [string, string] {
  const path = name.split('.');
  const own = isRegister ? (path.pop() ?? name) : `gates${source ? `:${source.line}` : ''}`;
  const [place, main] = [path.join('.'), `${trigger.core[0]}.`];
  const inside = place.startsWith(main) ? place.slice(main.length) : place;
  // A user looks for the names that are in the editor.
  if (origin.source === 'user') return [own, inside];
  const short = (text: string): string => text.replace(/(^|\.)(u|gen)_/g, '$1');
  return [short(own), short(inside)];
}

interface RankingProps {
  experiment: Experiment;
  run: Run;
  cycle: number;
  order: Order;
  /** Where a part's line is shown, if not in the Source view. */
  lineLink?: (source: { file: string; line: number }) => string;
}

/** What switches in a cycle, each tested alone. */
export function Ranking({ experiment, run, cycle, order, lineLink }: RankingProps): ReactNode {
  const sourceLink = useSourceLink();
  const { setup } = experiment;
  const control = useAcquisitions(
    useMemo(() => [partsExperiment(experiment, cycle, order)], [experiment, cycle, order]),
  );
  const [acquisition] = control.acquisitions;
  if (acquisition?.status !== 'done' || !acquisition.assessment) {
    return (
      <div className="ranking small">
        <h3>Testing each register alone…</h3>
        <Failures acquisitions={control.acquisitions} />
        <Progress {...control} />
      </div>
    );
  }

  const ranked = rankParts(acquisition.assessment);
  const { threshold, orders } = acquisition.assessment.result;
  const sizes = ranked.map(({ t }) => Math.abs(t));
  const longest = Math.max(2 * threshold, ...sizes.filter(Number.isFinite));
  const beyond = orders.at(-1)?.crossings ?? 0;
  const title = `${setup.model === 'glitch' ? 'Parts' : 'Registers'} by their own t`;
  if (ranked.length === 0)
    return (
      <p className="ranking small">
        Apart from the noise, nothing here differs from one trace to the next.
      </p>
    );
  return (
    <div className="ranking small">
      <h3>
        {title}
        <span className="soft">
          {formatNumber(beyond)} of {formatNumber(ranked.length)} leak
        </span>
      </h3>
      <ol aria-label={title}>
        {ranked.slice(0, MOST_LISTED).map((part, index) => {
          const [own, place] = shortNames(part, setup.design);
          const size = Math.abs(part.t);
          return (
            <li key={index} className={size > threshold ? 'beyond' : ''}>
              <a
                className="part"
                href={schematicLink(setup, run, cycle, part)}
                title={`${part.name} in the schematic`}
              >
                <i style={{ width: `${100 * Math.min(1, size / longest)}%` }} />
                <strong>{own}</strong> <span className="soft">{place}</span>
              </a>
              <span className="t">{tText(part.t)}</span>
              {part.source && (
                <a
                  className="line"
                  href={
                    lineLink?.(part.source) ?? sourceLink(setup.design.id, partQuery(setup, part))
                  }
                  aria-label={`Source of ${part.name}`}
                  title={`${part.source.file}, line ${part.source.line}`}
                >
                  <Code />
                </a>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
