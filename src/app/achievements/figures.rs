//! The figures of a lifetime, as a page lists them.

use super::{ALL, Stat, Stats};
use crate::engine::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Count(u64),
    /// In milliseconds.
    Time(u64),
}

impl Stats {
    /// Under headings that say which games count.
    pub fn figures(&self) -> [(Text, Vec<(Text, Figure)>); 3] {
        let count = |stat| Figure::Count(self.get(stat));
        let earned = ALL.iter().filter(|achievement| self.has_earned(achievement)).count();
        let all = vec![
            (text!("Games played", "总局数"), count(Stat::Games)),
            (text!("Time played", "游戏时长"), Figure::Time(self.get(Stat::Milliseconds))),
            (text!("Levels completed", "通过的关卡"), count(Stat::Levels)),
            (text!("Stars", "星星"), Figure::Count(self.stars())),
            (text!("Puzzles solved", "解开的谜题"), count(Stat::Puzzles)),
            (text!("Days played", "打卡天数"), count(Stat::Days)),
            (text!("Longest streak", "最长连续天数"), count(Stat::Streak)),
            (text!("Daily medals", "每日奖牌"), count(Stat::BronzeMedals)),
            (text!("Races won", "比拼获胜"), count(Stat::RacesWon)),
            (text!("Versus rounds", "对战回合"), count(Stat::Rounds)),
            (text!("Achievements", "成就"), Figure::Count(earned as u64)),
        ];
        let outside = vec![
            (text!("Foods eaten", "吃掉的食物"), count(Stat::Foods)),
            (text!("Cells travelled", "爬过的格子"), count(Stat::Steps)),
            (text!("Longest snake", "最长的蛇"), count(Stat::Length)),
            (text!("Most foods in a run", "单局最多吃到"), count(Stat::MostFoods)),
        ];
        let arena = vec![
            (text!("Arena runs", "局数"), count(Stat::ArenaRuns)),
            (text!("Three-minute wins", "限时夺冠"), count(Stat::ArenaWins)),
            (text!("Arena kills", "累计击败"), count(Stat::ArenaKills)),
            (text!("Longest in the arena", "最大长度"), count(Stat::ArenaLength)),
        ];
        [
            (text!("All your games so far", "生涯战绩"), all),
            (text!("Outside the arena", "大乱斗以外"), outside),
            (text!("In the arena", "大乱斗"), arena),
        ]
    }
}
