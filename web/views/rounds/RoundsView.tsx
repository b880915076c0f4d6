import type { ReactNode } from 'react';
import { useParams } from '../../ui/params.ts';
import { BlockMode } from './BlockMode.tsx';
import { DiffusionMode } from './DiffusionMode.tsx';
import { PARAMS } from './params.ts';
import { QuarterMode } from './QuarterMode.tsx';
import './rounds.css';

const MODES = { quarter: QuarterMode, block: BlockMode, diffusion: DiffusionMode };

export function RoundsView(): ReactNode {
  const [{ mode }] = useParams(PARAMS);
  const Mode = MODES[mode];
  return <Mode />;
}
