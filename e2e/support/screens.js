// A walk through every screen, in either language.
import { expect } from "@playwright/test";

export const THEMES = "light dark contrast handset neon grid pixel gentle arcade".split(" ");

const CHINESE = {
  Options: "游戏选项",
  Advanced: "高级选项",
  Collection: "图鉴",
  Foods: "美食",
  Worlds: "场景",
  Goals: "成就",
  Stats: "生涯",
  Back: "返回",
  Daily: "每日挑战",
  Versus: "对战",
  Modes: "换模式",
  Start: "开始$",
  Import: "导入",
  Settings: "设置",
  "On-screen pad": "屏幕方向键",
  Timer: "计时",
  Keys: "按键",
  Levels: "闯关",
  "Chapter 3": "第 3 章",
  Puzzles: "谜题",
  "My levels": "我的关卡",
  "New level": "新建关卡",
  Rules: "规则",
  Stars: "星级",
  Pause: "暂停",
  Resume: "继续",
  Share: "分享",
  Watch: "回放",
  "Rules and splits": "规则和分段",
  Records: "记录",
  Classic: "经典",
  Delete: "删除",
  Cancel: "取消",
};

/** Calls `visit` on each screen, with its name. `choices` are added to each address. */
export async function everyScreen(game, visit, choices = {}) {
  const open = (query) => game.open(`?${query}&${new URLSearchParams(choices)}`);
  const beginning = (name) => new RegExp(`^${choices.lang === "zh" ? CHINESE[name] : name}`);
  const click = (...names) => game.click(...names.map(beginning));
  async function stop(screen, ...buttons) {
    await click(...buttons);
    await game.wait(100);
    await visit(screen);
  }

  await open("size=3x3");
  await stop("start page with a message");
  await stop("options", "Options");
  await stop("advanced options", "Advanced");
  await stop("daily", "Back", "Daily");
  await stop("versus", "Back", "Versus");
  await stop("settings", "Back", "Settings");
  await stop("import", "Import");
  await stop("keys", "Back", "On-screen pad", "Timer", "Keys");
  await stop("levels", "Back", "Back", "Levels");
  await stop("another chapter", "Chapter 3");
  await stop("puzzles", "Puzzles");
  await stop("own levels", "My levels");
  await stop("editor", "New level");
  await stop("editor's rules", "Rules", "Advanced");
  await stop("editor's stars", "Stars");

  await open("seed=1&twists=bonus,rush");
  await stop("ready");
  await game.eat(1);
  await stop("playing");
  await stop("paused", "Pause");
  await click("Resume");
  await game.crash();
  await stop("over");
  await stop("share", "Share");
  await stop("viewer", "Back", "Watch");
  const { replay } = await game.state();
  await open(`replay=${replay}&by=Somebody%20with%20a%20long%20name`);
  await stop("challenge");
  await stop("rules and splits", "Rules and splits");

  await open("players=4&size=21x17&seed=1");
  await stop("versus ready");
  await game.crash();
  await stop("versus over");
  await open("preset=arena&match=endless&seed=1");
  await stop("arena ready");
  await stop("arena", "Start");
  await game.crash();
  await stop("arena over");
  await stop("arena viewer", "Watch");
  await stop("arena modes", "Back", "Modes");
  await open("pilot=on");
  await stop("autopilot");
  await stop("start page", "Back");
  await stop("collection", "Collection");
  for (const shelf of ["Foods", "Worlds", "Goals", "Stats"]) await stop(shelf.toLowerCase(), shelf);
  await stop("records", "Back", "Records");
  await game.page
    .getByRole("button", { name: beginning("Classic") })
    .last()
    .click();
  await stop("record");
  await stop("confirmation", "Delete");
  await expect(game.button(beginning("Cancel"))).toBeVisible();
}

/** In the page. The style sheet's animations run on the real clock. */
export function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
}
