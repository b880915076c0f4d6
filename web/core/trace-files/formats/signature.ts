/** Bytes as text, for matching the signatures of formats. */

const MAX_ARGUMENTS = 4096;

/** One character for each byte, with the same code. */
export function byteString(data: Uint8Array): string {
  let text = '';
  for (let at = 0; at < data.length; at += MAX_ARGUMENTS) {
    text += Reflect.apply(
      String.fromCharCode,
      undefined,
      data.subarray(at, at + MAX_ARGUMENTS),
    ) as string;
  }
  return text;
}

export function startsWith(head: Uint8Array, signature: string): boolean {
  return byteString(head.subarray(0, signature.length)) === signature;
}
