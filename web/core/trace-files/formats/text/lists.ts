/** Cells that hold a whole list, as pandas writes a column of lists or of NumPy arrays. */

export const isList = (cell: string): boolean => /^\s*\[\s*[-+\d.n][^]*\]\s*$/.test(cell);

/** A line that is one list is a row of cells instead. */
export const isWholeList = (line: string): boolean => /^\[[^\]]*\]\s*$/.test(line);

export function itemsOf(cell: string): string[] {
  // NumPy 2 prints the members of a list as `np.float64(0.5)`.
  const items = cell
    .trim()
    .slice(1, -1)
    .replace(/np\.\w+\(([^)]*)\)/g, '$1');
  return items.trim().split(/\s*,\s*|\s+/);
}

/** Quotes the lists that are bare, so that they are not split into cells. */
export function withListsQuoted(line: string): string {
  return line.replace(/"[^"]*"|\[[^\]"]*\]/g, (part) => (isList(part) ? `"${part}"` : part));
}

/** With a number in the place of each list, whose own separators say nothing of the table's. */
export function withoutLists(line: string): string {
  if (!line.includes('[') || isWholeList(line)) return line;
  return line.replace(/\[[^\]]*\]/g, (part) => (isList(part) ? '0' : part));
}
