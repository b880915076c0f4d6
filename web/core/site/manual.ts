/** The manual as the build gives it to the site. */

/** A heading and what follows it, up to the next one. */
interface ManualSection {
  /** As GitHub makes it, so that one link serves in both places. */
  anchor: string;
  level: number;
  /** HTML, like the body. */
  heading: string;
  body: string;
}

export interface ManualPage {
  /** Its path in docs/ without `.md`. That of the contents is empty. */
  id: string;
  /** The first is the page's title and introduction. */
  sections: ManualSection[];
}

/** Where the site shows a page's id, with or without an anchor, as in `guide/rounds#link-parameters`. */
export function manualPlace(target: string): { path: string; query: Record<string, string> } {
  const [id, section] = target.split('#');
  return { path: id ? `/manual/${id}` : '/manual', query: section ? { section } : {} };
}
