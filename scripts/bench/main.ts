export function bench(args: string[]): Promise<void> {
  return Promise.reject(new Error(args.join()));
}
