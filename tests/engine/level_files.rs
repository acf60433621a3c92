//! Level files as people type and save them.

use proptest::prelude::*;
use tanchishe::engine::code::Code;
use tanchishe::engine::level::{Flaw, MAX_BYTES, Tile};
use tanchishe::engine::{Dir, Game, Grid, Lang, Level, Outcome, Replay};
use tanchishe::pilot::Skill;

use crate::{fly, played_back, rules, seeded};

const CLEAN: &str = "\
name: Two rooms
goal: 20
stars: 300, 400
twists: wrap, dark

####....####
#.1......v.#
#.>...#..<.#
#.^...#..1.#
####....####
";

fn parse(text: &str) -> Level {
    Level::parse(text.as_bytes()).unwrap()
}

#[test]
fn a_clean_file_is_written_back_as_it_was() {
    assert_eq!(parse(CLEAN).to_string(), CLEAN);
}

#[test]
fn files_from_notepad_and_a_chinese_input_method_read_the_same() {
    for text in [
        format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.trim_end().to_owned(),
        CLEAN.replace("\n\n", "\n"),
        format!("\n \n{}", CLEAN.replace('\n', " \t\n\n\u{3000}\u{A0} ")),
        CLEAN.replace("name", "NAME ").replace("twists: wrap", "Twists:WRAP").replace('v', "V"),
        CLEAN.replace(": ", "：").replace(", ", "，").replace('#', "＃").replace("20", "２０"),
        CLEAN.replace(", ", "、").replace('1', "１").replace('.', "．").replace('^', "＾"),
        CLEAN.replace(", ", " "),
        CLEAN.replace('.', "。").replace('<', "《").replace('>', "》").replace('^', "……"),
    ] {
        assert_eq!(parse(&text), parse(CLEAN), "{text}");
    }
}

#[test]
fn what_people_write_around_a_level_is_passed_over() {
    let link = format!("https://example.com/?level={}", parse(CLEAN).code());
    for text in [
        format!("My best level\n=============\n\n{CLEAN}"),
        format!("Star maze\n{CLEAN}\nHave fun!\n"),
        format!("Maze of doom\n{CLEAN}"),
        format!("Level 2: the rooms\n{CLEAN}"),
        format!("我的关卡\n{CLEAN}"),
        format!("# by me, 2027-01-01\n## Rooms ##\n// goal: 5\n{CLEAN}# the end"),
        CLEAN
            .replace("goal: 20", "# tick: 90\ngoal: 20 # foods")
            .replace("#.>", "# the middle\n#.>"),
        format!("Here is my level:\n```text\n{CLEAN}```\n"),
        CLEAN.lines().map(|line| format!("> > {line}").trim_end().to_owned() + "\n").collect(),
        CLEAN.replace("goal", "tick:\nseed: \ngoal"),
        format!("{CLEAN}\n{link}\n"),
        format!("{link}\n"),
        format!("试试这关：{}\n> {}", &link[..50], &link[50..]),
    ] {
        assert_eq!(Level::parse(text.as_bytes()), Ok(parse(CLEAN)), "{text}");
    }
    for tick in ["200ms", "200 MS", "２００毫秒"] {
        assert_eq!(parse(&format!("tick: {tick}\n{CLEAN}")), parse(&format!("tick: 200\n{CLEAN}")));
    }
    assert_eq!(
        parse(&CLEAN.replace(" wrap, dark", "")),
        parse(&CLEAN.replace("twists: wrap, dark", ""))
    );
    assert_eq!(parse("https://example.com/?level=first-bite\n").name_zh, "第一口");
    assert_eq!(parse(&format!("{}\n{link}", CLEAN.replace("20", "7"))).goal, Some(7));
}

/// Its first and last rows have no floor to give them away.
const CROWDED: &str = "author: Lan #1\n\n*KL*E\n#.>BT\n.@.@.\n#GG=W\nUCNJM\n";

