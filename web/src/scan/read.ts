/** From a file to what the screen shows of it: the scan, and the picture itself. */

import type { Point, Scan } from "cacumen/scan";
import type { Failure, Reply } from "../engine/failure";
import { speech } from "../engine/wording";
import type { Request } from "./worker";

/** Scans in a worker that ends with the call, and frees its memory. It fails with a `Failure`. */
export function read(file: Blob, corners: Point[] | undefined): Promise<Scan> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const answer = new Promise<Scan>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("error" in data) reject(data.error);
      else resolve(data.value as Scan);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject({ code: "not-loaded", message: "" } satisfies Failure);
    };
    worker.postMessage({ file, options: { ...speech(), corners } } satisfies Request);
  });
  return answer.finally(() => worker.terminate());
}

/** A picture, shrunk for the screen. `width` and `height` are those of the file. */
export interface Photo {
  pixels: ImageData;
  width: number;
  height: number;
}

const LONGEST_SIDE = 1600;

export async function photoOf(file: Blob): Promise<Photo | undefined> {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return undefined;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return { pixels: pen.getImageData(0, 0, canvas.width, canvas.height), width, height };
}
