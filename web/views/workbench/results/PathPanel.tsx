import type { ReactNode } from 'react';
import type { Step } from '../../../../build/engine/engine.js';
import { localName } from '../../../core/instance.ts';
import { baseName } from '../../../core/trace-files/paths.ts';
import type { CompiledProject } from '../../../core/workbench/compile.ts';
import { mhzText } from './captions.ts';
import type { PanelProps } from './panel.ts';

const KINDS: Record<Step['kind'], string> = {
  launch: 'From the register',
  lut: 'Logic',
  carry: 'Adder',
  capture: 'Into the register',
};

const delayOf = ({ logicNs, routingNs }: Step): number => logicNs + routingNs;

function PathBar({
  title,
  path,
  longestNs,
}: {
  title: string;
  path: NonNullable<CompiledProject['criticalPath']>;
  longestNs: number;
}): ReactNode {
  return (
    <div className="path-bar">
      <p>
        <strong>{title}</strong> {path.periodNs.toPrecision(3)} ns, which allows{' '}
        {mhzText(1000 / path.periodNs)}
      </p>
      <div aria-hidden>
        {path.path.map((step, place) => (
          <i
            key={place}
            className={step.kind}
            style={{ width: `${(100 * delayOf(step)) / longestNs}%` }}
          >
            {step.kind === 'carry' && '+'}
          </i>
        ))}
      </div>
    </div>
  );
}

export function PathPanel({ results, lineLink }: PanelProps): ReactNode {
  const [now, before] = [
    results.compiled.value?.criticalPath,
    results.compiled.before?.criticalPath,
  ];
  const longestNs = Math.max(now?.periodNs ?? 0, before?.periodNs ?? 0);
  let arrivalNs = 0;
  const arrivals: number[] = [];
  for (const step of now?.path ?? []) arrivals.push((arrivalNs += delayOf(step)));
  return (
    <div className="text-panel">
      <h2>The critical path is the slowest way from one register to another.</h2>
      {before && <PathBar title="Before:" path={before} longestNs={longestNs} />}
      {now && <PathBar title="Now:" path={now} longestNs={longestNs} />}
      <p className="soft small">
        It is estimated for an ECP5, without placement. Logic that starts at an input or ends at an
        output is not timed.
      </p>
      {now && (
        <table aria-label="Critical path">
          <thead>
            <tr>
              <th>Step</th>
              <th>Signal</th>
              <th>Line</th>
              <th className="number">Time, ns</th>
            </tr>
          </thead>
          <tbody>
            {now.path.map(({ kind, signal, source }, place) => (
              <tr key={place}>
                <td>{KINDS[kind]}</td>
                <td className="mono" title={signal}>
                  {signal && localName(signal)}
                </td>
                <td>
                  {source && (
                    <a href={lineLink(source)}>
                      {baseName(source.file)}:{source.line}
                    </a>
                  )}
                </td>
                <td className="number">{arrivals[place]?.toFixed(1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
