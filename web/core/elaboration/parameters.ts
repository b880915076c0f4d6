/** The values of each instance's parameters. A netlist has none, so they come from slang's own tree. */
import type { Instance } from '../instance.ts';
import { allFiles, readCommand } from './yosys.ts';
import type { RunYosys, Sources } from './yosys.ts';

interface Member {
  kind: string;
  name: string;
  /** Other members refer to this one as its address, a space and its name. */
  addr: number;
  type?: string;
  target?: string;
  value?: string;
  isLocal?: boolean;
  members?: Member[];
  body?: Member;
}

type Values = Pick<Instance, 'module' | 'parameters' | 'constants'>;

const RADIX: Record<string, string> = { b: '0b', d: '', h: '0x' };

function* descendants(member: Member): Generator<Member> {
  yield member;
  for (const child of (member.kind === 'Instance' ? member.body : member)?.members ?? [])
    yield* descendants(child);
}

/** An enum's value by its name, and a number such as `4'b100` in decimal. */
function readable({ type, value = '' }: Member, members: Map<number, Member>): string {
  const find = (reference = ''): Member | undefined => members.get(parseInt(reference));
  const named = find(find(type)?.target)?.members?.find((member) => member.value === value);
  if (named) return named.name;
  const [, radix = '', digits] = /^\d+'s?([bdh])([\da-f]+)$/.exec(value) ?? [];
  return digits ? BigInt(`${RADIX[radix]}${digits}`).toString() : value;
}

export async function parametersByScope(
  sources: Sources,
  yosys: RunYosys,
): Promise<Map<string, Values>> {
  const script = readCommand(sources, '--dump-ast', '--ast-compilation-only');
  const dump = await yosys(script, allFiles(sources));
  const root = JSON.parse(dump.slice(dump.indexOf('{'), dump.lastIndexOf('}') + 1)) as Member;
  const members = new Map(Array.from(descendants(root), (member) => [member.addr, member]));
  const found = new Map<string, Values>();

  function visit(scope: Member, path: string[]): void {
    for (const member of scope.members ?? []) {
      if (member.kind === 'Instance' && member.body)
        record(member.body, scope === root ? [] : [...path, member.name]);
      if (member.kind === 'GenerateBlock') visit(member, [...path, member.name]);
      if (member.kind !== 'GenerateBlockArray') continue;
      // The first member of a loop's block is its index.
      for (const block of member.members ?? [])
        visit(block, [...path, `${member.name}[${block.members?.[0]?.value}]`]);
    }
  }

  function record(body: Member, path: string[]): void {
    const declared = (local: boolean): Record<string, string> =>
      Object.fromEntries(
        (body.members ?? [])
          .filter(({ kind, isLocal }) => kind === 'Parameter' && isLocal === local)
          .map((parameter) => [parameter.name, readable(parameter, members)]),
      );
    const values = { module: body.name, parameters: declared(false), constants: declared(true) };
    found.set(path.join('.'), values);
    visit(body, path);
  }

  visit(root, []);
  return found;
}
