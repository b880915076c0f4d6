export const COPIED = 'Copied.';

/** Gives the status to show. `otherwise` tells the user what to do if the browser refuses. */
export async function copyText(text: string, otherwise: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return COPIED;
  } catch {
    return `The browser refused the clipboard. ${otherwise}`;
  }
}
