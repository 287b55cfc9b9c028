/** Handing a link or a result to someone else. */

import { useState } from "preact/hooks";
import { Button } from "./controls";
import { t } from "./settings";

interface CopyProps {
  name: string;
  text(): string;
  /** Opens the device's own way to share, where it has one. */
  shares?: boolean;
}

/** Where the clipboard is closed, it shows the text instead. */
export function Copy({ name, text, shares }: CopyProps) {
  const [state, setState] = useState<"ready" | "copied" | "refused">("ready");
  const copy = async () => {
    try {
      if (shares && navigator.share && matchMedia("(hover: none)").matches) {
        return await navigator.share({ text: text() });
      }
      await navigator.clipboard.writeText(text());
      setState("copied");
      setTimeout(() => setState("ready"), 2000);
    } catch (error) {
      if ((error as Error).name !== "AbortError") setState("refused");
    }
  };
  return (
    <>
      <Button primary={shares} onClick={copy}>
        <span aria-live="polite">{state === "copied" ? t("Copied", "Copiado") : name}</span>
      </Button>
      {state === "refused" && (
        <textarea
          readOnly
          aria-label={t("Text to copy", "Texto para copiar")}
          value={text()}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}

export function CopyLink({ address }: { address?: string }) {
  return <Copy name={t("Copy link", "Copiar enlace")} text={() => address ?? location.href} />;
}
