/** An outer row or column of the traces' own array that holds the classes, with no name to say so. */
import type { Field } from '../container.ts';
import type { Edge } from '../edges.ts';
import { edgeField } from './edgeField.ts';
import type { Offer } from './offers.ts';
import type { Setting } from './setting.ts';

export interface EdgeOffer extends Offer {
  edge: Edge;
}

export function edgeOffers(setting: Setting): EdgeOffer[] {
  const { pieces } = setting.traces;
  const isInAll = ({ kind, name }: Edge): boolean =>
    pieces.every(({ edges }) => edges.some((edge) => edge.name === name && edge.kind === kind));
  // A line of one value throughout, such as padding, cannot be classes.
  const varies = ({ name, values: [first] }: Edge): boolean =>
    pieces.length === 1 ||
    pieces.some(({ edges }) =>
      edges.some((edge) => edge.name === name && edge.values.some((value) => value !== first)),
    );
  const place = pieces.length === 1 ? ` in ${pieces[0]?.path}` : '';
  return (pieces[0]?.edges ?? [])
    .filter((edge) => edge.kind === 'codes' && isInAll(edge) && varies(edge))
    .map((edge) => ({
      edge,
      field: edgeField(edge, setting),
      label: edge.name + place,
      choice: { kind: 'field', name: edge.name },
    }));
}

/** Whether a field has one value in all of one class, and another in all of the other. */
export async function repeatsClasses(field: Field, classes: Uint8Array): Promise<boolean> {
  if (field.count !== classes.length) return false;
  const seen: string[] = [];
  let trace = 0;
  for await (const batch of field.values()) {
    for (const value of batch) {
      if ((seen[classes[trace++] ?? 0] ??= value) !== value || seen[0] === seen[1]) return false;
    }
  }
  return true;
}
