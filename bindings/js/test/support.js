// The expected outputs of seeds, and the packed package installed in an empty project.

import assert from "node:assert/strict";
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";

const ROOT = join(import.meta.dirname, "../../..");

export const PUZZLES = ["sudoku", "rush", "bulls"];

/** The cases that the native tests check too: each has a `verb`, `options` and `ids`. */
export function expected(puzzle) {
  const text = readFileSync(join(ROOT, `crates/cacumen/tests/expected/${puzzle}.jsonl`), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A new folder in which the tarball is installed, with `files` beside it. */
export function emptyProject(files) {
  const folder = mkdtempSync(join(tmpdir(), "cacumen-"));
  const { version } = JSON.parse(readFileSync(join(ROOT, "bindings/js/package.json"), "utf8"));
  for (const [name, text] of Object.entries({ "package.json": '{"type":"module"}', ...files })) {
    writeFileSync(join(folder, name), text);
  }
  const tarball = join(ROOT, `target/dist/cacumen-${version}.tgz`);
  // On Windows, npm is a script that only the shell can start.
  execSync(`npm install --offline --no-audit --no-fund "${tarball}"`, { cwd: folder });
  return folder;
}

/** Runs Node in a folder, and gives what it prints. It must succeed. */
export function node(folder, ...parameters) {
  const options = { cwd: folder, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, parameters, options);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

export const TSC = join(ROOT, "bindings/js/node_modules/typescript/bin/tsc");

/** Compiles some files of a project, strictly. They must have no error. */
export function compile(folder, files) {
  node(folder, TSC, "--strict", "--module", "nodenext", "--target", "es2022", ...files);
}

/** The one script that esbuild makes of `contents`, in a project. It must give no warning. */
export async function bundle(folder, contents, options) {
  const stdin = { contents, resolveDir: folder };
  const { outputFiles, warnings } = await build({ stdin, bundle: true, write: false, ...options });
  assert.deepEqual(warnings, []);
  return outputFiles[0].text;
}

/** What the `cacumen` command prints for some standard input. It must succeed. */
export function printed(line, input, cwd) {
  const binary = process.env.CACUMEN_COMMAND ?? join(ROOT, "target/debug/cacumen");
  const env = { ...process.env, LC_ALL: "C" };
  return execFileSync(binary, line.split(" "), { cwd, env, input, stdio: "pipe" }).toString();
}

/** Runs the `cacumen` command in a new folder that holds `files`, and gives the way to read it. */
export function command(context, line, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cacumen-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  printed(line, "", folder);
  return (name) => readFileSync(join(folder, name));
}
