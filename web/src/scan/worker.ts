/** Reads one picture with the scan module, which no other part of the app loads. */

import { type ScanOptions, scan } from "cacumen/scan";
import { failureOf, type Reply } from "../engine/failure";

export interface Request {
  file: Blob;
  options: ScanOptions;
}

/** One byte past the module's limit is enough for it to refuse a file. */
const MOST_BYTES = (64 << 20) + 1;

const tell = (reply: Reply) => self.postMessage(reply);

self.onmessage = async ({ data: { file, options } }: MessageEvent<Request>) => {
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    tell({ value: await scan(bytes, options) });
  } catch (error) {
    tell({ error: failureOf(error) });
  }
};
