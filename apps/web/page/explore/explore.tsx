// The Explore tab: a board to edit, and the route, the count and the heat map that follow from it.
import type { TabProps } from "../store";
import { Answer, RouteCard } from "./answer";
import { BoardCard } from "./board-card";
import { Editor } from "./editor";
import { PieceCard } from "./piece-card";
import { SquaresCard } from "./squares-card";
import { type Explored, useExplore } from "./use-explore";

export interface ExploreProps extends TabProps<"explore"> {
  explored: Explored;
}

export function Explore(tab: TabProps<"explore">) {
  const props = { ...tab, explored: useExplore(tab.state) };
  return (
    <div class="columns explore">
      <Answer {...props} />
      <Editor {...props} />
      <div class="side">
        <RouteCard {...props} />
        <PieceCard {...props} />
        <BoardCard {...props} />
        <SquaresCard {...props} />
      </div>
    </div>
  );
}