#[test]
fn rows_that_are_crowded_with_things_survive_the_typed_forms() {
    let wide =
        |c| if ('!'..='~').contains(&c) { char::from_u32(c as u32 + 0xFEE0) } else { Some(c) };
    let (header, board) = CROWDED.split_once("\n\n").unwrap();
    let boards: [String; 8] = [
        board.replace('\n', "\r\n\r\n"),
        board.replace('.', " ").replace("BT", "bt"),
        board.chars().filter_map(wide).collect(),
        board.chars().flat_map(|c| [c, '\t']).collect(),
        board.lines().map(|row| format!("  {row} \n")).collect(),
        format!("```\n{board}```\nGreat\n"),
        format!("# a map\n{board}Amaze\n\n*****"),
        board.replace("E\n", "E\n# the top\n"),
    ];
    assert_eq!(parse(CROWDED).to_string(), CROWDED);
    for board in boards {
        let level = Level::parse(format!("{header}\n{board}").as_bytes());
        assert_eq!(level, Ok(parse(CROWDED)), "{board}");
    }
    let short = Level::parse(CROWDED.replace("*KL*E", "*KL*").as_bytes()).unwrap_err();
    assert_eq!(short.flaw, Flaw::Ragged { cells: 5, expected: 4 });
    assert_eq!(parse(">***\n****\n****\n****").foods(), 15);
}

#[test]
fn a_word_or_a_rule_against_a_bare_board_is_no_row() {
    let board = "#...\n.>..\n....\n...#";
    for line in ["Maze", "MAZE", "====", "#map", "***", "**Maze**", "Author Lan"] {
        assert_eq!(parse(&format!("{line}\n{board}\n{line}")), parse(board), "{line}");
    }
    let spelt = parse("M A Z E\n. > . .\n. . . .\n. . . .");
    assert_eq!((spelt.grid.height, &parse(&spelt.to_string())), (4, &spelt));
}

#[test]
fn a_mistyped_header_is_never_taken_for_a_title() {
    for line in [
        "gaol: 5",
        "goal 5",
        "Goal5",
        "goal=5",
        "gaol = 5",
        "gaol 5",
        "g0al: 5",
        "goal; 5",
        "tick 90ms",
        "tick fast",
        "twist wrap",
        "speed=90",
        "max steps: 90",
        "目标：5",
        "name Two rooms",
    ] {
        let error = Level::parse(format!("{line}\n{CLEAN}").as_bytes()).unwrap_err();
        let name = line.split([':', '：']).next().unwrap();
        assert!(error.to_string().starts_with(&format!("Line 1, column 1: “{name}”")), "{error}");
        let below = Level::parse(format!("{CLEAN}\n{line}").as_bytes()).unwrap_err();
        assert_eq!((below.line, below.flaw), (12, Flaw::LateHeader), "{line}");
    }
}

#[test]
fn floor_may_be_drawn_with_spaces() {
    for dotted in [
        "########\n#......#\n#.>..#.#\n#......#\n########",
        "###..###\n.......#\n#.>..#..\n........\n########",
        "..####..\n.#....#.\n#..>...#\n.######.",
    ] {
        let spaced = dotted.replace('.', " ");
        for text in [
            format!("Maze\n\n{spaced}\n\n"),
            spaced.lines().map(|row| format!("    {row}  \r\n")).collect(),
            spaced.replace('#', "＃").replace(' ', "\u{3000}"),
            dotted.chars().flat_map(|c| [c, ' ']).collect(),
            dotted.chars().flat_map(|c| [c, '\t']).collect(),
        ] {
            assert_eq!(Level::parse(text.as_bytes()), Ok(parse(dotted)), "{text}");
        }
    }
    assert_eq!(parse(&CLEAN.replace("#.>..", "#.> .")), parse(CLEAN));
    let short = Level::parse(b"######\n#   #\n# >  #\n######").unwrap_err();
    assert_eq!((short.line, short.flaw), (2, Flaw::Ragged { cells: 5, expected: 6 }));
}

