/** A design's tree of module instances. */

export interface Instance {
  /** Instance names from the top, joined by dots; empty for the top itself. */
  path: string;
  /** Within its parent, with the generate blocks around it. */
  name: string;
  module: string;
  /** Where the module is defined, under `hdl/rtl`. */
  file: string;
  line: number;
  /** The line of its parent's file that instantiates it. */
  placedAt?: number;
  parameters: Record<string, string>;
  /** Its local parameters. */
  constants: Record<string, string>;
  children: Instance[];
}

/** The instance and everything inside it, parents first. */
export function flatten(instance: Instance): Instance[] {
  return [instance, ...instance.children.flatMap(flatten)];
}

export function contains(outer: Pick<Instance, 'path'>, path: string): boolean {
  return outer.path === '' || path === outer.path || path.startsWith(`${outer.path}.`);
}

/** Children that one generate loop makes belong together. */
export function siblingGroups({ children }: Instance): [Instance, ...Instance[]][] {
  const groups = new Map<string, [Instance, ...Instance[]]>();
  for (const child of children) {
    const key = child.name.replace(/\[\d+\]/g, '');
    const group = groups.get(key);
    if (group) group.push(child);
    else groups.set(key, [child]);
  }
  return [...groups.values()];
}

/** A signal's or an instance's name, without the scopes around it. */
export function localName(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

/** `gen_unit[2].gen_sequential.u_quarter` is `u_quarter`, at index 2. */
export function nameParts({ name }: Instance): { label: string; index: string } {
  const indices = Array.from(name.matchAll(/\[(\d+)\]/g), ([, index]) => index);
  return { label: localName(name), index: indices.join('.') };
}
