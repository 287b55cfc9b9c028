import { render } from "preact";
import { App } from "./shell/app";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/sudoku.css";
import "./styles/rush.css";
import "./styles/bulls.css";

render(<App />, document.getElementById("app") ?? document.body);

if (import.meta.env.PROD) {
  // A browser that refuses a service worker still runs the app, only not offline.
  navigator.serviceWorker?.register("sw.js").catch(() => undefined);
}
