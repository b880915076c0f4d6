/** Where in the RTL each net of a mapped design comes from. */
import type { RegisterBit } from '../../web/core/figures/measured/types.ts';
import { modulesByScope } from '../../web/core/elaboration/yosysNetlist.ts';
import type { Bit, Module, Netlist } from '../../web/core/elaboration/yosysNetlist.ts';
import { MARKER } from '../../web/core/elaboration/forSynthesis.ts';
import type { StoredElement } from './store.ts';

export type Origin = Pick<StoredElement, 'scope' | 'signal' | 'anchor'>;

/** One bit of a wire that survived synthesis. */
interface Name {
  /** With its scope. */
  path: string;
  bit: number;
  scope: string;
  local: string;
}

const REGISTER = /_q$/;
const PORT = /_n?[io]$/;

export class Origins {
  readonly #modules: Map<string, Module>;
  readonly #names = new Map<Bit, Name[]>();

  constructor(elaborated: Netlist, mapped: Module) {
    this.#modules = modulesByScope(elaborated);
    for (const [path, { hide_name, bits }] of Object.entries(mapped.netnames)) {
      const place = hide_name ? undefined : this.#split(path);
      if (!place) continue;
      bits.forEach((net, bit) => {
        if (typeof net === 'string') return;
        const names = this.#names.get(net) ?? [];
        names.push({ path, bit, ...place });
        this.#names.set(net, names);
      });
    }
  }

  /**
   * Splits a path into an instance and a local name. Generate blocks' labels add dots too, so the
   * instance is the longest prefix that names one.
   */
  #split(path: string): Pick<Name, 'scope' | 'local'> | undefined {
    const parts = path.split('.');
    for (let length = parts.length - 1; length >= 0; length--) {
      const [scope, local] = [parts.slice(0, length).join('.'), parts.slice(length).join('.')];
      const module = this.#modules.get(scope);
      if (module && (MARKER.test(local) || local in module.netnames)) return { scope, local };
    }
    return undefined;
  }

  /**
   * An operator that synthesis reduced to a wire leaves its marker on its input's net, so a net can
   * have several. The penalty is highest for multiplexers, which often become flip-flop enables,
   * and lowest for adders.
   */
  #operator({ scope, local }: Name): Origin & { penalty: number } {
    const cells = Object.entries(this.#modules.get(scope)?.cells ?? {});
    const [anchor = '', cell] = cells[Number(local.slice(1))] ?? [];
    const type = cell?.type ?? '';
    return { scope, anchor, penalty: Number(type.endsWith('mux')) - Number(type === '$add') };
  }

  /** The flip-flop that drives a net. */
  register(net: Bit): (Origin & RegisterBit) | undefined {
    const names = (this.#names.get(net) ?? []).filter(({ local }) => !MARKER.test(local));
    const name = names.find(({ local }) => REGISTER.test(local)) ?? names[0];
    if (!name) return undefined;
    const { path, bit, scope, local } = name;
    return { scope, signal: `${path}[${bit}]`, anchor: local, register: path, bit };
  }

  /** The operator that drives a net, or failing that a signal that carries it. */
  logic(net: Bit): Origin | undefined {
    const names = this.#names.get(net) ?? [];
    const [marker] = names
      .filter(({ local }) => MARKER.test(local))
      .map((name) => this.#operator(name))
      .sort((first, second) => first.penalty - second.penalty);
    // Of a net's many names, prefer one in its operator's own module, and one that is not a port.
    const namePenalty = ({ scope, local }: Name): number =>
      2 * Number(scope !== marker?.scope) + Number(PORT.test(local));
    const [name] = names
      .filter(({ local }) => !MARKER.test(local))
      .sort((first, second) => namePenalty(first) - namePenalty(second));
    const signal = name && `${name.path}[${name.bit}]`;
    if (!marker) return name && { scope: name.scope, signal, anchor: name.local };
    return { scope: marker.scope, signal, anchor: marker.anchor };
  }
}
