// Firefox and WebKit behind one small interface: to open, ask, drag, type and take a picture.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { firefox as playwrightFirefox } from "playwright-core";
import { findProgram } from "../support.js";

/** A stock Firefox, over WebDriver BiDi. */
export async function firefox() {
  const executablePath = findProgram(["firefox", "firefox-esr"]);
  assert(executablePath, "install Firefox");
  const browser = await playwrightFirefox.launch({ channel: "moz-firefox", executablePath });
  const page = await browser.newPage({ viewport: { width: 1000, height: 900 } });
  return {
    version: browser.version(),
    go: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    picture: () => page.screenshot(),
    close: () => browser.close(),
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
  const act = (type, actions) => command("/actions", { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({
    type: "pointerMove",
    x: Math.round(x),
    y: Math.round(y),
    duration: 50,
  });
  await command("/window/rect", { width: 1000, height: 950 });
  return {
    version: session.capabilities.browserVersion,
    go: (url) => command("/url", { url }),
    run: (expression) => command("/execute/sync", { script: `return ${expression}`, args: [] }),
    drag: (from, to) =>
      act("pointer", [
        moveTo(from),
        { type: "pointerDown", button: 0 },
        moveTo(to),
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        [...text.replaceAll("\n", "\ue007")].flatMap((value) =>
          ["keyDown", "keyUp"].map((type) => ({ type, value })),
        ),
      ),
    picture: async () => Buffer.from(await command("/screenshot"), "base64"),
    close: () => command("", undefined, "DELETE").finally(() => driver.kill()),
  };
}
