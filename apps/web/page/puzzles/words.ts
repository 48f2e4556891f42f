import { wordsHook } from "../context";

// prettier-ignore
export const useWords = wordsHook({
  // Choosing.
  choose: ["Choose a puzzle", "퍼즐 고르기"],
  kind: ["Kind", "종류"],
  "kind-reach": ["Reach", "별까지"],
  "kind-stars": ["Stars", "별 모으기"],
  "kind-check": ["Check", "체크"],
  "kind-capture-all": ["Take all", "모두 잡기"],
  mover: ["Piece", "기물"],
  length: ["Moves", "수"],
  fewer: ["Fewer moves", "수 줄이기"],
  more: ["More moves", "수 늘리기"],
  composing: ["Composing…", "만드는 중…"],
  composeAgain: ["Compose again", "다시 만들기"],
  fromExplore: ["This puzzle is the board of the Explore tab. Any choice here starts a new one.", "지금 퍼즐은 둘러보기 탭의 판입니다. 여기서 무엇이든 고르면 새 퍼즐을 시작합니다."],
  nothingToPlay: ["The Explore tab has no question to play.", "둘러보기 탭에 풀 문제가 없습니다."],
  worksheet: ["Worksheet of 12", "12문제 학습지"],
  worksheetNote: ["One file to print, with the answers on a page of their own.", "인쇄용 파일 하나로 저장합니다. 정답은 따로 한 쪽에 실립니다."],
  made: ["{0} of {1} made", "{1}개 중 {0}개 완성"],

  // The task.
  "task-reach": ["Get to the star", "별까지 가세요"],
  "task-stars": ["Collect all the stars", "별을 모두 모으세요"],
  "task-ordered": ["Collect the stars in order", "별을 순서대로 모으세요"],
  "task-nearest": ["Get to any one star", "아무 별이나 하나 밟으세요"],
  "task-check": ["Give check", "체크하세요"],
  "task-capture-all": ["Take them all", "모두 잡으세요"],
  oneMove: ["1 move", "1수"],
  someMoves: ["{0} moves", "{0}수"],
  moveOf: ["{0} / {1}", "{0} / {1}"],
  movesMade: ["Moves made", "둔 수"],
  ruleFree: ["Tap a square, or drag your piece. Use as few moves as you can.", "칸을 누르거나 기물을 끌어 옮기세요. 되도록 적게 움직이세요."],
  ruleSafe: ["Tap a square, or drag your piece. Never stop where you could be taken.", "칸을 누르거나 기물을 끌어 옮기세요. 잡힐 수 있는 칸에는 멈추면 안 돼요."],
  ruleCaptures: ["Never stop where you could be taken. You may take any piece but the king.", "잡힐 수 있는 칸에는 멈추면 안 돼요. 킹만 빼고 상대 기물은 잡아도 돼요."],
  yours: ["your {0}", "내 {0}"],
  star: ["star", "별"],
  inReach: ["in reach", "갈 수 있음"],
  attacked: ["attacked", "공격받는 칸"],

  // A move that is taken back.
  caught: ["Not safe: {0}.", "안전하지 않아요. {0}."],
  no_such_move: ["Your piece does not move like that.", "이 기물은 그렇게 움직이지 않아요."],
  blocked: ["Something is in the way.", "가는 길이 막혀 있어요."],
  shut: ["You cannot stop on that square.", "그 칸에는 멈출 수 없어요."],
  over_budget: ["The piece with that move has used up its moves.", "그렇게 가는 기물은 횟수를 다 썼어요."],
  promote: ["What does the pawn become?", "폰을 무엇으로 바꿀까요?"],

  // Help.
  takeBack: ["Take back", "무르기"],
  hinted: ["Try {0}.", "{0} 칸으로 가 보세요."],
  strayed: ["The shortest way does not go on from here. Take back a move.", "여기서는 가장 짧은 길로 갈 수 없어요. 한 수 물러 보세요."],
  tryIt: ["Try it", "직접 풀기"],
  next: ["Next", "다음"],
  again: ["Try again", "다시 풀기"],
  solutionIs: ["Solution: {0}", "정답: {0}"],
  attacksShown: ["A cross marks each attacked square.", "X는 공격받는 칸이에요."],

  // The end.
  perfect: ["Solved in {0}. Nobody can do better!", "{0} 만에 풀었어요. 이보다 잘할 수는 없어요!"],
  beatable: ["Done in {0}, but it can be done in {1}.", "{0} 만에 해냈어요. 그런데 {1} 만에도 할 수 있어요."],
  perfectPrice: ["Solved at a price of {0}. Nobody can do better!", "비용 {0}: 이보다 잘할 수는 없어요!"],
  beatablePrice: ["Done at a price of {0}. The best route: {1}.", "비용 {0}: 해냈어요. 가장 좋은 경로: {1}."],
  perfectTime: ["Solved in a time of {0}, with the switches. Nobody can do better!", "기물 교체를 합쳐 시간 {0}: 이보다 잘할 수는 없어요!"],
  beatableTime: ["Done in a time of {0}, with the switches. The best route: {1}.", "기물 교체를 합쳐 시간 {0}: 해냈어요. 가장 좋은 경로: {1}."],
});
