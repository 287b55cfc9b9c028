/** Passes calls to one WebAssembly module, as text. */

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  call(): number;
  address(): number;
  length(): number;
}

/** Hears how far a call has come. */
export type Listener = (done: number, total: number) => void;

/** The status is 0 if the text is an answer, and 1 if it is an error. */
export type Reply = [status: number, text: string];

export type Run = (request: string, listener?: Listener) => Promise<Reply>;

/** WebAssembly memory never shrinks, so an instance that has grown past this is let go. */
const KEPT_BYTES = 64 << 20;

function exchange(wasm: Exports, request: string): Reply {
  const bytes = new TextEncoder().encode(request);
  // Addresses and lengths arrive as signed numbers, and any call may move the memory.
  const view = (address: number, length: number) =>
    new Uint8Array(wasm.memory.buffer, address >>> 0, length >>> 0);
  view(wasm.reserve(bytes.length), bytes.length).set(bytes);
  const status = wasm.call();
  return [status, new TextDecoder().decode(view(wasm.address(), wasm.length()))];
}

/** Runs calls on one instance of a module at a time, however many of them wait. */
export function runner(module: WebAssembly.Module): Run {
  let instance: Promise<WebAssembly.Instance> | undefined;
  let hearing: Listener | undefined;
  const progress = { report: (done: number, total: number) => hearing?.(done, total) };

  return async function run(request, listener) {
    instance ??= WebAssembly.instantiate(module, { progress });
    const awaited = instance;
    let isKept = false;
    try {
      const wasm = (await awaited).exports as unknown as Exports;
      // A call that was ahead of this one may have let the instance go.
      if (instance !== awaited) return run(request, listener);
      hearing = listener;
      const reply = exchange(wasm, request);
      isKept = wasm.memory.buffer.byteLength <= KEPT_BYTES;
      return reply;
    } finally {
      // A trap leaves the instance unusable, so it is kept only after a clean call.
      if (!isKept && instance === awaited) instance = undefined;
    }
  };
}