#[test]
fn a_text_with_no_board_is_called_that() {
    let link = format!("tick: 90\nhttps://example.com/?level={}", parse(CLEAN).code());
    for text in ["hello there\nhow are you?", "goal: 5\n", "have\nsave\ngave\nwave", &link] {
        assert_eq!(Level::parse(text.as_bytes()).unwrap_err().flaw, Flaw::NoBoard, "{text}");
    }
    let cut = &parse(CLEAN).code()[..30];
    assert!(Level::parse(cut.as_bytes()).unwrap_err().to_string().contains("cut short"));
}

#[test]
fn a_flaw_is_told_with_its_line_and_column() {
    for (from, to, expected) in [
        ("#.>...#..<.#", "#.>...#..<.", "Line 8, column 12: This row has 11 cells"),
        ("#.>...#..<.#", "  #.>...#..<.#..", "Line 8, column 15: This row has 14 cells"),
        ("#.^...#", "#.…….x.#", "Line 9, column 6: “x” is not a board character"),
        ("#.^...#..1", "#.……...#..2", "Line 9, column 11: Warp 2 needs exactly two ends"),
        ("#.>..", "#.>\t.", "Line 8, column 4: A row cannot hold a tab"),
        ("#.>...#..<.#", "#ooooooooo>#", "Line 8, column 2: “o” is not a board character"),
        ("\n####....####\n#.1", "\nXXXX....XXXX\n#.1", "Line 6, column 1: “X” is not"),
        ("wrap, dark", "wrap,\ndark", "Line 5, column 1: “dark” is not a header line"),
        ("#.1.", "#>1.", "Line 9, column 3: A board has at most four starts"),
        ("goal: 20", "goal: 0", "Line 2, column 1: goal takes"),
        ("goal: 20", "gaol: 20", "Line 2, column 1: “gaol” is not"),
        ("goal: 20", "Name: 20", "Line 2, column 1: “name” is given twice"),
        ("goal: 20", "tick: 2", "Line 2, column 1: tick cannot be “2”"),
        ("goal: 20", "length: 31", "Line 2, column 1: length takes"),
        ("goal: 20", "size: 9x9", "Line 2, column 1: size must be"),
        ("300, 400", "400, 300", "Line 3, column 1: stars takes"),
        ("#.^...#..1.#", "tick: 90", "Line 9, column 1: Header lines go above"),
    ] {
        let error = Level::parse(CLEAN.replace(from, to).as_bytes()).unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
        assert!(error.message(Lang::Zh).starts_with(&format!("第 {} 行", error.line)));
    }
    let error = Level::parse(CLEAN.replace(['>', '<', '^', 'v'], ".").as_bytes()).unwrap_err();
    assert_eq!((error.line, error.column, error.flaw), (6, 1, Flaw::NoStart));
    assert_eq!(Level::parse(b"").unwrap_err().flaw, Flaw::NoBoard);
}

#[test]
fn other_encodings_are_named_as_the_cause() {
    let utf16: Vec<u8> = CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = b"goal: 5\r\nname: \xC9\xDF\r\n>...".to_vec();
    for (bytes, place) in
        [([&[0xFF, 0xFE], &*utf16].concat(), (1, 1)), (utf16, (1, 2)), (gbk, (2, 7))]
    {
        let error = Level::parse(&bytes).unwrap_err();
        assert_eq!(((error.line, error.column), error.flaw), (place, Flaw::NotUtf8));
    }
}

#[test]
fn the_limits_are_100_by_100_and_64_kilobytes() {
    let board =
        |width, height| format!("{}\n", ".".repeat(width)).repeat(height).replacen('.', ">", 1);
    let flaw = |text: String| Level::parse(text.as_bytes()).err().map(|error| error.flaw);
    for (width, height) in [(4, 4), (100, 100)] {
        assert_eq!(flaw(board(width, height)), None);
    }
    for (width, height) in [(3, 4), (4, 3), (101, 4), (4, 101), (260, 4)] {
        assert_eq!(flaw(board(width, height)), Some(Flaw::BadSize));
    }
    let padded = |length| CLEAN.to_owned() + &"\n".repeat(length - CLEAN.len());
    assert_eq!(flaw(padded(MAX_BYTES)), None);
    assert_eq!(flaw(padded(MAX_BYTES + 1)), Some(Flaw::FileTooLarge));
}

