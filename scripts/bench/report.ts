export function percentile(values: number[], share: number): number {
  return (
    values.toSorted((left, right) => left - right)[Math.ceil(share * values.length) - 1] ?? NaN
  );
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function round(value: number): number {
  return Number(value.toPrecision(3));
}

export function against(value: number, limit: number): string {
  return `${round(value)} (${value <= limit ? 'met' : 'MISSED'})`;
}

export function atLeast(value: number, target: number): string {
  return `${round(value)} (${value >= target ? 'met' : 'MISSED'})`;
}

export function printResults(title: string, rows: Record<string, object>): void {
  console.log(`\n${title}`);
  console.table(rows);
}
