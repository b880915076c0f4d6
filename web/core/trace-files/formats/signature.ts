/** Bytes as text, for matching the signatures of formats. */

/** One character for each byte, with the same code. */
export function byteString(data: Uint8Array): string {
  let text = '';
  for (const byte of data) text += String.fromCharCode(byte);
  return text;
}

export function startsWith(head: Uint8Array, signature: string): boolean {
  return byteString(head.subarray(0, signature.length)) === signature;
}
