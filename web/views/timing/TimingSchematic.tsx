import { median } from 'd3-array';
import { memo, useCallback, useId, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { browserEngine } from '../../core/simulation/browser.ts';
import type { Snapshot } from '../../hardware/snapshots/read.ts';
import {
  SCHEMATIC_HEIGHT,
  SCHEMATIC_WIDTH,
  SchematicContext,
} from '../../hardware/schematic/context.ts';
import { Drawing } from '../../hardware/schematic/Schematic.tsx';
import { Figure } from '../../ui/Figure.tsx';
import { Label, Wire } from '../../ui/glyphs.tsx';
import type { Box } from '../../ui/glyphs.tsx';
import { useSourceLink } from '../../hardware/sourceLink.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { estimateOf, scaledTo } from './clockDomain.ts';
import type { ClockDomain } from './clockDomain.ts';
import { drawPath } from './segments.ts';
import type { DrawnPath, Segment, Tag } from './segments.ts';
import { partQuery } from './links.ts';
import { blockOnPath, snapshotToDraw } from './snapshotToDraw.ts';
import { isRegister, unitOf } from './parts.ts';
import type { Part } from './parts.ts';
import { centreOf, partOfLine } from './wireRouter.ts';
import { measureGeometry } from './geometry.ts';
import type { Geometry } from './geometry.ts';
import { pathDescription, shortName } from './captions.ts';

const CONTEXT = { motionMs: 0, marksParts: true };

const Backdrop = memo(function Backdrop(props: {
  snapshot: Snapshot;
  path: ClockDomain['path'];
  onGeometry: (found: Geometry) => void;
}): ReactNode {
  const { snapshot, path, onGeometry } = props;
  const unit = unitOf(path);
  const measure = useCallback(
    (drawing: SVGGElement | null) => {
      if (drawing) onGeometry(measureGeometry(drawing));
    },
    [onGeometry],
  );
  return (
    <g
      key={`${snapshot.design.id} ${snapshot.cycle} ${unit}`}
      ref={measure}
      className="backdrop instant"
    >
      <SchematicContext value={CONTEXT}>
        <Drawing snapshot={snapshot} unit={unit} followed={blockOnPath(snapshot, path)} />
      </SchematicContext>
    </g>
  );
});

function outline({ x, y, width, height }: Part): Record<string, number> {
  return { x, y, width, height, rx: 7 };
}

function SegmentLine({
  segment: { line, drawn },
  last = false,
}: {
  segment: Segment;
  last?: boolean;
}): ReactNode {
  return (
    <g className={drawn ? 'segment' : 'segment undrawn'}>
      <Wire plain={drawn && !last} points={line} />
    </g>
  );
}

/** The estimated critical path, as far as the signal has come. */
function Front({ segments, tags, nowNs }: DrawnPath & { nowNs: number }): ReactNode {
  const begun = segments
    .filter(({ startNs }) => startNs < nowNs)
    .map((segment) => ({
      ...segment,
      line: partOfLine(
        segment.line,
        Math.min(1, (nowNs - segment.startNs) / (segment.endNs - segment.startNs)),
      ),
    }));
  const tip = begun.at(-1)?.line.at(-1);
  return (
    <g className="tone-block front">
      {begun.map((segment, place) => (
        <SegmentLine key={place} segment={segment} />
      ))}
      {tags.map((tag, place) => (
        <NameTag key={place} tag={tag} />
      ))}
      {tip && <circle className="solid" cx={tip[0]} cy={tip[1]} r={9} />}
    </g>
  );
}

/** A mask that hides a line where it would cross these boxes. */
function Mask({ id, boxes }: { id: string; boxes: readonly Box[] }): ReactNode {
  const whole = { x: 0, y: 0, width: SCHEMATIC_WIDTH, height: SCHEMATIC_HEIGHT };
  return (
    <mask id={id} maskUnits="userSpaceOnUse" {...whole}>
      <rect {...whole} fill="white" />
      {boxes.map((box, place) => (
        <rect key={place} {...box} fill="black" />
      ))}
    </mask>
  );
}

function NameTag({ tag }: { tag: Tag }): ReactNode {
  const [x, y] = centreOf(tag);
  return (
    <>
      <rect className="path-tag" {...outline(tag)} />
      <Label className="toned" x={x} y={y}>
        {tag.label}
      </Label>
    </>
  );
}

/** The median, so that a phone opens on most of a path that it cannot show whole. */
function middleOf({ parts, tags }: DrawnPath): number | undefined {
  return median([...parts, ...tags], (part) => centreOf(part)[0]);
}

export interface TimingFigureProps {
  domain: ClockDomain;
  periodNs: number;
  /** 0 shows the critical path; any later time, the signal front. */
  nowNs: number;
  caption: string;
}

export function TimingSchematic({
  domain,
  periodNs,
  nowNs,
  caption,
}: TimingFigureProps): ReactNode {
  const { design, clock, path, pathNs, estimate } = domain;
  const latest = useLatest(
    useCallback(
      async (isWanted: () => boolean) => ({
        path,
        snapshot: await snapshotToDraw(await browserEngine(), design, path, isWanted),
      }),
      [design, path],
    ),
  );
  const snapshot = latest?.path === path ? latest.snapshot : undefined;
  const [geometry, setGeometry] = useState<Geometry>();
  const found = snapshot && geometry;
  const link = useSourceLink();
  const clipId = useId();
  const maskId = useId();
  const holes = found?.labelledGlyphs.map(
    ({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`,
  );

  const critical = useMemo(() => found && drawPath(path, found, design), [found, path, design]);
  const front = useMemo(
    () => found && drawPath(estimate.path, found, design),
    [found, estimate, design],
  );
  // While playing, the estimated path has its own tags, which could overlap these.
  const tags = (nowNs === 0 && critical?.tags) || [];
  const arrivals = useLatest(
    useMemo(
      () =>
        found &&
        (async () => {
          const names = found.parts.map(({ signal }) => signal);
          const { signals, registers } = scaledTo(
            pathNs,
            await estimateOf(await browserEngine(), design, clock, names),
          );
          const timesOf = (part: Part, place: number): number[] | undefined =>
            isRegister(part)
              ? registers.find(({ name }) => name === part.signal)?.arrivals
              : signals[place];
          return new Map(found.parts.map((part, place) => [part, timesOf(part, place)]));
        }),
      [found, design, clock, pathNs],
    ),
  );

  return (
    <Figure
      wide
      centreX={critical && middleOf(critical)}
      name="Critical path"
      caption={
        snapshot ? `${caption} The values are simulated, in cycle ${snapshot.cycle}.` : caption
      }
      description={pathDescription(domain)}
      width={SCHEMATIC_WIDTH}
      height={SCHEMATIC_HEIGHT}
    >
      {snapshot && <Backdrop snapshot={snapshot} path={path} onGeometry={setGeometry} />}
      {found?.parts.map((part, place) => {
        const times = arrivals?.get(part) ?? [];
        const ready = times.filter((time) => time <= nowNs).length;
        const late = isRegister(part) ? times.filter((time) => time > periodNs).length : 0;
        return (
          <g key={place}>
            {ready > 0 && (
              <rect
                className="settled"
                {...outline(part)}
                width={(part.width * ready) / times.length}
              />
            )}
            {late > 0 && <rect className="failing" data-failing={part.signal} {...outline(part)} />}
          </g>
        );
      })}
      <clipPath id={clipId}>
        <path
          clipRule="evenodd"
          d={`M0 0H${SCHEMATIC_WIDTH}V${SCHEMATIC_HEIGHT}H0z${holes?.join('') ?? ''}`}
        />
      </clipPath>
      <Mask id={maskId} boxes={found?.texts ?? []} />
      <g clipPath={`url(#${clipId})`}>
        <g className={nowNs > 0 ? 'tone-accent critical faded' : 'tone-accent critical'}>
          {critical?.segments.map((segment, place) => (
            <g key={place} mask={segment.drawn ? undefined : `url(#${maskId})`}>
              <SegmentLine segment={segment} last={segment === critical.segments.at(-1)} />
            </g>
          ))}
          {critical?.parts.map((part, place) => (
            <rect key={place} className="on-path" data-on-path={part.signal} {...outline(part)} />
          ))}
          {tags.map((tag, place) => (
            <NameTag key={place} tag={tag} />
          ))}
        </g>
        {front && nowNs > 0 && <Front {...front} nowNs={nowNs} />}
      </g>
      {[...(critical?.parts ?? []), ...tags].map((part, place) => (
        <a
          key={place}
          href={link(design.id, partQuery(part.signal, part.element))}
          aria-label={`${shortName(part.element?.signal ?? part.signal)} in the source`}
        >
          <rect className="target" {...outline(part)} />
        </a>
      ))}
    </Figure>
  );
}
