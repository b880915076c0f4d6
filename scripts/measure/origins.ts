/** Where in the RTL each net of a mapped design comes from. */
import type { RegisterBit } from '../../web/core/figures/measured/types.ts';
import { modulesByScope } from '../../web/core/elaboration/yosysNetlist.ts';
import type { Bit, Module, Netlist } from '../../web/core/elaboration/yosysNetlist.ts';
import { MARKER } from './prepare.ts';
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

  /** A generate block's label has a dot too, so the instance is the longest prefix that is one. */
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
   * An operator that synthesis reduced to a wire leaves its marker on its input's net. That befalls
   * multiplexers most, which become flip-flops' enables, and adders least.
   */
  #operator({ scope, local }: Name): Origin & { doubt: number } {
    const cells = Object.entries(this.#modules.get(scope)?.cells ?? {});
    const [anchor = '', cell] = cells[Number(local.slice(1))] ?? [];
    const type = cell?.type ?? '';
    return { scope, anchor, doubt: Number(type.endsWith('mux')) - Number(type === '$add') };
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
      .sort((first, second) => first.doubt - second.doubt);
    // Of a net's many names, the telling one is in its operator's own module, and is no port.
    const remoteness = ({ scope, local }: Name): number =>
      2 * Number(scope !== marker?.scope) + Number(PORT.test(local));
    const [name] = names
      .filter(({ local }) => !MARKER.test(local))
      .sort((first, second) => remoteness(first) - remoteness(second));
    const signal = name && `${name.path}[${name.bit}]`;
    if (!marker) return name && { scope: name.scope, signal, anchor: name.local };
    return { scope: marker.scope, signal, anchor: marker.anchor };
  }
}
