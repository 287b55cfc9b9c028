/** Opens a module that is embedded in a script, gzipped and in base 64. */

import { fromBase64 } from "./bytes.js";

export function unpack(text: string): Response {
  const gzipped = new Blob([fromBase64(text)]).stream();
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip")));
}
