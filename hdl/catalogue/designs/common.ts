/** What the thesis's designs have in common. */

export function files(folder: string, shared: string[], own: string[]): string[] {
  const common = ['pkg', 'config', 'output', 'final_add', ...shared];
  return [
    ...common.map((name) => `common/chacha_${name}.sv`),
    ...own.map((name) => `${folder}/chacha_${name}.sv`),
  ];
}

export function unitCount(units: number): string {
  return units === 1 ? '1 unit' : `${units} units`;
}
