/** The text of the project’s RTL, board files and licence. */

/** Imported eagerly, so that the installed command contains them and the page fetches them once. */
const TEXTS = import.meta.glob<string>(
  [
    '../../../LICENSE',
    '../../../hdl/{rtl,board}/**/*',
    '!../../../hdl/board/tests/**',
    '!**/__pycache__/**',
  ],
  { query: '?raw', import: 'default', eager: true },
);

export function projectText(path: string): string {
  const text = TEXTS[`../../../${path}`];
  if (text === undefined) throw new Error(`${path} is missing from this build.`);
  return text;
}
