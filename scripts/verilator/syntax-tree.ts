/** Verilator's own account of a design's ports and registers, read from its syntax tree. */

export interface Declaration {
  /** From the top module, which is left out. */
  name: string;
  kind: 'input' | 'output' | 'register';
  line: number;
}

interface Node {
  type: string;
  name: string;
  addr: string;
  /** Such as `q,24:11,24:18`: a file's letter, then first and last line and column. */
  loc: string;
  varp?: string;
  access?: string;
  direction?: string;
  isPrimaryIO?: boolean;
  /** The left side of an assignment. */
  lhsp?: Node[];
}

function* descendants(node: Node): Generator<Node> {
  yield node;
  for (const children of Object.values(node)) {
    if (Array.isArray(children)) for (const child of children) yield* descendants(child as Node);
  }
}

/** A register is whatever a non-blocking assignment writes. */
export function declarations(treeJson: string, top: string): Declaration[] {
  const nodes = [...descendants(JSON.parse(treeJson) as Node)];
  const assignments = nodes.filter(({ type }) => type === 'ASSIGNDLY');
  const references = assignments.flatMap(({ lhsp = [] }) =>
    lhsp.flatMap((left) => [...descendants(left)]),
  );
  const registers = new Set(
    references.filter(({ access }) => access === 'WR').map(({ varp }) => varp),
  );

  return nodes.flatMap(({ type, name, addr, loc, direction, isPrimaryIO }): Declaration[] => {
    if (type !== 'VAR' || !(isPrimaryIO ?? registers.has(addr))) return [];
    const port = direction === 'INPUT' ? 'input' : 'output';
    const line = Number(/,(\d+):/.exec(loc)?.[1]);
    return [{ name: name.replace(`${top}.`, ''), kind: isPrimaryIO ? port : 'register', line }];
  });
}
