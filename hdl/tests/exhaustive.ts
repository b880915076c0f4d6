// A small module's gates, evaluated for every value of some of its input bits at once.
import { range } from '../../web/core/range.ts';

/**
 * Case n gives `varied[i]` bit i of n. Of the other inputs, those in `high` are 1, and the rest 0.
 * A flip-flop passes its input on. The result reads a list of bits as a number, in every case.
 */
export function exhaustive({ drivers }, varied, high = []) {
  const cases = 2 ** varied.length;
  const ones = (1n << BigInt(cases)) - 1n;
  // A net's value has a binary digit for each case, with case 0 first.
  const pattern = (place) => {
    const period = '0'.repeat(2 ** place) + '1'.repeat(2 ** place);
    return BigInt(`0b${period.repeat(cases / period.length)}`);
  };
  const values = new Map([
    ...['1', ...high].map((bit) => [bit, ones]),
    ...varied.map((bit, place) => [bit, pattern(place)]),
  ]);

  function evaluate({ type, connections }) {
    const pin = (name) => value(connections[name][0]);
    if (connections.D) return pin('D');
    return {
      $_NOT_: () => pin('A') ^ ones,
      $_AND_: () => pin('A') & pin('B'),
      $_OR_: () => pin('A') | pin('B'),
      $_XOR_: () => pin('A') ^ pin('B'),
    }[type]();
  }
  function value(bit) {
    if (!values.has(bit)) values.set(bit, drivers.has(bit) ? evaluate(drivers.get(bit)) : 0n);
    return values.get(bit);
  }

  return (bits) => {
    const columns = bits.map((bit) => value(bit).toString(2).padStart(cases, '0'));
    return range(cases).map((each) =>
      columns.reduceRight((sum, column) => 2 * sum + Number(column[each]), 0),
    );
  };
}
