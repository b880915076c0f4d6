import type { ReactNode } from 'react';
import { useLinks } from '../../ui/address.ts';
import { useParams, writeParams } from '../../ui/params.ts';
import { PARAMS } from './params.ts';
import type { Choices, SceneId } from './params.ts';

interface SceneLinkProps {
  scene: SceneId;
  choices: Partial<Choices>;
  children: ReactNode;
}

/** A link to another scene. The user's own gadget goes along. */
export function SceneLink({ scene, choices, children }: SceneLinkProps): ReactNode {
  const link = useLinks();
  const [{ source, draft }] = useParams(PARAMS);
  return (
    <a href={link('/masking', writeParams(PARAMS, {}, { scene, ...choices, source, draft }))}>
      {children}
    </a>
  );
}
