import { wordsHook } from "../context";

// prettier-ignore
export const useWords = wordsHook({
  problem: ["Problem", "문제"],
  input: ["Input", "입력"],
  output: ["Right output", "정답 출력"],
  skippedTitle: ["The title above the data was skipped.", "데이터 위의 제목 줄은 건너뛰었습니다."],
  outputCut: ["Only the start is shown. Copy or download to get it all.", "앞부분만 표시했습니다. 전체는 복사하거나 내려받으세요."],
  check: ["Check your program", "내 프로그램 확인"],
  checkHint: ["Generate an input, run your program on it, and paste what it prints.", "입력을 만들어 내 프로그램에 넣고, 나온 출력을 붙여넣으세요."],
  generate: ["Generate an input", "입력 만들기"],
  hardInput: ["Hard input", "까다로운 입력"],
  smallInput: ["Small input", "작은 입력"],
  maxInput: ["Largest input", "가장 큰 입력"],
  got: ["Your program’s output", "내 프로그램의 출력"],
  matches: ["Right on this input", "이 입력에서는 맞았습니다"],
  matchesHint: ["That does not prove the program right. Try another hard input.", "그렇다고 프로그램이 옳다는 뜻은 아닙니다. 다른 까다로운 입력도 넣어 보세요."],
  wrongCase: ["Wrong on case {0} of {1}", "케이스 {1}개 중 {0}번째에서 틀렸습니다"],
  tooLong: ["Your output goes on past the last answer", "마지막 답 뒤에 출력이 더 있습니다"],
  expected: ["Expected", "정답"],
  yours: ["Yours", "내 출력"],
  nothing: ["(nothing)", "(없음)"],
  seeProof: ["The board shows that case.", "판에서 이 케이스를 확인해 보세요."],
  firstWrong: ["The first wrong case", "처음 틀린 케이스"],
  caseView: ["The case on a board", "판으로 보는 케이스"],
  case: ["Case", "케이스"],
  watchCase: ["Watch the BFS on this case", "이 케이스의 BFS 보기"],
});
