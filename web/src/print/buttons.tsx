/** "Print" and "Save picture", which every game has. */

import type { PictureOptions } from "cacumen/print";
import { useState } from "preact/hooks";
import type { Failure } from "../engine/failure";
import { onScreen } from "../engine/wording";
import { Button } from "../shell/controls";
import { download } from "../shell/download";
import { settings, t } from "../shell/settings";
import { run } from "./run";

interface Props {
  /** The name of the file, without its ending. */
  name: string;
  puzzle: string;
  options?: PictureOptions;
}

export function PrintButtons({ name, puzzle, options }: Props) {
  const [isBusy, setBusy] = useState(false);
  const [complaint, setComplaint] = useState("");
  const save = async () => {
    setBusy(true);
    setComplaint("");
    try {
      const { lang } = settings.value;
      const picture = await run("picture", [puzzle, { ...options, to: "png", lang }]);
      download(`${name}.png`, "image/png", picture);
    } catch (failure) {
      setComplaint(onScreen(failure as Failure));
    }
    setBusy(false);
  };
  return (
    <>
      <Button onClick={() => print()}>{t("Print", "Imprimir")}</Button>
      <Button off={isBusy} onClick={save}>
        {t("Save picture", "Guardar imagen")}
      </Button>
      {complaint && (
        <p class="error" role="alert">
          {complaint}
        </p>
      )}
    </>
  );
}
