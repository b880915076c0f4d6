import type { ReactNode } from 'react';
import { formatLines } from '../../hardware/sourceLink.ts';
import { contains, flatten } from '../../core/instance.ts';
import type { Instance } from '../../core/instance.ts';
import type { SourceLinks } from './links.ts';
import type { Place } from './place.ts';

interface FileBarProps {
  top: Instance;
  place: Place;
  links: SourceLinks;
}

/**
 * The file's name, and breadcrumbs in which each parent links to the line that instantiates its
 * child.
 */
export function FileBar({ top, place: { file, instance, lines }, links }: FileBarProps): ReactNode {
  const trail = instance ? flatten(top).filter((outer) => contains(outer, instance.path)) : [];
  return (
    <div className="file-bar">
      <nav aria-label="Instance path" className="mono">
        {trail.map(({ path, name }, level) => {
          const line = trail[level + 1]?.placedAt;
          if (!line) return <b key={path}>{name}</b>;
          return (
            <span key={path}>
              <a href={links.to({ ...(path && { instance: path }), line: String(line) })}>{name}</a>
              <span className="soft"> / </span>
            </span>
          );
        })}
      </nav>
      <p className="soft" data-testid="source-file">
        hdl/rtl/{file}
        {lines && `:${formatLines([Math.min(...lines), Math.max(...lines)])}`}
      </p>
    </div>
  );
}
