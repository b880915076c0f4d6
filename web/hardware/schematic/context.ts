import { createContext } from 'react';

export const SCHEMATIC_WIDTH = 1240;
export const SCHEMATIC_HEIGHT = 410;

export interface SchematicControls {
  /** The register or wire being inspected. Without `onSelect`, no part can be pressed. */
  selected?: string;
  onSelect?: (signal: string) => void;
  /** Leaves an invisible box on each part, for an overlay to find. */
  marksParts?: boolean;
  motionMs: number;
}

export const SchematicContext = createContext<SchematicControls>({ motionMs: 0 });
