// The packed package in other tools' projects, with no set-up. Browsers are in `web/test`.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { bundle, emptyProject, expected, node, PUZZLES, TSC } from "../support.js";

const TOOLS = join(import.meta.dirname, "node_modules");
const ENTRIES = [...PUZZLES, "print", "scan"];
const IMPORTS = ENTRIES.map((name) => `import * as ${name} from "cacumen/${name}";`).join("\n");
const REQUIRES = ENTRIES.map((name) => `const ${name} = require("cacumen/${name}");`).join("\n");

const dailies = PUZZLES.map((name) => expected(name).find(({ verb }) => verb === "daily"));
const firstDay = (name, at) =>
  `(await ${name}.daily(${JSON.stringify({ ...dailies[at].options, days: 1 })}))[0].id`;

/** Uses every entry point, a drawn seed, and bytes. */
const ANSWERS = `async function answers() {
  return [
    ${PUZZLES.map(firstDay)},
    (await sudoku.convert("1...\\n..2.\\n.3..\\n...4", { to: "line" })).text,
    (await sudoku.generate({ size: 4 })).length,
    String.fromCharCode(...(await print.picture("1234 1 2")).slice(0, 4)),
  ];
}`;
const WANTED = [...dailies.map(({ ids }) => ids[0]), "1.....2..3.....4", 1, "<svg"];
const PROGRAM = `${IMPORTS}\n${ANSWERS}\nanswers().then((all) => console.log(JSON.stringify(all)));`;

const jestTest = (environment) => `/** @jest-environment ${environment} */
  ${REQUIRES}\n${ANSWERS}
  test("it answers", async () => expect(await answers()).toEqual(${JSON.stringify(WANTED)}), 60000);`;

const project = emptyProject({
  "package.json": "{}",
  "main.ts": `${PROGRAM}\n// @ts-expect-error\nconst wrong: sudoku.Level = "tricky";`,
  "node.test.js": jestTest("node"),
  "jsdom.test.js": jestTest("jsdom"),
});
after(() => rmSync(project, { recursive: true }));

for (const [format, file] of Object.entries({ esm: "main.mjs", cjs: "main.cjs" })) {
  test(`an esbuild bundle for Node works alone, as ${format}`, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "cacumen-"));
    context.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, file), await bundle(project, PROGRAM, { format, platform: "node" }));
    assert.deepEqual(JSON.parse(node(folder, file)), WANTED);
  });
}

test("it works in Jest, in the environments node and jsdom", () => {
  const flags = ["--json", "--runInBand", "--no-watchman", "--cacheDirectory=cache"];
  const report = JSON.parse(node(project, join(TOOLS, "jest/bin/jest.js"), ...flags));
  assert.equal(report.numPassedTests, 2);
});

const COMPILERS = {
  "5, which does not read exports": [join(TOOLS, "typescript/bin/tsc"), "--module", "commonjs"],
  "7, as node16": [TSC, "--module", "node16"],
};
for (const [version, compiler] of Object.entries(COMPILERS)) {
  test(`it works in CommonJS from TypeScript ${version}`, () => {
    node(project, ...compiler, "--strict", "--target", "es2022", "main.ts");
    assert.deepEqual(JSON.parse(node(project, "main.js")), WANTED);
  });
}
