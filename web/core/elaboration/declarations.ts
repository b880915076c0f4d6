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
function declarationLine(lines: string[], firstLine: number, name: string): number | undefined {
  let index = firstLine - 1;
  // An unnamed block has no label to find.
  for (const part of name.split('.').filter((label) => !/^genblk\d/.test(label))) {
    const mention = new RegExp(`(?<![\\w.])${part.replace(/\W.*/, '')}\\b`);
    const start = index;
    index = lines.findIndex((line, number) => number >= start && mention.test(line));
    if (index < 0) return undefined;
  }
  return index + 1;
}

/** An old-style header only lists the ports, and they are declared below it. */
function firstDeclaringLine(lines: string[], moduleLine: number): number {
  const end = lines.findIndex((line, index) => index >= moduleLine - 1 && /\)\s*;/.test(line));
  const header = lines.slice(moduleLine - 1, end + 1).join(' ');
  return end < 0 || /\b(input|output|inout)\b/.test(header) ? moduleLine : end + 2;
}

export function addDeclarationLines(netlist: Netlist, texts: Files): void {
  const files = new Map<string, string[]>();
  for (const module of Object.values(netlist.modules)) {
    const position = positionOf(module.attributes);
    if (!position) continue;
    const { file, line: moduleLine } = position;
    const lines = files.get(file) ?? codeLines(texts[file] ?? '');
    files.set(file, lines);
    const firstLine = firstDeclaringLine(lines, moduleLine);
    for (const [name, signal] of Object.entries(module.netnames)) {
      const line = signal.hide_name ? undefined : declarationLine(lines, firstLine, name);
      if (line) signal.attributes.src ??= `${file}:${line}`;
    }
  }
}
