import { Choice } from "../shell/controls";
import { t } from "../shell/settings";
import { LANGS, langName, REPLIES, replyKindName, type WordRules } from "./rules";

export function RuleFields(props: {
  rules: WordRules;
  onChange(change: Partial<WordRules>): void;
}) {
  const { rules, onChange } = props;
  return (
    <div class="row even">
      <Choice
        label={t("Words", "Palabras")}
        value={rules.words}
        choices={LANGS}
        name={langName}
        onChange={(words) => onChange({ words })}
      />
      <Choice
        label={t("Replies", "Respuestas")}
        value={rules.reply}
        choices={REPLIES}
        name={replyKindName}
        onChange={(reply) => onChange({ reply })}
      />
    </div>
  );
}
