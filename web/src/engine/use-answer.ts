import { useEffect, useState } from "preact/hooks";
import { type Lang, settings } from "../shell/settings";
import { engines } from "./pool";
import { onScreen } from "./wording";
import type { Engines, Failure } from "./worker";

export interface Answer<T> {
  /** The answer to the present question, once it is there. */
  value: T | undefined;
  /** The latest answer to any question, to keep on screen meanwhile. */
  latest: T | undefined;
  /** Why there is no answer, as a sentence, and as a code. */
  error: string | undefined;
  code: Failure["code"] | undefined;
  retry(): void;
}

/**
 * Asks the engines again whenever `inputs` or the language change, and drops the work on a
 * question that is no longer wanted. `ask` may return `undefined` to ask nothing.
 */
export function useAnswer<T>(
  ask: (engines: Engines, lang: Lang) => Promise<T> | undefined,
  inputs: unknown,
): Answer<T> {
  const [attempt, setAttempt] = useState(0);
  const { lang } = settings.value;
  const question = JSON.stringify([inputs, lang, attempt]);
  const [last, setLast] = useState<{ question?: string; value?: T; failure?: Failure }>({});

  useEffect(() => {
    const control = new AbortController();
    const settle = (result: typeof last) => {
      if (!control.signal.aborted) setLast({ question, ...result });
    };
    ask(engines(control.signal), lang)?.then(
      (value) => settle({ value }),
      (failure: Failure) => settle({ failure }),
    );
    return () => control.abort();
  }, [question]);

  const current = last.question === question ? last : {};
  const code = current.failure?.code;
  const retry = () => setAttempt((attempt) => attempt + 1);
  useEffect(() => {
    if (code === "not-loaded") addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [code]);
  return {
    value: current.value,
    latest: last.value,
    error: current.failure && onScreen(current.failure),
    code,
    retry,
  };
}
