import { ChevronDown, ChevronRight } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../core/text/numbers.ts';
import { contains, flatten, nameParts, siblingGroups } from '../../core/instance.ts';
import type { Instance } from '../../core/instance.ts';
import type { SourceLinks } from './links.ts';
import type { DesignSource } from './load.ts';
import type { Place } from './place.ts';
import type { Registers } from './registers.ts';

/** Levels that are open whatever is selected. */
const OPEN_LEVELS = 2;

interface TreeProps {
  source: DesignSource;
  place: Place;
  registers: Registers | undefined;
  links: SourceLinks;
}

interface BranchProps extends TreeProps {
  /** The instances of one generate loop. One is shown, with links to the others. */
  copies: [Instance, ...Instance[]];
  level: number;
}

function Branch({ copies, level, ...tree }: BranchProps): ReactNode {
  const { source, place, registers, links } = tree;
  const selected = place.instance;
  const onPath = selected && copies.find((copy) => contains(copy, selected.path));
  const instance = onPath ?? copies[0];
  const open = level < OPEN_LEVELS || onPath !== undefined;
  const Chevron = open ? ChevronDown : ChevronRight;
  const bits = registers?.bitsIn(instance) ?? 0;
  const share = bits / (registers?.bitsIn(source.top) ?? 1);
  const parameters = Object.entries(instance.parameters);

  return (
    <li>
      <a
        className="instance"
        href={links.instance(instance)}
        aria-current={instance === selected ? 'true' : undefined}
      >
        {instance.children.length > 0 && <Chevron />}
        <span className="instance-name">
          <b className="mono">{nameParts(instance).label}</b>
          {copies.length > 1 && <span> ×{copies.length}</span>}
        </span>
        {bits > 0 && (
          <span className="instance-bits">
            {formatNumber(bits)}
            <span className="visually-hidden"> register bits</span>
            <span className="meter" style={{ backgroundSize: `max(2px, ${100 * share}%)` }} />
          </span>
        )}
        <span className="instance-module soft">
          {level > 0 && <span>{instance.module} </span>}
          {parameters.map(([name, value]) => (
            <span key={name} className="parameter">
              {name}=<b>{value}</b>{' '}
            </span>
          ))}
        </span>
      </a>
      {onPath && copies.length > 1 && (
        <p className="copies">
          {copies.map((copy) => (
            <a
              key={copy.path}
              href={links.instance(copy)}
              aria-label={copy.name}
              aria-current={copy === instance ? 'true' : undefined}
            >
              {nameParts(copy).index}
            </a>
          ))}
        </p>
      )}
      {open && instance.children.length > 0 && (
        <ul>
          {siblingGroups(instance).map((group) => (
            <Branch key={group[0].path} {...tree} copies={group} level={level + 1} />
          ))}
        </ul>
      )}
    </li>
  );
}

/** The design's instances, each with its parameters and its share of the registers. */
export function ModuleTree(tree: TreeProps): ReactNode {
  const { source, place, links } = tree;
  const modules = new Set(flatten(source.top).map(({ file }) => file));
  const packages = source.design.files.filter((file) => !modules.has(file));
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    ref.current?.querySelector('.instance[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [place.instance]);

  return (
    <nav ref={ref} className="module-tree" aria-label="Modules">
      <h2>
        Instances <span className="soft">register bits in each</span>
      </h2>
      <ul>
        <Branch {...tree} copies={[source.top]} level={0} />
      </ul>
      <h2>Packages</h2>
      <ul>
        {packages.map((file) => (
          <li key={file}>
            <a
              className="instance"
              href={links.to({ file })}
              aria-current={file === place.file ? 'true' : undefined}
            >
              <b className="instance-name mono">{file.replace(/^.*\/|\.sv$/g, '')}</b>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
