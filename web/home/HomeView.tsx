import type { ReactNode } from 'react';
import { Workbench } from '../ui/Workbench.tsx';

export function HomeView(): ReactNode {
  return <Workbench heading="This view is not built yet.">{null}</Workbench>;
}
