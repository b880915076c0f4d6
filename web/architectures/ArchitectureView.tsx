import type { ReactNode } from 'react';
import { Workbench } from '../ui/Workbench.tsx';

export function ArchitectureView(): ReactNode {
  return <Workbench heading="This view is not built yet.">{null}</Workbench>;
}
