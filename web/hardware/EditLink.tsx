import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Design } from '../core/design.ts';
import { useLinks } from '../ui/address.ts';
import { linesQuery } from './sourceLink.ts';

interface EditLinkProps {
  design: Design;
  file: string;
  line?: number | undefined;
}

/** Opens a line in the workbench: in the user's own project, or else in a new copy of our design. */
export function EditLink({ design, file, line }: EditLinkProps): ReactNode {
  const link = useLinks();
  const place = linesQuery(file, line);
  const href =
    design.origin.source === 'user'
      ? link(`/workbench/${design.id}`, place)
      : link('/workbench', { design: design.id, ...place });
  return (
    <a className="button" href={href}>
      <Pencil /> Edit
    </a>
  );
}
