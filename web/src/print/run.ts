/** Calls the print module in a worker of its own, which ends with the call. */

import type { Failure } from "../engine/failure";
import { labels } from "./words";
import type { News, Printer, Request } from "./worker";

export interface Watch {
  signal?: AbortSignal;
  /** Hears the share of the puzzles that is made, up to 1. */
  onProgress?(share: number): void;
}

const failure = (code: Failure["code"]): Failure => ({ code, message: "" });

/** It fails with a `Failure`. */
export function run<Verb extends keyof Printer>(
  verb: Verb,
  [input, options]: Parameters<Printer[Verb]>,
  { signal, onProgress }: Watch = {},
): Promise<Awaited<ReturnType<Printer[Verb]>>> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const answer = new Promise<Awaited<ReturnType<Printer[Verb]>>>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("error" in data) reject(data.error);
      else resolve(data.value as never);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(failure("not-loaded"));
    };
    const cancel = () => reject(failure("cancelled"));
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    worker.postMessage({
      verb,
      input,
      options: { ...options, labels: labels() },
    } satisfies Request);
  });
  return answer.finally(() => worker.terminate());
}