#[test]
fn a_goal_is_at_most_ten_million_and_a_name_60_characters() {
    let with_goal = |goal| Level::parse(CLEAN.replace("20", goal).as_bytes());
    assert_eq!(with_goal("10000000").unwrap().goal, Some(10_000_000));
    assert_eq!(with_goal("10000001").unwrap_err().flaw, Flaw::BadGoal);
    for length in [60, 61] {
        assert_eq!(parse(&CLEAN.replace("Two rooms", &"蛇".repeat(length))).name, "蛇".repeat(60));
    }
}

#[test]
fn a_name_is_only_ever_text() {
    let level = parse(&CLEAN.replace("Two rooms", "<b>{0}</b>: \"蛇\"\u{1B}[2J"));
    assert_eq!(level.name, "<b>{0}</b>: \"蛇\" [2J");
}

#[test]
fn a_name_cannot_turn_text_back_to_front() {
    let name = "a\u{202E}b\u{2067}c\u{200F}d";
    let mut level = parse(&CLEAN.replace("Two rooms", name));
    assert_eq!(level.name, "abcd");
    (level.name, level.name_zh) = (name.to_owned(), name.to_owned());
    let shared = Level::from_code(&Code::find(&level.code()).unwrap()).unwrap();
    assert_eq!([shared.name, shared.name_zh], ["abcd", "abcd"]);
}

#[test]
fn a_snake_grows_out_of_its_start() {
    let mut game =
        Game::new(&parse(">....\n.....\n.....\n.....").into_options().rules().unwrap(), 1);
    let lengths = [(); 4].map(|()| {
        let length = game.board().snakes[0].length() - game.board().eaten as usize;
        game.go(None);
        length
    });
    assert_eq!(lengths, [1, 2, 3, 3]);
}

#[test]
fn the_goal_wins_and_the_replay_carries_the_level() {
    let link = format!("level={}&from=timeline", parse(CLEAN).code());
    let run = fly(&rules(&link), 2, &[Skill::Fair], |_, _| true);
    let game = played_back(&Replay::find(&run.replay().code()).unwrap());
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Won { seat: 0 }), 20));
    assert_eq!(game.rules().level.as_deref(), Some(&parse(CLEAN)));
}

#[test]
fn a_goal_that_is_not_met_earns_no_stars() {
    let walled_in = "goal: 10\nlength: 1\n####\n#>.#\n####\n....";
    for (goal, outcome, stars) in [("10", Outcome::Stuck, 0), ("1", Outcome::Won { seat: 0 }, 3)] {
        let level = parse(&walled_in.replace("10", goal));
        let mut game = Game::new(&level.into_options().rules().unwrap(), 1);
        game.go(None);
        assert_eq!((game.outcome(), game.board().eaten), (Some(outcome), 1));
        assert_eq!((game.met_goal(), game.stars()), (stars > 0, stars));
    }
}

#[test]
fn stars_go_by_steps() {
    assert_eq!([300, 301, 400, 401].map(|steps| parse(CLEAN).stars_for(steps)), [3, 2, 2, 1]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_level_comes_back_from_its_text_and_its_code(
        size in (4..30_u8, 4..30_u8),
        name in "[a-z蛇:#]{0,9}",
        goal in prop::option::of(1..999_u32),
        walls: Vec<prop::sample::Index>,
    ) {
        let mut level = Level { name, goal, ..Level::blank(Grid::new(size.0, size.1)) };
        walls.iter().for_each(|wall| *wall.get_mut(&mut level.tiles) = Tile::Wall);
        level.tiles[..3].copy_from_slice(&[Tile::Warp(0), Tile::Start(Dir::Down), Tile::Warp(0)]);
        prop_assert_eq!(&parse(&level.to_string()), &level);
        prop_assert_eq!(Level::from_code(&Code::find(&level.code()).unwrap()), Ok(level));
    }
}
