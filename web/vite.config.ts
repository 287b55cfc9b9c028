import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { IN_SITE, notices } from "./scripts/notices.js";

const SITE = join(import.meta.dirname, "../target/dist/web");
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'";

/** Forbids outside requests, and tells the service worker which files make up this release. */
function selfContained(): Plugin {
  return {
    name: "self-contained",
    apply: "build",
    transformIndexHtml: (html) =>
      html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}">$&`),
    writeBundle() {
      writeFileSync(join(SITE, "licences.txt"), notices(IN_SITE));
      const files = readdirSync(SITE, { recursive: true, encoding: "utf8" })
        .filter((file) => file !== "sw.js" && statSync(join(SITE, file)).isFile())
        .map((file) => file.replaceAll("\\", "/"))
        .sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(file).update(readFileSync(join(SITE, file)));
      const release = JSON.stringify({ version: hash.digest("hex").slice(0, 16), files });
      const worker = join(SITE, "sw.js");
      writeFileSync(worker, `const RELEASE=${release};${readFileSync(worker, "utf8")}`);
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [selfContained()],
  worker: { format: "es" },
  server: { host: "127.0.0.1", fs: { allow: [".", "../bindings/js", "../crates/cacumen-print"] } },
  preview: { host: "127.0.0.1", port: 4173 },
  build: {
    outDir: SITE,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    rolldownOptions: {
      input: { index: "index.html", sw: "src/offline/service-worker.ts" },
      output: { entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/app-[hash].js") },
    },
  },
});
