/** The ways from a cipher to its designs: their pages, and the rest of this scene. */
import type { ReactNode } from 'react';
import type { Design } from '../../../core/design.ts';
import type { Rebuilt } from '../../../core/figures/protectionPairs.ts';
import { useLinks } from '../../../ui/address.ts';

export function DesignLinks({ design, children }: { design: Design; children: string }): ReactNode {
  const link = useLinks();
  const { id, title } = design;
  const pages = [
    ['Architecture', link(`/architectures/${id}`)],
    ['Oscilloscope', link('/oscilloscope', { design: id })],
    ['Source', link(`/source/${id}`)],
  ];
  return (
    <div className="cipher-design" role="group" aria-label={title}>
      <p>
        <b>{title}</b> <span className="soft">({id})</span> {children}
      </p>
      <p className="cipher-pages">
        {pages.map(([name, href]) => (
          <a key={name} href={href}>
            {name}
          </a>
        ))}
      </p>
    </div>
  );
}

export function RebuiltLink({ rebuilt: { published } }: { rebuilt: Rebuilt }): ReactNode {
  const link = useLinks();
  return (
    <a href={link('/tradeoffs/protection', { part: 'rebuilt', cipher: published.name })}>
      Run our {published.name}
    </a>
  );
}
