/** A few workers, each with one job at a time. To stop a running job, its worker is ended. */

import { moduleOf, newWorker } from "#host";
import { Store } from "../shell/store";
import { speech } from "./wording";
import type { Engines, Failure, Reply, Request } from "./worker";

const MOST_WORKERS = 3;
/** An unwanted job gets this long to finish, since that is cheaper than a new worker. */
const GRACE_MS = 400;
/** A job that has run this long is shown to the player, who may cancel it. */
const SLOW_MS = 700;

interface Job {
  request: Request;
  signal: AbortSignal | undefined;
  resolve(value: unknown): void;
  reject(failure: Failure): void;
}

const waiting: Job[] = [];
const idle: Worker[] = [];
/** The way to stop each running job. */
const running = new Map<Job, () => void>();

/** The jobs that are taking long. */
export const slowJobs = new Store<readonly Job[]>([]);

export function cancelSlowJobs(): void {
  for (const job of slowJobs.value) running.get(job)?.();
}

const cancelled = (): Failure => ({ code: "cancelled", message: "" });

const notLoaded = (): Failure => ({ code: "not-loaded", message: "" });

function start(job: Job): void {
  const worker = idle.pop() ?? newWorker();
  const timers = [setTimeout(() => slowJobs.set([...slowJobs.value, job]), SLOW_MS)];
  const abandon = () => timers.push(setTimeout(() => end(cancelled()), GRACE_MS));
  const release = () => {
    timers.forEach(clearTimeout);
    job.signal?.removeEventListener("abort", abandon);
    running.delete(job);
    if (slowJobs.value.includes(job)) slowJobs.set(slowJobs.value.filter((slow) => slow !== job));
    dispatch();
  };
  const end = (failure: Failure) => {
    worker.onmessage = null;
    worker.terminate();
    job.reject(failure);
    release();
  };
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if ("error" in data) job.reject(data.error);
    else job.resolve(data.value);
    idle.push(worker);
    release();
  };
  worker.onerror = (event) => {
    event.preventDefault();
    end(notLoaded());
  };
  job.signal?.addEventListener("abort", abandon);
  running.set(job, () => end(cancelled()));
  worker.postMessage(job.request);
}

function dispatch(): void {
  while (running.size < MOST_WORKERS) {
    const job = waiting.shift();
    if (!job) return;
    if (job.signal?.aborted) job.reject(cancelled());
    else start(job);
  }
}

async function call(request: Request, signal: AbortSignal | undefined): Promise<unknown> {
  const module = await moduleOf(request.puzzle).catch(() => Promise.reject(notLoaded()));
  return new Promise((resolve, reject) => {
    waiting.push({ request: { ...request, module }, signal, resolve, reject });
    dispatch();
  });
}

/** The functions of the npm package, run in workers until `signal` aborts. They fail with a `Failure`. */
export function engines(signal?: AbortSignal): Engines {
  const remote = <P extends keyof Engines>(puzzle: P) =>
    new Proxy({} as Engines[P], {
      get:
        (_, verb: string) =>
        (...parameters: unknown[]) =>
          call({ puzzle, verb, parameters, speech: speech() }, signal),
    });
  return { bulls: remote("bulls"), rush: remote("rush"), sudoku: remote("sudoku") };
}
