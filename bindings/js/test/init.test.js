// `init`, on copies of the scripts that have no WebAssembly beside them.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { picture } from "cacumen/print";
import { PUZZLES } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "cacumen-"));
after(() => rmSync(folder, { recursive: true }));
let copies = 0;

/** An entry point that has loaded nothing, and cannot find its own module. */
function stranded(name) {
  const copy = join(folder, `${copies++}.mjs`);
  copyFileSync(new URL(import.meta.resolve(`cacumen/${name}`)), copy);
  return import(pathToFileURL(copy));
}

const urlOf = (name) => new URL(import.meta.resolve(`cacumen/${name}.wasm`));
const bytesOf = (name) => readFileSync(urlOf(name));
const scores = async ({ score }) => assert.equal((await score("4271", "1234")).cows, 2);

const SOURCES = {
  "a URL": () => urlOf("bulls"),
  "a URL as text": () => `data:application/wasm;base64,${bytesOf("bulls").toString("base64")}`,
  "a view into a larger buffer": () => Buffer.concat([Buffer.of(1), bytesOf("bulls")]).subarray(1),
  "an ArrayBuffer": () => new Uint8Array(bytesOf("bulls")).buffer,
  "a Response": () => new Response(bytesOf("bulls")),
  "a compiled module": () => new WebAssembly.Module(bytesOf("bulls")),
  "a promise": async () => new Response(bytesOf("bulls")),
};
for (const [kind, source] of Object.entries(SOURCES)) {
  test(`init takes ${kind}, and a call waits for it`, async () => {
    const bulls = await stranded("bulls");
    await Promise.all([bulls.init(source()), scores(bulls)]);
  });
}

test("each entry point says that it needs init, and then works with its exported file", async () => {
  const photo = await picture("1.....2..3.....4", { to: "png" });
  for (const name of [...PUZZLES, "print", "scan"]) {
    const entry = await stranded(name);
    const call = () =>
      entry.daily?.({ date: "2027-01-01" }) ?? entry.scan?.(photo) ?? entry.picture("1234 1 2");
    const message = new RegExp(`Call \`init\` first.* cacumen/${name}\\.wasm`);
    await assert.rejects(call, { code: "not-loaded", message });
    await entry.init(bytesOf(name));
    assert(await call());
  }
});

test("a wrong source is refused with the reason, and changes nothing", async () => {
  const bulls = await stranded("bulls");
  await bulls.init(bytesOf("bulls"));
  for (const [source, message] of [
    [undefined, /is not a URL, bytes/],
    [bytesOf("rush"), /the module is rush\.wasm [\d.]+, not bulls\.wasm/],
    [Buffer.from("\0asm\x01\0\0\0"), /of an older release or another program/],
    [bytesOf("bulls").subarray(0, 1000), /does not compile/],
    [new Response("<!doctype html>"), /is an HTML page/],
    [new Response("", { status: 404 }), /HTTP 404/],
    [pathToFileURL(join(folder, "absent.wasm")), /absent\.wasm/],
  ]) {
    await assert.rejects(bulls.init(source), { code: "not-loaded", message });
    await scores(bulls);
  }
});
