/** The keys under the grid. */

import { useState } from "preact/hooks";
import { IconButton } from "../shell/controls";
import { t } from "../shell/settings";
import { classes, upTo } from "../shell/small";
import { symbol } from "./cells";
import { COLOURS, type Tool } from "./game";
import { colourName } from "./square";

interface KeypadProps {
  size: number;
  tool?: Tool;
  onType(digit: number): void;
}

export function Keypad({ size, tool = "digits", onType }: KeypadProps) {
  const isDye = tool === "colours";
  const keys = isDye ? COLOURS : size;
  return (
    <div class={`keypad for-${tool}`} style={{ "--keys": keys > 9 ? keys / 2 : keys }}>
      {upTo(keys).map((at) => (
        <button
          key={at}
          type="button"
          class={classes(isDye && `dye-${at + 1}`)}
          aria-label={isDye ? `${at + 1} ${colourName(at + 1)}` : undefined}
          onClick={() => onType(at + 1)}
        >
          {symbol(at + 1)}
        </button>
      ))}
    </div>
  );
}

/** The keys for a cage's sum. */
export function Figures({ onType }: { onType(figure: number): void }) {
  return (
    <div class="keypad for-digits" style={{ "--keys": 10 }}>
      {[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((figure) => (
        <button key={figure} type="button" data-repeats onClick={() => onType(figure)}>
          {figure}
        </button>
      ))}
    </div>
  );
}

/** Whether a grid is enlarged, and the button for it, which only a large grid has. */
export function useZoom(size: number) {
  const [isOn, setOn] = useState(false);
  const zoomed = isOn && size > 9;
  const button = size > 9 && (
    <IconButton
      icon="zoom"
      label={t("Zoom", "Ampliar")}
      pressed={zoomed}
      onClick={() => setOn(!isOn)}
    />
  );
  return [zoomed, button] as const;
}
