/** The catalogue's designs, as the build left them. Look one up only where its id comes in. */
import index from '../../build/netlists/index.json' with { type: 'json' };
import { hasOtherCipher } from '../../hdl/catalogue/ciphers.ts';
import { requireById, SPECS } from '../../hdl/catalogue/index.ts';
import type { Design } from './design.ts';

const BUILT: Record<string, Pick<Design, 'hash' | 'figures'>> = index;

export const DESIGNS: readonly Design[] = SPECS.map((spec) => {
  const built = BUILT[spec.id];
  if (!built) throw new Error(`${spec.id} has not been built. Run \`npm run build\`.`);
  return { ...spec, ...built, content: { builtAs: spec.id } };
});

/** For whatever has ChaCha20 as its subject. They include the reduced and the authenticated ones. */
export const CHACHA_DESIGNS = DESIGNS.filter((design) => !hasOtherCipher(design));

export function findDesign(id: string): Design | undefined {
  return DESIGNS.find((design) => design.id === id);
}

export function requireDesign(id: string): Design {
  return requireById(DESIGNS, id);
}
