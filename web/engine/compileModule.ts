/** Downloads and compiles a WebAssembly module. `name` is what an error calls it. */
export async function compileModule(url: string, name: string): Promise<WebAssembly.Module> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(`The ${name} could not be downloaded. Check the connection.`);
  // Not `compileStreaming`, which fails on servers that do not know the `.wasm` type.
  return WebAssembly.compile(await response.arrayBuffer());
}
