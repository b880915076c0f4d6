/** The parts of each paired design's area, its switching, and its critical path in brief. */
import figures from '../../../../build/measured/protection.json' with { type: 'json' };
import { builtFor } from '../../design.ts';
import type { Design } from '../../design.ts';
import type { ProtectionFigures } from './types.ts';

export function protectionFigures(design: Design): ProtectionFigures {
  return builtFor(design, figures as Record<string, ProtectionFigures>) ?? {};
}
