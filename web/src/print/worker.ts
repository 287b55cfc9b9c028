/** Runs one call of the print module, which no other part of the app loads. */

import { bookFiles, bookPlan, picture } from "cacumen/print";
import { failureOf, type Reply } from "../engine/failure";

const printer = { bookFiles, bookPlan, picture };

export type Printer = typeof printer;
export interface Request {
  verb: keyof Printer;
  input: unknown;
  options: object | undefined;
}
export type News = Reply | { progress: number };

const tell = (news: News) => self.postMessage(news);

self.onmessage = async ({ data: { verb, input, options } }: MessageEvent<Request>) => {
  const onProgress = (done: number, total: number) => tell({ progress: done / total });
  try {
    const call = printer[verb] as (input: unknown, options: object) => Promise<unknown>;
    tell({ value: await call(input, { ...options, onProgress }) });
  } catch (error) {
    tell({ error: failureOf(error) });
  }
};
