/** The Python literals of an .npy header. They are parsed, never evaluated. */

export type Literal = string | number | boolean | Literal[] | Map<Literal, Literal>;

const TOKEN = /\s*([[\](){}:,]|[ub]?'(?:[^'\\]|\\.)*'|[ub]?"(?:[^"\\]|\\.)*"|\d+L?|True|False)/gy;
const CLOSING: Partial<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const DEEPEST = 16;

/** Undefined if the text does not start with a literal. Tuples come as lists. */
export function parseLiteral(text: string): Literal | undefined {
  const tokens = Array.from(text.matchAll(TOKEN), (match) => match[1] ?? '');
  let next = 0;

  function itemsUpTo(closing: string, depth: number): Literal[] | undefined {
    const items: Literal[] = [];
    while (tokens[next] !== closing) {
      const item = value(depth);
      if (item === undefined) return undefined;
      items.push(item);
      if (tokens[next] === ',' || tokens[next] === ':') next++;
      else if (tokens[next] !== closing) return undefined;
    }
    next++;
    return items;
  }

  function value(depth: number): Literal | undefined {
    const token = tokens[next++] ?? '';
    if (token === 'True' || token === 'False') return token === 'True';
    if (/^\d/.test(token)) return parseInt(token, 10);
    if (/['"]$/.test(token)) return token.replace(/^[ub]/, '').slice(1, -1);
    const closing = CLOSING[token];
    const items = closing && depth < DEEPEST ? itemsUpTo(closing, depth + 1) : undefined;
    if (!items || token !== '{') return items;
    return new Map(items.flatMap((item, at) => (at % 2 ? [[items[at - 1] ?? '', item]] : [])));
  }

  return value(0);
}
