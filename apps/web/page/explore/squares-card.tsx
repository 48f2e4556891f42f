// The board's squares as text, which clicks and typing both edit.
import { allowsAlgebraic } from "../board/squares";
import { Card, Choice, ErrorText, Field } from "../ui/fields";
import type { ExploreProps } from "./explore";
import { costFault, hasGoal, orderOf, orders } from "./query";
import { reshaped } from "./resize";
import { useWords } from "./words";

export function SquaresCard({ state, update, explored }: ExploreProps) {
  const t = useWords();
  const { frame, pasted, errorAt } = explored;
  const fault = costFault(state);
  const errors = {
    visit: errorAt("visit"),
    walls: errorAt("walls"),
    avoid: errorAt("avoid"),
    costs: fault ? t(fault[0], fault[1]) : errorAt("costs"),
    opened: undefined,
  };
  function field(name: keyof typeof errors, placeholder = "") {
    const offBoard = { ...state.offBoard, ...(name !== "opened" && { [name]: "" }) };
    return (
      <Field
        label={t(`${name}Field`)}
        value={state[name]}
        placeholder={placeholder}
        error={errors[name]}
        // Typed stops are where they belong, and stand in for no others.
        onInput={(text) =>
          update({ [name]: text, ...((name === "visit" || !text) && { offBoard }) })
        }
      >
        {state[name] && (
          <button
            class="quiet"
            aria-label={`${t("clear")}: ${t(`${name}Field`)}`}
            onClick={() => update({ [name]: "", offBoard })}
          >
            {t("clear")}
          </button>
        )}
      </Field>
    );
  }
  const isAlgebraic = frame.notation === "algebraic";
  return (
    <Card title={t("squares")}>
      {field("visit")}
      <Choice
        label={t("order")}
        value={orderOf(state)}
        options={orders}
        show={(order) => t(`${order}Order`)}
        disabled={hasGoal(state, pasted.value)}
        onChange={(order) => update({ anyOrder: order === "any", nearest: order === "nearest" })}
      />
      <ErrorText error={errorAt("order")} />
      {field("walls")}
      {state.opened && field("opened")}
      {field("avoid")}
      {field("costs", isAlgebraic ? "c3=5" : "2,3=5")}
      <Choice
        label={t("notation")}
        value={isAlgebraic}
        options={[true, false]}
        show={(algebraic) => t(algebraic ? "algebraic" : "rowCol")}
        disabled={!allowsAlgebraic(frame.extent)}
        onChange={(algebraic) => update((old) => reshaped(old, { algebraic }, explored.grid))}
      />
    </Card>
  );
}
