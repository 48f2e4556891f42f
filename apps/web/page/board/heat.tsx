// Distances and costs as colours on a board, and the key to them.
import { usePage } from "../context";
import type { Catalogue, Heat } from "../engine/protocol";
import type { Look } from "./board";
import { entryAt } from "./frame";
import { heatColour } from "./marks";
import type { Square } from "./squares";

/** The least and the greatest distance on show. */
function span(heat: Heat): [bigint, bigint] {
  const sorted = heat.distances
    .flatMap((distance) => (distance === null ? [] : [BigInt(distance)]))
    .sort((a, b) => Number(a - b));
  return [sorted[0] ?? 0n, sorted.at(-1) ?? 0n];
}

export function heatLooks(catalogue: Catalogue, heat: Heat | undefined): (square: Square) => Look {
  if (!heat) return () => ({});
  const [near, far] = span(heat);
  return (square) => {
    const value = entryAt(heat.window, heat.distances, square);
    if (!value) return {};
    const share = Number(BigInt(value) - near) / Math.max(Number(far - near), 1);
    return { value, fill: heatColour(catalogue, share) };
  };
}

/** A cost other than 1 colours its square, or only the foot of one that has a `fill` already. */
export function costLook({ costs }: Catalogue, cost: number, fill?: string): Look {
  if (cost === 1) return { fill };
  // The scale keeps small costs apart, and is darkest from 31 on.
  const share = Math.min(Math.log2(cost + 1) / 5, 1);
  const band = costs[Math.round(share * (costs.length - 1))];
  return { fill: fill ?? band, band, footnote: `×${cost}` };
}

export function HeatKey({ heat }: { heat: Heat }) {
  const { t, catalogue } = usePage();
  const [near, far] = span(heat);
  return (
    <p class="heat-key">
      <span>{t(heat.priced ? "priceKey" : "heatKey")}</span>
      <b>{String(near)}</b>
      <i style={{ background: `linear-gradient(to right, ${catalogue.heat.join()})` }} />
      <b>{String(far)}</b>
    </p>
  );
}
