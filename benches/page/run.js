// Measures what the page costs, and prints the table in docs/performance.md.
//
//   SNAKE=target/release/snake node benches/page/run.js [MEASURE...]
import { arena, phone } from "./arena.js";
import { length, play, still, twists } from "./cpu.js";
import { large } from "./large.js";
import { network, size } from "./load.js";
import { endless, memory } from "./memory.js";
import { pilot, seek, turn } from "./response.js";
import { Rig } from "./rig.js";

/** Each gives rows of name and figure. */
const MEASURES = {
  turn,
  play,
  twists,
  length,
  arena,
  phone,
  still,
  size,
  network,
  memory,
  endless,
  seek,
  pilot,
  large,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) {
  console.error(`There is no measure “${unknown}”. Try: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(2);
}

const rig = await new Rig().start();
try {
  console.log(`Chromium ${rig.browser.version()}\n`);
  console.log("| Measure | Measured |\n|---|---|");
  for (const name of names) {
    for (const row of await MEASURES[name](rig)) console.log(`| ${row.join(" | ")} |`);
  }
} finally {
  await rig.stop();
}
