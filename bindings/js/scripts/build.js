// Makes the scripts of each entry point, and its declarations for CommonJS. `tsc` has written the
// other declarations, and `cargo xtask` the WebAssembly. `exports` in package.json says which tool
// takes which script. They differ only in `home.js`, which `src/home.d.ts` describes.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const PACKAGE = join(import.meta.dirname, "..");
const { version } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
const ENTRIES = ["sudoku", "rush", "bulls", "print", "scan"];
const dist = (file) => join(PACKAGE, "dist", file);

/** The one form in which Vite and webpack recognise a file that they must copy. */
const beside = (file) => `() => new URL("./${file}.wasm", import.meta.url)`;
const packed = (name) => gzipSync(readFileSync(dist(`${name}.wasm`))).toString("base64");

/** By the end of its file's name: the source of a script's `home.js`, and esbuild's options. */
const BUILDS = {
  ".js": {
    home: (name) => `export const find = ${beside(name)};`,
  },
  ".cjs": {
    home: (name) => `
      import { readFileSync } from "node:fs";
      export const find = () => readFileSync(__dirname + "/${name}.wasm");`,
    format: "cjs",
    // Jest refuses `import()`, and its jsdom environment hides these two globals.
    supported: { "dynamic-import": false },
    banner: { js: '"use strict";\nconst { TextDecoder, TextEncoder } = require("node:util");' },
    platform: "node",
  },
  ".embedded.js": {
    home: (name) => `
      import { unpack } from "./embedded.js";
      export const find = () => unpack("${packed(name)}");`,
  },
  // workerd compiles nothing at run time, and gives an imported file as a compiled module.
  ".workerd.js": {
    home: (name) => `
      import compiled from "./${name}.wasm";
      export const find = () => compiled;`,
  },
};

/** An esbuild plug-in that supplies `home.js`. */
const withHome = (contents) => ({
  name: "home",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\/home\.js$/ }, () => ({ path: "home.js", namespace: "build" }));
    onLoad({ filter: /./, namespace: "build" }, () => ({
      contents,
      resolveDir: join(PACKAGE, "src"),
    }));
  },
});

for (const name of ENTRIES) {
  for (const [ending, { home, ...options }] of Object.entries(BUILDS)) {
    const identity = `export const name = "${name}", version = "${version}";`;
    await build({
      absWorkingDir: PACKAGE,
      entryPoints: [`src/${name}.ts`],
      outfile: dist(name + ending),
      bundle: true,
      format: "esm",
      target: "es2022",
      external: ["*.wasm"],
      plugins: [withHome(identity + home(name))],
      ...options,
    });
  }
}

for (const name of [...ENTRIES, "codes", "common"]) {
  const declarations = readFileSync(dist(`${name}.d.ts`), "utf8");
  writeFileSync(dist(`${name}.d.cts`), declarations.replace(/"(\.\/\w+)\.js"/g, '"$1.cjs"'));
}
