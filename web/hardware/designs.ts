/** The designs that the views offer: the catalogue's, and then those that the workbench has compiled. */
import { requireById } from '../../hdl/catalogue/index.ts';
import { DESIGNS } from '../core/catalogue.ts';
import type { Design } from '../core/design.ts';
import type { Param } from '../ui/params.ts';

let listed = DESIGNS;

/** The same list until a user's design changes, which it does only in the workbench. */
export function listedDesigns(): readonly Design[] {
  return listed;
}

export function findListed(id: string): Design | undefined {
  return listed.find((design) => design.id === id);
}

export function requireListed(id: string): Design {
  return requireById(listed, id);
}

/** Adds or replaces a user's design or, without one, removes it. */
export function listDesign(id: string, design?: Design): void {
  listed = [...listed.filter((other) => other.id !== id), ...(design ? [design] : [])];
}

/** Empty for none. */
export const DESIGN_ID_PARAM: Param<string> = {
  fallback: '',
  format: String,
  parse: (id) => findListed(id)?.id,
};
