// Programs typed against the released package still compile.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { exportedTypes } from "../scripts/declared.js";
import { compile, PUZZLES } from "./support.js";

const PACKAGE = join(import.meta.dirname, "..");
const RELEASED = join(PACKAGE, "../../api/released/js");
const FAULTS = fs.readFileSync(join(import.meta.dirname, "faults.ts"), "utf8");
const IMPORT_FAULTS = 'import type * as F from "./faults.js";';

/** The types that a caller passes. It reads all the others. */
const IS_INPUT = /Options$|^Input$|^Range$/;

/**
 * Compiles some files beside the package, the released types and `faults.ts`. The package is linked
 * rather than packed, so that `cargo xtask api` need not build its WebAssembly.
 */
function assertCompiles(context, files) {
  const folder = fs.mkdtempSync(join(tmpdir(), "cacumen-"));
  context.after(() => fs.rmSync(folder, { recursive: true }));
  const project = { ...files, "faults.ts": FAULTS, "package.json": '{"type":"module"}' };
  for (const [name, text] of Object.entries(project)) fs.writeFileSync(join(folder, name), text);
  fs.cpSync(RELEASED, join(folder, "released"), { recursive: true });
  fs.mkdirSync(join(folder, "node_modules"));
  fs.symlinkSync(PACKAGE, join(folder, "node_modules/cacumen"), "junction");
  compile(folder, Object.keys(files));
}

function typeCheck(name) {
  const faults = IS_INPUT.test(name) ? "InputFaults" : "ResultFaults";
  return `type ${name} = F.None<F.${faults}<old.${name}, now.${name}, "${name}">>;`;
}

/** Calls today's function as a released overload was called, and compares the results. */
function callCheck(name, overload) {
  return `{
    type Old = F.Overloads<typeof old.${name}>[${overload}];
    type Keys = F.None<F.ParameterFaults<Old[0], Parameters<typeof now.${name}>, "${name}">>;
    const result = await now.${name}(...([] as unknown as Old[0]));
    type Result = F.None<F.ResultFaults<Old[1], typeof result, "${name}()">>;
  }`;
}

/** A program that uses every type and function of a released entry point. */
function program(release, entry) {
  const declarations = join(RELEASED, release, `${entry}.d.ts`);
  const functions = new Set(fs.readFileSync(declarations, "utf8").match(/(?<=function )\w+/g));
  assert(functions.has(entry === "print" ? "book" : "generate"));
  return [
    IMPORT_FAULTS,
    `import type * as old from "./released/${release}/${entry}.js";`,
    `import * as now from "cacumen/${entry}";`,
    ...exportedTypes(declarations).map(typeCheck),
    ...[...functions].flatMap((name) => [callCheck(name, 0), callCheck(name, 1)]),
  ].join("\n");
}

test("every released option is accepted, and every released field has its type", (context) => {
  const programs = fs
    .readdirSync(RELEASED)
    .flatMap((release) =>
      [...PUZZLES, "print"]
        .filter((entry) => fs.existsSync(join(RELEASED, release, `${entry}.d.ts`)))
        .map((entry) => [`${entry}-${release}.ts`, program(release, entry)]),
    );
  assert(programs.length > 2 * PUZZLES.length);
  assertCompiles(context, Object.fromEntries(programs));
});

test("the program of the first release uses only what that release had", (context) => {
  const text = fs.readFileSync(join(import.meta.dirname, "first-release.ts"), "utf8");
  assertCompiles(context, {
    "main.ts": text.replace(/"cacumen\/(\w+)"/g, '"./released/0.1.0/$1.js"'),
  });
});

/** A comparison, a released type, a later one that is compatible, and some that are not. */
const CHANGES = [
  ["ResultFaults", "{ a?: 1 }", "{ a?: 1; b: 1 }", ["{ b: 1 }", "{ a?: 1 | null }", "any"]],
  ["ResultFaults", '"a" | "b"', '"a" | "b" | "c"', ['"a"', "string", '"a" | "b" | 1']],
  ["ResultFaults", "{ a: string }[]", "{ a: string; b: 1 }[]", ["{ a?: string }[]", "string"]],
  ["ResultFaults", "[1, 1]", "[1, 1]", ["1[]", "readonly [1, 1]"]],
  ["InputFaults", "{ a?: 1; b?: 1 }", "{ a?: 1 | 2; b?: 1 }", ["{ a?: 1 }", "{ a: 1; b?: 1 }"]],
  ["ParameterFaults", "[1, { a?: 1 }?]", "[1, { a?: 1; b?: 1 }?]", ["[1]", "[1, { b?: 1 }?]"]],
];

test("the comparison allows additions, and finds each kind of break", (context) => {
  const lines = [IMPORT_FAULTS];
  for (const [faults, released, compatible, broken] of CHANGES) {
    const check = (later) => `{ type T = F.None<F.${faults}<${released}, ${later}, "it">>; }`;
    lines.push(check(compatible), ...broken.map((it) => `// @ts-expect-error\n${check(it)}`));
  }
  assertCompiles(context, { "changes.ts": lines.join("\n") });
});
