import type { ReactNode } from 'react';
import { Workbench } from '../ui/Workbench.tsx';

export function RoundsView(): ReactNode {
  return <Workbench heading="This view is not built yet.">{null}</Workbench>;
}
