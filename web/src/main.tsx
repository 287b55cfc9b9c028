import { render } from "preact";
import { App } from "./shell/app";
import { calmClicks } from "./shell/input";
import { workOffline } from "./shell/offline";
import { adoptOldWins } from "./storage/results";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/table.css";
import "./styles/home.css";
import "./styles/sudoku.css";
import "./styles/learn.css";
import "./styles/rush.css";
import "./styles/bulls.css";
import "./styles/word.css";

adoptOldWins();
calmClicks();
render(<App />, document.getElementById("app") ?? document.body);
if (import.meta.env.PROD) workOffline();
