// Prints SilverDecisions' value for a file, and its best times in seconds: FILE REPEATS
import { readFileSync } from "node:fs";
import { ComputationsManager } from "sd-computations";
import { DataModel } from "sd-model";

const ruleName = "expected-value-maximization";
const [file, repeats] = process.argv.slice(2);
const seconds = () => performance.now() / 1000;

async function measure() {
  const result = { whole: Infinity, solve: Infinity };
  for (let run = 0; run < Number(repeats); run++) {
    const opened = seconds();
    const model = new DataModel(JSON.parse(readFileSync(file, "utf8")));
    const engine = new ComputationsManager({ ruleName, jobRepositoryType: "simple", logLevel: "silent" }, model);
    const ready = seconds();
    await engine.recompute(false, true, true);
    result.solve = Math.min(result.solve, seconds() - ready);
    result.whole = Math.min(result.whole, seconds() - opened);
    result.value = Number(model.getRoots()[0].computedValue(ruleName, "payoff")[0]);
  }
  console.log(JSON.stringify(result));
}

measure();
