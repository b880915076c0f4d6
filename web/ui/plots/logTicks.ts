const LOG_STEPS = [
  [1, 1.2, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8],
  [1, 1.5, 2, 3, 5, 7],
  [1, 2, 5],
  [1],
];

/** The finest round values between two bounds, of which there are at most `most`. */
export function logTicks(low: number, high: number, most: number): number[] {
  const decades = Array.from({ length: 16 }, (_, place) => 10 ** (place - 5));
  const choices = LOG_STEPS.map((steps) =>
    decades
      .flatMap((decade) => steps.map((step) => step * decade))
      .filter((value) => value >= low && value <= high),
  );
  const sparsest = choices.at(-1) ?? [];
  const stride = Math.ceil(sparsest.length / most);
  return (
    choices.find(({ length }) => length <= most) ??
    sparsest.filter((_, place) => place % stride === 0)
  );
}
