/** Chooses the module that answers a call: the one given to `init`, or else the package's own. */

import * as home from "./home.js";
import { load, reasonOf, type Source } from "./module.js";
import { type Run, runner } from "./runner.js";

const FILE = `${home.name}.wasm`;

/** Loads a module once, or again after a failure. */
function lazily(find: () => Source): () => Promise<Run> {
  let loading: Promise<Run> | undefined;
  const start = async () => runner(await load(find(), `${FILE} ${home.version}`));
  return () => {
    loading ??= start().catch((cause) => {
      loading = undefined;
      throw cause;
    });
    return loading;
  };
}

let current = lazily(home.find);
/** An `init` that has not finished, for which calls wait. */
let starting: Promise<void> | undefined;

/** Throws why the module did not load, and how to `mend` that. */
const refuse =
  (mend: string) =>
  (cause: unknown): never => {
    const message = `cacumen/${home.name} cannot load its WebAssembly: ${reasonOf(cause)}. ${mend}`;
    throw Object.assign(new Error(message, { cause }), { code: "not-loaded" });
  };

const refuseOwn = refuse(`Call \`init\` first, with the URL, bytes or module of cacumen/${FILE}.`);
const refuseGiven = refuse(`Give \`init\` the file cacumen/${FILE} of this package.`);

/** Takes the module from a source. If that fails, nothing has changed. */
export function adopt(source: unknown): Promise<void> {
  const given = lazily(() => source as Source);
  const take = () => {
    current = given;
  };
  const started = given()
    .then(take, refuseGiven)
    .finally(() => {
      if (starting === started) starting = undefined;
    });
  starting = started;
  return started;
}

export const send: Run = async (request, listener) => {
  await starting;
  const run = await current().catch(refuseOwn);
  return run(request, listener);
};
