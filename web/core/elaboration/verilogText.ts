/** What can be told from Verilog's text without compiling it. */

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"/g;

/** Every offset and line stays where it was. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT_OR_STRING, (found) =>
    found.startsWith('"') ? found : found.replace(/[^\n]/g, ' '),
  );
}

export interface FileMention {
  name: string;
  /** Of the name's first character. */
  offset: number;
}

/** The files that it includes, or reads into a memory. */
export function mentionedFiles(text: string): FileMention[] {
  const matches = withoutComments(text).matchAll(/(`include\s*|\$readmem[hb]\s*\(\s*)"([^"\n]+)"/g);
  return Array.from(matches, ({ index, 1: before = '', 2: name = '' }) => ({
    name,
    offset: index + before.length + 1,
  }));
}

export interface DeclaredModule {
  name: string;
  /** From its name to the end of its list of ports. */
  header: string;
  /** Every name in it, among which are those of the modules that it instantiates. */
  words: Set<string>;
}

export function declaredModules(text: string): DeclaredModule[] {
  const modules = withoutComments(text).split(/\bendmodule\b/);
  return modules.flatMap((code) => {
    const found = /\bmodule\s+(?:automatic\s+)?([a-z_][\w$]*)/i.exec(code);
    if (!found?.[1]) return [];
    const body = code.slice(found.index + found[0].length).replace(/\bimport\b[^;]*;/g, '');
    const header = body.slice(0, Math.max(0, body.indexOf(';')));
    return [{ name: found[1], header, words: new Set(body.match(/[a-z_][\w$]*/gi)) }];
  });
}

/** A module's attributes may name its parameters, which the standard does not allow and other tools ignore. */
export function withoutComputedAttributes(text: string): string {
  return text.replace(/\(\*\s*[a-z_](?:[^*;]|\*(?!\)))*\*\)/gi, (attributes) =>
    attributes.replace(/"[^"]*"|=\s*[a-z_`][\w$]*(?=\s*(,|\*\)))/gi, (found) =>
      found.startsWith('"') ? found : found.replace(/[^\n]/g, ' '),
    ),
  );
}
