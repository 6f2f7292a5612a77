// @ts-check
import { loadEngine } from "addend";

const engine = await loadEngine();
const puzzle = engine("generate_kakuro", { rows: 7, cols: 7, level: "hard", seed: "example" });
console.log(engine("write", { puzzle, format: "text" }).text.trimEnd());
console.log("Status:", engine("solve", { puzzle }).status);
console.log("Level:", engine("grade", { puzzle }).level);
console.log("Hint:", engine("hint", { puzzle }).why);

const [board] = engine("read", { text: "865\n327\n779" }).puzzles;
if (board && "grid" in board)
  console.log(`Lines: ${engine("solve", { puzzle: board }).answer?.length}`);
