import { createContext } from 'react';

export const SCHEMATIC_WIDTH = 1240;
export const SCHEMATIC_HEIGHT = 410;

export interface SchematicControls {
  /** The register being inspected. Without `onSelect`, registers cannot be pressed. */
  selected?: string;
  onSelect?: (register: string) => void;
  motionMs: number;
}

export const SchematicContext = createContext<SchematicControls>({ motionMs: 0 });
