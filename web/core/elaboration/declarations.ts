/**
 * Adds to a Yosys netlist the line that declares each signal. The slang front end gives lines to
 * cells and modules, but not to wires.
 */
import type { Files } from './yosys.ts';
import { positionOf } from './yosysNetlist.ts';
import type { Netlist } from './yosysNetlist.ts';

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\])*"/g;

function codeLines(text: string): string[] {
  return text.replace(COMMENT_OR_STRING, (skipped) => skipped.replace(/[^\n]/g, '')).split('\n');
}

/**
 * A name is declared before it is used, so its first mention in its scope is its declaration.
 * `gen_lane[2].sum` is looked for after the label `gen_lane`.
 */
function declarationLine(lines: string[], moduleLine: number, name: string): number | undefined {
  let index = moduleLine - 1;
  for (const part of name.split('.')) {
    const mention = new RegExp(`(?<![\\w.])${part.replace(/\W.*/, '')}\\b`);
    const start = index;
    index = lines.findIndex((line, number) => number >= start && mention.test(line));
    if (index < 0) return undefined;
  }
  return index + 1;
}

export function addDeclarationLines(netlist: Netlist, texts: Files): void {
  const files = new Map<string, string[]>();
  for (const module of Object.values(netlist.modules)) {
    const position = positionOf(module.attributes);
    if (!position) continue;
    const { file, line: moduleLine } = position;
    const lines = files.get(file) ?? codeLines(texts[file] ?? '');
    files.set(file, lines);
    for (const [name, signal] of Object.entries(module.netnames)) {
      const line = signal.hide_name ? undefined : declarationLine(lines, moduleLine, name);
      if (line) signal.attributes.src ??= `${file}:${line}`;
    }
  }
}
