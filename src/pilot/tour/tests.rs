//! The steps of the proof, each tried alone. `tests/autopilot.rs` plays whole games.

use super::estimate::ways_to_food;
use super::route::{find, follow_a_tour};
use super::street_map::StreetMap;
use super::streets::{Spot, Streets};
use super::trail::Trail;
use crate::engine::{Dice, Grid, Tail};

/// Every map of every small board, with the cells that its streets cover.
fn small_streets() -> Vec<(Streets, Vec<Spot>)> {
    let mut all = Vec::new();
    for (width, height) in (4..=7).flat_map(|width| (4..=7).map(move |height| (width, height))) {
        let grid = Grid { width, height, wraps: true };
        for (tail, spare) in [(Tail::Free, grid.area() % 2), (Tail::Solid, 0)] {
            for streets in StreetMap::all(grid, tail).map(Streets::new) {
                let mut spots: Vec<_> = (0..grid.area() as Spot).collect();
                spots.retain(|&spot| !streets.exits(spot).is_empty());
                assert_eq!(spots.len(), grid.area() - spare);
                all.push((streets, spots));
            }
        }
    }
    all
}

#[test]
fn any_safe_steps_add_up_to_a_tour() {
    for (nth, (streets, spots)) in (0..).zip(small_streets()) {
        let mut roll = Dice::new(1, 0).roll(nth);
        for &start in &spots {
            let mut trail = Trail::of(&streets, &[start]).unwrap();
            for length in 2..=spots.len() {
                let exits = streets.exits(trail.head).iter();
                let safe: Vec<_> = exits.filter(|link| trail.keeps_tour(link)).collect();
                trail.lay(&streets, safe[roll.below(safe.len())].to, length as u16);
            }
            assert!(spots.iter().all(|&spot| trail.left_at(spot) > 0));
            assert!(streets.link(trail.head, start).is_some());
        }
    }
}

/// Fills each small board along the routes that `planner` gives, with each food as near the head
/// as it can be, which gives the tail the least time to move, or else as far.
fn fill_against_spiteful_food(planner: fn(&Streets, &Trail, &[Spot], Spot) -> Vec<Spot>) {
    for (streets, spots) in small_streets() {
        for sign in [1, -1] {
            let mut body = vec![spots[0]];
            while body.len() < spots.len() {
                let trail = Trail::of(&streets, &body).expect("a tour holds the body");
                let head = streets.cell(trail.head);
                let gap = |spot| streets.map.grid.distance(head, streets.cell(spot)) as i32;
                let free = spots.iter().copied().filter(|spot| !body.contains(spot));
                let food = free.min_by_key(|&spot| sign * gap(spot)).unwrap();
                let route = planner(&streets, &trail, &body, food);
                assert!(route.ends_with(&[food]) && route.len() <= spots.len());
                for spot in route {
                    assert!(streets.link(body[body.len() - 1], spot).is_some());
                    assert!(!body.contains(&spot));
                    body.push(spot);
                    if spot != food {
                        body.remove(0);
                    }
                }
            }
        }
    }
}

#[test]
fn the_search_copes_with_spiteful_food() {
    fill_against_spiteful_food(|streets, trail, body, food| find(streets, trail, body, &[food]));
}

#[test]
fn following_a_tour_is_enough_to_fill_the_board() {
    fill_against_spiteful_food(|streets, trail, body, food| {
        follow_a_tour(streets, trail, body, &ways_to_food(streets, trail, &[food]))
    });
}

#[test]
fn a_route_may_cut_the_board_only_if_the_tail_opens_it_before_the_meal() {
    let streets = Streets::new(StreetMap::all(Grid::new(6, 6), Tail::Solid).next().unwrap());
    // The third row, from wall to wall, and on down the right-hand wall.
    let cells = [12, 13, 14, 15, 16, 17, 23];
    let trail = Trail::of(&streets, &cells[..5]).unwrap();
    assert!(trail.after_eating(&streets, &cells[5..6]).is_none());
    assert!(trail.after_eating(&streets, &cells[5..7]).is_some());
}

#[test]
fn a_route_may_not_run_into_the_body() {
    let streets = Streets::new(StreetMap::all(Grid::new(4, 4), Tail::Solid).next().unwrap());
    // Once round the first block, and out of it along the top.
    let route = [4, 0, 1, 2];
    let short = Trail::of(&streets, &[0, 1, 5]).unwrap();
    assert!(short.after_eating(&streets, &route).is_some());
    let long = Trail::of(&streets, &[4, 0, 1, 5]).unwrap();
    assert!(long.after_eating(&streets, &route).is_none());
}
