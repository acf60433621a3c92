//! How a head moves, turns and crashes.

use super::*;

/// How much of a classic tick one frame takes.
const FRAME: f32 = 0.125;

fn brow(easel: &mut Easel, scene: &Scene) -> Point {
    brow_in(easel.shapes(scene))
}

#[test]
fn a_turn_shows_on_the_next_frame_and_never_jumps() {
    // The second snake is about to hit the edge, so its turn is a saving one.
    for (steps, late) in [0, 12].into_iter().flat_map(|steps| (1..8).map(move |at| (steps, at))) {
        let (mut game, mut painter) = (game("", 1), Easel::default());
        go_straight(&mut game, steps);
        let mut last = brow(&mut painter, &scene(&game, STRAIGHT_ON, (late - 1) as f32 * FRAME));
        for frame in late..16 {
            if frame == 8 {
                game.go(Some(Dir::Up));
            }
            let now =
                brow(&mut painter, &scene(&game, turning(Dir::Up), (frame % 8) as f32 * FRAME));
            assert!(now.y < last.y - 0.03, "frame {frame} of a turn at {late} does not rise");
            assert!((now - last).length() < 0.5, "frame {frame} of a turn at {late} jumps");
            last = now;
        }
    }
}

#[test]
fn a_turn_after_the_last_frame_of_a_tick_is_eased_too() {
    let (mut game, mut painter) = (game("", 1), Easel::default());
    let before = brow(&mut painter, &scene(&game, STRAIGHT_ON, 0.95));
    game.go(Some(Dir::Up));
    let after = brow(&mut painter, &scene(&game, STRAIGHT_ON, 0.05));
    assert!(after.y < before.y && (after - before).length() < 0.5);
}

#[test]
fn a_doomed_head_stays_on_its_cell_and_the_crash_is_marked() {
    let mut game = game("", 1);
    go_straight(&mut game, 12);
    assert!(brow(&mut Easel::default(), &scene(&game, STRAIGHT_ON, 1.0)).x < 16.7);
    let before = picture(&scene(&game, STRAIGHT_ON, 1.0));
    game.go(None);
    let after = picture(&Scene { since_end: ENDING_MS, ..scene(&game, STRAIGHT_ON, 0.0) });
    let border = point(17.0, 7.3);
    assert_ne!(after.colour_at(border), before.colour_at(border));
    assert_eq!(after.colour_at(point(14.6, 7.6)), before.colour_at(point(14.6, 7.6)));
}

#[test]
fn reduced_motion_skips_to_the_end_of_a_crash() {
    let mut game = game("", 1);
    go_straight(&mut game, 13);
    let at = |since_end, reduced_motion| {
        picture(&Scene { since_end, reduced_motion, ..scene(&game, STRAIGHT_ON, 0.0) })
    };
    assert!(at(100.0, true) == at(ENDING_MS, true));
    assert!(at(100.0, false) != at(ENDING_MS, false));
}

#[test]
fn a_head_that_leaves_by_a_joined_edge_shows_at_the_other() {
    let mut game = game("twists=wrap", 1);
    go_straight(&mut game, 12);
    let far_side =
        |progress| picture(&scene(&game, STRAIGHT_ON, progress)).colour_at(point(0.3, 7.3));
    assert_ne!(far_side(0.0), far_side(0.6));
}
