/** In version 1 of lesson files, these views had another opening scene than they have now. */
const OPENING_SCENES: Record<string, string> = {
  '/attack': 'key',
  '/masking': 'shares',
  '/oscilloscope': 'test',
  '/race': 'lanes',
  '/record': 'send',
  '/timing': 'design',
};

/** The link, naming the scene that it showed in version 1. */
export function withReleasedScene(link: string): string {
  const [path = '', search] = link.split(/\?(.*)/s);
  const scene = OPENING_SCENES[path.replace(/\/+$/, '')];
  if (!scene || new URLSearchParams(search).has('scene')) return link;
  return `${path}?scene=${scene}${search ? `&${search}` : ''}`;
}

interface Framed {
  view: string;
  question?: { reveal?: string | undefined } | undefined;
}

export function withReleasedScenes<Step extends Framed>(steps: readonly Step[]): Step[] {
  return steps.map((step) => {
    const { view, question } = step;
    const reveal = question?.reveal && withReleasedScene(question.reveal);
    return {
      ...step,
      view: withReleasedScene(view),
      ...(reveal && { question: { ...question, reveal } }),
    };
  });
}
