import { tracked } from './activity.ts';

const compiled = new Map<string, Promise<WebAssembly.Module>>();

async function download(url: string, name: string): Promise<WebAssembly.Module> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(`The ${name} could not be downloaded. Check the connection.`);
  // Not `compileStreaming`, which fails on servers that do not know the `.wasm` type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Downloads and compiles a WebAssembly module, once unless it fails. `name` is what an error calls it. */
export function compileModule(url: string, name: string): Promise<WebAssembly.Module> {
  let module = compiled.get(url);
  if (!module) {
    compiled.set(url, (module = tracked(download(url, name))));
    module.catch(() => compiled.delete(url));
  }
  return module;
}
