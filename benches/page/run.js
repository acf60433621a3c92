// Measures what the page costs, and prints the table in docs/performance.md.
//
//   SNAKE=target/release/snake node benches/page/run.js [MEASURE...]
import { length, play, still, twists } from "./cpu.js";
import { network, size } from "./load.js";
import { memory } from "./memory.js";
import { pilot, seek, turn } from "./response.js";
import { Rig } from "./rig.js";

/** Each gives rows of name, target and figure. */
const MEASURES = { turn, play, twists, length, still, size, network, memory, seek, pilot };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) {
  console.error(`There is no measure “${unknown}”. Try: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(2);
}

const rig = await new Rig().start();
try {
  console.log(`Chromium ${rig.browser.version()}\n`);
  console.log("| Measure | Target | Measured |\n|---|---|---|");
  for (const name of names) {
    for (const row of await MEASURES[name](rig)) console.log(`| ${row.join(" | ")} |`);
  }
} finally {
  await rig.stop();
}
