// Firefox and WebKit behind one small interface: to open, ask, drag, type and take a picture.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "../support.js";

const ENTER = "\ue007";

/** The mouse and the keyboard, whose actions both protocols write alike. */
function hands(perform) {
  const act = (type, actions) => perform([{ type, id: type, actions }]);
  const moveTo = ([x, y]) => ({
    type: "pointerMove",
    x: Math.round(x),
    y: Math.round(y),
    duration: 50,
  });
  const button = (type) => ({ type, button: 0 });
  const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return {
    drag: (from, to) =>
      act("pointer", [moveTo(from), button("pointerDown"), moveTo(to), button("pointerUp")]),
    type: (text) => act("key", [...text.replaceAll("\n", ENTER)].flatMap(stroke)),
  };
}

/** A stock Firefox, over WebDriver BiDi. */
export async function firefox() {
  const program = findProgram(["firefox", "firefox-esr"]);
  assert(program, "install Firefox");
  const profile = mkdtempSync(join(tmpdir(), "cacumen-firefox-"));
  const browser = spawn(program, ["--headless", "--remote-debugging-port=0", "--profile", profile]);
  const address = await new Promise((found, failed) => {
    browser.stderr.on(
      "data",
      (text) => /ws:\/\/\S+/.test(text) && found(/ws:\/\/\S+/.exec(text)[0]),
    );
    browser.on("exit", () => failed(new Error("Firefox did not start")));
  });
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  let sent = 0;
  // One command is sent at a time, and no events are asked for, so the next message is its answer.
  const send = async (method, params) => {
    socket.send(JSON.stringify({ id: ++sent, method, params }));
    const { result, error, message } = JSON.parse((await once(socket, "message"))[0].data);
    assert(!error, `${method}: ${error} ${message}`);
    return result;
  };
  const { capabilities } = await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: { width: 1000, height: 900 } });
  return {
    ...hands((actions) => send("input.performActions", { context, actions })),
    version: capabilities.browserVersion,
    go: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    run: async (expression) =>
      (await send("script.evaluate", { expression, target: { context }, awaitPromise: false }))
        .result?.value,
    picture: async () =>
      Buffer.from((await send("browsingContext.captureScreenshot", { context })).data, "base64"),
    async close() {
      browser.kill();
      await once(browser, "exit");
      rmSync(profile, { recursive: true, maxRetries: 5 });
    },
  };
}

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** WebKitGTK's small browser, over classic WebDriver. It needs a display. */
export async function webkit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    stdio: "ignore",
  });
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const request = { method, body: body && JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    assert(!value?.error, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  for (let tries = 0; tries < 100 && !(await send("status").catch(() => false)); tries++)
    await sleep(100);
  const session = await send("session", { capabilities: {} }).catch((error) => {
    driver.kill();
    throw error;
  });
  const command = (path, ...rest) => send(`session/${session.sessionId}${path}`, ...rest);
  await command("/window/rect", { width: 1000, height: 950 });
  return {
    ...hands((actions) => command("/actions", { actions })),
    version: session.capabilities.browserVersion,
    go: (url) => command("/url", { url }),
    run: (expression) => command("/execute/sync", { script: `return ${expression}`, args: [] }),
    picture: async () => Buffer.from(await command("/screenshot"), "base64"),
    close: () => command("", undefined, "DELETE").finally(() => driver.kill()),
  };
}
