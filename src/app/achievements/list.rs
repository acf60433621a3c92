//! Every achievement, in the order in which a player is led through the game.
//!
//! A snake, food or world that none of them earns is there from the start.

use super::{Achievement, Reward, Stat};
use crate::app::render::{FoodStyle, SnakeStyle, World};
use crate::app::setup::journey::LEVELS_IN_A_CHAPTER;
use crate::engine::text;

/// The foods that the autopilot must reach for [`Stat::WatchedAutopilot`].
pub const FOODS_TO_WATCH: u32 = 20;

const CHAPTER: u64 = LEVELS_IN_A_CHAPTER as u64;

pub static ALL: &[Achievement] = &[
    Achievement {
        name: text!("First taste", "开胃小菜"),
        goal: text!("Eat 3 foods in one run", "一局吃到 3 个食物"),
        stat: Stat::MostFoods,
        target: 3,
        reward: Some(Reward::Food(FoodStyle::Cherries)),
    },
    Achievement {
        name: text!("One more go", "再来一局"),
        goal: text!("Play 3 games", "玩 3 局"),
        stat: Stat::Games,
        target: 3,
        reward: Some(Reward::Snake(SnakeStyle::Bamboo)),
    },
    Achievement {
        name: text!("Growing up", "初长成"),
        goal: text!("Grow to a length of 15", "长到 15 节"),
        stat: Stat::GrownLength,
        target: 15,
        reward: Some(Reward::World(World::Courtyard)),
    },
    Achievement {
        name: text!("First steps", "初出茅庐"),
        goal: text!("Complete a level", "通过 1 个关卡"),
        stat: Stat::Levels,
        target: 1,
        reward: Some(Reward::Food(FoodStyle::Mandarin)),
    },
    Achievement {
        name: text!("Dish of the day", "今日打卡"),
        goal: text!("Play today's daily game", "玩一次当天的每日挑战"),
        stat: Stat::Days,
        target: 1,
        reward: Some(Reward::Food(FoodStyle::Egg)),
    },
    Achievement {
        name: text!("With a twist", "换个玩法"),
        goal: text!("Eat 5 foods in a run with any twist", "开启任意趣味玩法，单局吃到 5 个"),
        stat: Stat::Twists,
        target: 1,
        reward: Some(Reward::Snake(SnakeStyle::Bee)),
    },
    Achievement {
        name: text!("Food for thought", "小试牛刀"),
        goal: text!("Solve 3 puzzles", "解开 3 道谜题"),
        stat: Stat::Puzzles,
        target: 3,
        reward: Some(Reward::Food(FoodStyle::Cheese)),
    },
    Achievement {
        name: text!("Change of scene", "换换口味"),
        goal: text!(
            "Eat 5 foods in a run of Neon, Grid, Pixel, Gentle or Arcade",
            "在霓虹、方格、像素、轻松或街机中，一局吃到 5 个"
        ),
        stat: Stat::Presets,
        target: 1,
        reward: Some(Reward::Food(FoodStyle::Doughnut)),
    },
    Achievement {
        name: text!("Big appetite", "大胃王"),
        goal: text!("Eat 100 foods in all", "累计吃到 100 个食物"),
        stat: Stat::Foods,
        target: 100,
        reward: Some(Reward::Snake(SnakeStyle::Panda)),
    },
    Achievement {
        name: text!("Cut off", "旗开得胜"),
        goal: text!("Get a kill in the arena", "在大乱斗中击败 1 条蛇"),
        stat: Stat::ArenaKills,
        target: 1,
        reward: Some(Reward::Food(FoodStyle::CandiedHaws)),
    },
    Achievement {
        name: text!("Ghost hunter", "青出于蓝"),
        goal: text!(
            "Win a race against your best or a friend's run",
            "挑战自己或朋友的纪录，并且获胜"
        ),
        stat: Stat::RacesWon,
        target: 1,
        reward: Some(Reward::Snake(SnakeStyle::Tiger)),
    },
    Achievement {
        name: text!("Face to face", "狭路相逢"),
        goal: text!("Play a round of versus", "打完 1 回合对战"),
        stat: Stat::Rounds,
        target: 1,
        reward: Some(Reward::Food(FoodStyle::Dumpling)),
    },
    Achievement {
        name: text!("Pass it on", "投桃报李"),
        goal: text!("Share a run or a level", "分享一局游戏或一个关卡"),
        stat: Stat::Shared,
        target: 1,
        reward: Some(Reward::Food(FoodStyle::Peach)),
    },
    Achievement {
        name: text!("Back seat", "袖手旁观"),
        goal: text!("Watch the autopilot reach 20 foods", "看自动驾驶吃到 20 个食物"),
        stat: Stat::WatchedAutopilot,
        target: 1,
        reward: Some(Reward::Snake(SnakeStyle::Robot)),
    },
    Achievement {
        name: text!("Long dog", "越吃越长"),
        goal: text!("Grow to a length of 30", "长到 30 节"),
        stat: Stat::GrownLength,
        target: 30,
        reward: Some(Reward::Snake(SnakeStyle::Dachshund)),
    },
    Achievement {
        name: text!("On the podium", "榜上有名"),
        goal: text!("Win a medal in a daily game", "在每日挑战中赢得 1 枚奖牌"),
        stat: Stat::BronzeMedals,
        target: 1,
        reward: Some(Reward::Food(FoodStyle::Zongzi)),
    },
    Achievement {
        name: text!("Finding the way", "渐入佳境"),
        goal: text!("Complete 6 levels", "通过 6 个关卡"),
        stat: Stat::Levels,
        target: 6,
        reward: Some(Reward::World(World::Pond)),
    },
    Achievement {
        name: text!("Over the meadow", "踏青归来"),
        goal: text!("Complete chapter 1", "通过旅程第 1 章"),
        stat: Stat::Chapter1,
        target: CHAPTER,
        reward: Some(Reward::Food(FoodStyle::Honey)),
    },
    Achievement {
        name: text!("Three in a row", "三顾茅庐"),
        goal: text!("Play the daily game 3 days in a row", "连续 3 天参加每日挑战"),
        stat: Stat::Streak,
        target: 3,
        reward: Some(Reward::World(World::Lanterns)),
    },
    Achievement {
        name: text!("Big fish", "庞然大物"),
        goal: text!("Grow to a length of 100 in the arena", "在大乱斗中长到 100 节"),
        stat: Stat::ArenaLength,
        target: 100,
        reward: Some(Reward::Food(FoodStyle::Fish)),
    },
    Achievement {
        name: text!("Home-made", "能工巧匠"),
        goal: text!("Complete a level that you made in the editor", "通过一个自己做的关卡"),
        stat: Stat::BeatOwnLevel,
        target: 1,
        reward: Some(Reward::Snake(SnakeStyle::Porcelain)),
    },
    Achievement {
        name: text!("Against the clock", "争分夺秒"),
        goal: text!(
            "Meet a speedrun goal from Options, without pausing, in a fresh game",
            "在游戏选项里选一个竞速目标，新开一局，不暂停地完成"
        ),
        stat: Stat::CleanSpeedrun,
        target: 1,
        reward: None,
    },
    Achievement {
        name: text!("Through the moon gate", "柿柿如意"),
        goal: text!("Complete chapter 2", "通过旅程第 2 章"),
        stat: Stat::Chapter2,
        target: CHAPTER,
        reward: Some(Reward::Food(FoodStyle::Persimmon)),
    },
    Achievement {
        name: text!("Never say die", "百折不挠"),
        goal: text!("Crash 50 times", "累计撞 50 次"),
        stat: Stat::Crashes,
        target: 50,
        reward: Some(Reward::Snake(SnakeStyle::Bones)),
    },
    Achievement {
        name: text!("The grand tour", "五彩缤纷"),
        goal: text!(
            "Eat 5 foods in a run of each of Neon, Grid, Pixel, Gentle and Arcade",
            "在霓虹、方格、像素、轻松和街机中，各有一局吃到 5 个"
        ),
        stat: Stat::Presets,
        target: 5,
        reward: Some(Reward::Snake(SnakeStyle::Rainbow)),
    },
    Achievement {
        name: text!("Bag of tricks", "花样百出"),
        goal: text!(
            "Eat 5 foods in a run with each of 7 twists",
            "用 7 种不同的玩法，各有一局吃到 5 个"
        ),
        stat: Stat::Twists,
        target: 7,
        reward: Some(Reward::Snake(SnakeStyle::Firecrackers)),
    },
    Achievement {
        name: text!("Tasting menu", "满汉全席"),
        goal: text!(
            "Eat 5 foods in a run with each of Dice, Feast and Numbers, under Options",
            "在游戏选项里把食物换成骰子、盛宴、数字，各有一局吃到 5 个"
        ),
        stat: Stat::Servings,
        target: 3,
        reward: None,
    },
    Achievement {
        name: text!("Top of the heap", "独占鳌头"),
        goal: text!("Win a three-minute arena", "在限时大乱斗中拿到第一"),
        stat: Stat::ArenaWins,
        target: 1,
        reward: Some(Reward::Food(FoodStyle::Drumstick)),
    },
    Achievement {
        name: text!("Star catcher", "摘星人"),
        goal: text!("Earn 30 stars on the journey", "在旅程中得到 30 颗星"),
        stat: Stat::JourneyStars,
        target: 30,
        reward: Some(Reward::World(World::Ink)),
    },
    Achievement {
        name: text!("A hard nut", "绞尽脑汁"),
        goal: text!("Solve 12 puzzles in the fewest steps", "用最少步数解开 12 道谜题"),
        stat: Stat::PuzzlesInFewestSteps,
        target: 12,
        reward: Some(Reward::Food(FoodStyle::Walnut)),
    },
    Achievement {
        name: text!("Across the pond", "莲叶何田田"),
        goal: text!("Complete chapter 3", "通过旅程第 3 章"),
        stat: Stat::Chapter3,
        target: CHAPTER,
        reward: Some(Reward::Food(FoodStyle::LotusPod)),
    },
    Achievement {
        name: text!("Champion", "一战成名"),
        goal: text!("Win a match against the computer", "在对战中击败电脑，赢下整场"),
        stat: Stat::MatchesWonAgainstComputer,
        target: 1,
        reward: Some(Reward::Snake(SnakeStyle::Lion)),
    },
    Achievement {
        name: text!("Silver lining", "银光闪闪"),
        goal: text!("Win silver or gold in 3 daily games", "每日挑战累计 3 天获得银牌或金牌"),
        stat: Stat::SilverMedals,
        target: 3,
        reward: Some(Reward::Food(FoodStyle::Tangyuan)),
    },
    Achievement {
        name: text!("A full week", "风雨无阻"),
        goal: text!("Play the daily game 7 days in a row", "连续 7 天参加每日挑战"),
        stat: Stat::Streak,
        target: 7,
        reward: Some(Reward::Food(FoodStyle::Mooncake)),
    },
    Achievement {
        name: text!("Bottomless", "贪吃本色"),
        goal: text!("Eat 1,000 foods in all", "累计吃到 1000 个食物"),
        stat: Stat::Foods,
        target: 1000,
        reward: Some(Reward::Food(FoodStyle::BubbleTea)),
    },
    Achievement {
        name: text!("Clean sweep", "横扫千军"),
        goal: text!("Get 10 kills in one arena run", "一局大乱斗击败 10 条蛇"),
        stat: Stat::MostArenaKills,
        target: 10,
        reward: None,
    },
    Achievement {
        name: text!("Gold standard", "金榜题名"),
        goal: text!("Win gold in a daily game", "在每日挑战中赢得金牌"),
        stat: Stat::GoldMedals,
        target: 1,
        reward: Some(Reward::Snake(SnakeStyle::Peacock)),
    },
    Achievement {
        name: text!("By lantern light", "灯火阑珊"),
        goal: text!("Complete chapter 4", "通过旅程第 4 章"),
        stat: Stat::Chapter4,
        target: CHAPTER,
        reward: Some(Reward::Food(FoodStyle::Candyfloss)),
    },
    Achievement {
        name: text!("No end in sight", "见首不见尾"),
        goal: text!("Grow to a length of 75", "长到 75 节"),
        stat: Stat::GrownLength,
        target: 75,
        reward: Some(Reward::Snake(SnakeStyle::Train)),
    },
    Achievement {
        name: text!("Jack of all twists", "样样精通"),
        goal: text!(
            "Eat 5 foods in a run with each of 14 twists",
            "用 14 种不同的玩法，各有一局吃到 5 个"
        ),
        stat: Stat::Twists,
        target: 14,
        reward: Some(Reward::Snake(SnakeStyle::Galaxy)),
    },
    Achievement {
        name: text!("King of snakes", "万蛇之王"),
        goal: text!("Win a three-minute arena on Hard", "在困难的限时大乱斗中拿到第一"),
        stat: Stat::HardArenaWins,
        target: 1,
        reward: None,
    },
    Achievement {
        name: text!("Old hand", "见多识广"),
        goal: text!(
            "Eat 5 foods in a run with each of 20 twists",
            "用 20 种不同的玩法，各有一局吃到 5 个"
        ),
        stat: Stat::Twists,
        target: 20,
        reward: None,
    },
    Achievement {
        name: text!("Not a cell to spare", "水漫金山"),
        goal: text!("Fill a board of 6×6 or more", "填满一张至少 6×6 的棋盘"),
        stat: Stat::FilledBoard,
        target: 1,
        reward: Some(Reward::Snake(SnakeStyle::LadyWhite)),
    },
    Achievement {
        name: text!("Over the dragon gate", "鱼跃龙门"),
        goal: text!("Complete 24 levels", "通过 24 个关卡"),
        stat: Stat::Levels,
        target: 24,
        reward: Some(Reward::Snake(SnakeStyle::Dragon)),
    },
    Achievement {
        name: text!("Mastermind", "神机妙算"),
        goal: text!("Solve 24 puzzles", "解开 24 道谜题"),
        stat: Stat::Puzzles,
        target: 24,
        reward: None,
    },
    Achievement {
        name: text!("The last stroke", "画龙点睛"),
        goal: text!("Complete chapter 5", "通过旅程第 5 章"),
        stat: Stat::Chapter5,
        target: CHAPTER,
        reward: Some(Reward::Snake(SnakeStyle::Brush)),
    },
];
