/** A problem with some text, worded to follow the name of its field. */
export class TextProblem extends Error {}
