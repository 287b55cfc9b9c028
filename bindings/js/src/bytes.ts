/** Bytes in the forms in which they come, and as text. */

/** Tells a value by its tag: `instanceof` misses one of another realm, such as Jest's sandbox. */
export const is = <T>(value: unknown, tag: string): value is T =>
  Object.prototype.toString.call(value) === `[object ${tag}]`;

/** The bytes of a buffer or of a view of one. */
export function bytesOf(value: unknown): Uint8Array<ArrayBuffer> | undefined {
  if (is<ArrayBuffer>(value, "ArrayBuffer")) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) return undefined;
  return new Uint8Array(value.buffer as ArrayBuffer, value.byteOffset, value.byteLength);
}

/** How many bytes one call of `fromCharCode` can safely take. */
const CHUNK = 1 << 13;

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
