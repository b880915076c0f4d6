/** 0, 1, … `length` − 1. */
export function range(length: number): number[] {
  // Several times as fast as `Array.from`, which matters in an animation frame.
  const numbers = [];
  for (let index = 0; index < Math.floor(length); index++) numbers.push(index);
  return numbers;
}
