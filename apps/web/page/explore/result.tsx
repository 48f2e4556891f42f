// The answer to the Explore tab's question, and its pictures to download.
import { PieceLabel } from "../board/marks";
import { usePage } from "../context";
import type { Route } from "../engine/protocol";
import { PictureButton, Progress } from "../ui/actions";
import { Card, ErrorText, Switch } from "../ui/fields";
import { Steps } from "../ui/steps";
import type { ExploreProps } from "./explore";
import { useWords } from "./words";

export function Result({ state, update, explored }: ExploreProps) {
  const t = useWords();
  const { language } = usePage();
  const { pasted, subject, visit, terrain, route, count, heat, overview } = explored;
  const answered = visit.length > 1 ? route.value : undefined;
  const error = explored.errorAt("result");
  return (
    <Card title={t("result")}>
      <div class="answer" aria-live="polite">
        {answered && !state.hidden && (
          <Figures route={answered} count={count.value?.answer.count} />
        )}
        {answered && state.hidden && <p class="plain">{t("hiddenNote")}</p>}
        {visit.length < 2 && !route.error && !pasted.error && (
          <p class="plain">{t("pickTarget")}</p>
        )}
        {(route.error ?? pasted.error) && !error && <p class="plain">{t("fixField")}</p>}
        <ErrorText error={error} />
      </div>
      <Progress of={[pasted, terrain, route, count, heat, overview]} />
      {answered?.answer.reachable && !state.hidden && (
        <>
          {answered.question.pieces.length > 1 && (
            <div class="row legend">
              {answered.question.pieces.map((_, piece, pieces) => (
                <PieceLabel pieces={pieces} piece={piece} />
              ))}
            </div>
          )}
          {(count.status === "idle" || count.error) && (
            <p class="note">{t(state.anyOrder ? "uncountedOrder" : "uncountedSize")}</p>
          )}
          {answered.steps.length === 0 ? (
            <p class="note">{t("unlisted")}</p>
          ) : (
            <details>
              <summary>{t("steps")}</summary>
              <Steps steps={answered.steps} />
            </details>
          )}
        </>
      )}
      {route.value && heat.error && <p class="note">{t("noHeat")}</p>}
      <div class="row spaced">
        <Switch
          label={t("heat")}
          checked={state.heat}
          disabled={state.hidden}
          onChange={(on) => update({ heat: on })}
        />
        <Switch
          label={t("hide")}
          checked={state.hidden}
          onChange={(hidden) => update({ hidden })}
        />
      </div>
      {subject && route.value && (
        <div class="row">
          {answered && (
            <PictureButton
              label={t(state.hidden ? "puzzleSvg" : "routeSvg")}
              {...{ subject, language, kind: state.hidden ? "puzzle" : "route" }}
            />
          )}
          {heat.value && (
            <PictureButton label={t("heatSvg")} {...{ subject, language, kind: "distances" }} />
          )}
        </div>
      )}
    </Card>
  );
}

function Figures({ route, count }: { route: Route; count: string | undefined }) {
  const t = useWords();
  const { answer, question, summary } = route;
  if (!answer.reachable) return <p class="no-route">{summary}</p>;
  const several = question.pieces.length > 1;
  const figures = [
    ["time", several ? answer.time : undefined],
    ["moves", answer.moves],
    ["switches", several ? answer.switches : undefined],
    ["count", count],
  ] as const;
  return (
    <dl class="figures">
      {figures.map(([name, value]) => {
        const digits = String(value);
        return (
          value !== undefined && (
            <div class={digits.length > 9 ? "long" : ""}>
              <dt>{t(name)}</dt>
              <dd data-figure={name}>{BigInt(digits).toLocaleString("en")}</dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
