/** The screen on which a webmaster designs an element, and copies its HTML. */

import { useEffect, useState } from "preact/hooks";
import { UndoRedo } from "../shell/controls";
import { Screen, Section } from "../shell/screen";
import { settings, t } from "../shell/settings";
import { Copy } from "../shell/share";
import { useSaved } from "../storage/saved";
import { type Design, draftIn, FRAME_HEIGHT, frameAddress, frameLine, scriptLines } from "./design";
import { kindName, LookFields, PuzzleFields, useSound } from "./fields";

/** The preview waits for this long a rest in typing or picking. */
const REST_MS = 300;

function Preview({ design }: { design: Design }) {
  const wanted = frameAddress(design);
  const [address, setAddress] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setAddress(wanted), REST_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  // A new frame for each address adds nothing to the history.
  return (
    <iframe
      key={address}
      class="trial"
      src={address}
      title={t("Preview", "Vista previa")}
      height={FRAME_HEIGHT[design.kind]}
    />
  );
}

function Snippet({ label, action, html }: { label: string; action: string; html: string }) {
  return (
    <>
      <label class="field snippet">
        <span>{label}</span>
        <textarea
          readOnly
          rows={5}
          value={html}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <Copy name={action} text={() => html} />
    </>
  );
}

export function Embed() {
  const saved = useSaved(draftIn(settings.value.lang));
  const [design, levels] = useSound(saved.value);
  // What is typed or picked in one field is undone in one go.
  const onChange = (change: Partial<Design>) =>
    saved.update((design) => ({ ...design, ...change }), { run: Object.keys(change).join() });
  return (
    <Screen
      title={t("A puzzle for your site", "Un puzle para tu web")}
      facts={[
        t(
          "A new one every day, with no server and no account.",
          "Uno nuevo cada día, sin servidor y sin cuenta.",
        ),
      ]}
    >
      <div class="workshop">
        <div class="side">
          <PuzzleFields design={design} levels={levels} onChange={onChange} />
          <LookFields design={design} onChange={onChange} />
          <div class="row bar">
            <UndoRedo {...saved} />
          </div>
          <Section title={t("Paste it in your page", "Pégalo en tu página")}>
            <Snippet
              label={t("The two lines", "Las dos líneas")}
              action={t("Copy the two lines", "Copiar las dos líneas")}
              html={scriptLines(design)}
            />
            <p class="legend">
              {t(
                "If your page is on another domain, this site must send the header Access-Control-Allow-Origin. The iframe needs none.",
                "Si tu página está en otro dominio, este sitio debe enviar la cabecera Access-Control-Allow-Origin. El iframe no la necesita.",
              )}
            </p>
            <Snippet
              label={t(
                "Or an iframe, if your site allows no scripts",
                "O un iframe, si tu web no admite scripts",
              )}
              action={t("Copy the iframe", "Copiar el iframe")}
              html={frameLine(design, kindName(design.kind))}
            />
          </Section>
        </div>
        <Preview design={design} />
      </div>
    </Screen>
  );
}
