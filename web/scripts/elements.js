// Builds the elements, for the site or for the npm package: `node scripts/elements.js site`.
//
// Both get the same scripts, with `words/` and the engines' WebAssembly beside the entry script.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { elementStyles } from "./element-styles.js";
import { IN_ELEMENTS, notices } from "./notices.js";

const WEB = join(import.meta.dirname, "..");
const PACKAGE = join(WEB, "../bindings/js/dist");
const SITE = join(WEB, "../target/dist/web");

async function bundle(input, { define, ...options } = {}) {
  const { output } = await build({
    cwd: WEB,
    input: `src/${input}`,
    resolve: { conditionNames: ["guest", "browser", "import", "default"] },
    transform: { target: "es2022", define },
    write: false,
    output: { minify: true },
    ...options,
  });
  return output[0].code;
}

/** Leaves each language's script to be loaded from its own file. */
const gamesApart = {
  name: "games-apart",
  resolveId: (name) =>
    name.startsWith("#games/")
      ? { id: `${name.replace("#games", "./elements")}.js`, external: true }
      : null,
};

async function writeScripts(folder, entry) {
  // The worker is given its WebAssembly, and no bundler should take it to name a file.
  const worker = await bundle("engine/worker.ts", { define: { "import.meta.url": '""' } });
  const shared = { WORKER: worker, STYLES: elementStyles() };
  mkdirSync(join(folder, "elements"), { recursive: true });
  for (const LANG of ["en", "es"]) {
    const constants = Object.entries({ ...shared, LANG });
    const define = Object.fromEntries(
      constants.map(([name, text]) => [name, JSON.stringify(text)]),
    );
    writeFileSync(
      join(folder, `elements/${LANG}.js`),
      await bundle("elements/mount.tsx", { define }),
    );
  }
  // It is left readable, since other bundlers must find its addresses.
  const options = { plugins: [gamesApart], output: { comments: false } };
  writeFileSync(join(folder, entry), await bundle("elements/index.ts", options));
}

const TARGETS = {
  async site() {
    await writeScripts(SITE, "embed.js");
    writeFileSync(join(SITE, "elements/frame.js"), await bundle("elements/frame.ts"));
    cpSync(join(WEB, "src/elements/frame.html"), join(SITE, "embed.html"));
    for (const name of ["sudoku", "rush", "bulls"]) {
      cpSync(join(PACKAGE, `${name}.wasm`), join(SITE, `${name}.wasm`));
    }
  },
  async package() {
    await writeScripts(PACKAGE, "elements.js");
    cpSync(join(WEB, "src/elements/types.d.ts"), join(PACKAGE, "elements.d.ts"));
    cpSync(join(WEB, "public/words"), join(PACKAGE, "words"), { recursive: true });
    writeFileSync(join(PACKAGE, "LICENSE-ELEMENTS"), notices(IN_ELEMENTS));
  },
};

await TARGETS[process.argv[2]]();
