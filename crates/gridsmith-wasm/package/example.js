// After `cargo xtask site --out site`, run this with `node site/engine/example.js`.

import { check, explain, generate, rate, solve } from "gridsmith";

const { puzzle } = generate({ level: "hard", seed: 7 });
console.log(puzzle);

const { level, score, hardest } = rate(puzzle);
console.log(`${level}, scoring ${score}; its hardest step is ${hardest}.`);

const [first] = explain(puzzle).steps;
console.log(`${first.technique}: ${first.text}`);

const { status, solution } = solve(puzzle);
console.log(
  `The solution is ${status}, and ${check(puzzle, { solution }).valid ? "" : "in"}valid.`,
);

const futoshiki = generate({ kind: "futoshiki", size: 5, seed: 7 });
console.log(futoshiki.puzzle);
