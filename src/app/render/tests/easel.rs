//! A painter whose sprites are unfolded: each copy becomes the shapes that the sprite was made of.

use super::ROOM;
use crate::app::render::{Layout, Painter, Point, Scene, Shape};

#[derive(Default)]
pub struct Easel {
    pub painter: Painter,
    sprites: Sprites,
}

impl Easel {
    pub fn shapes(&mut self, scene: &Scene) -> Vec<Shape> {
        let layout = Layout::new(ROOM, scene.orientation().screen_grid(), scene.look);
        self.sprites.unfold(self.painter.paint(scene, layout))
    }
}

/// The shapes of each, and the place that they lie round.
#[derive(Default)]
pub struct Sprites(Vec<(Point, Vec<Shape>)>);

impl Sprites {
    pub fn unfold(&mut self, layers: &[Vec<Shape>]) -> Vec<Shape> {
        let (mut shapes, mut unfolded) = (layers.iter().flatten().copied(), Vec::new());
        while let Some(shape) = shapes.next() {
            match shape {
                Shape::BeginSprite { number, centre, .. } => {
                    let own = shapes.by_ref().take_while(|&shape| shape != Shape::EndSprite);
                    self.0.truncate(number);
                    self.0.push((centre, own.collect()));
                }
                Shape::Sprite { number, centre } => {
                    let (made_at, own) = &self.0[number];
                    unfolded.extend(own.iter().map(|&shape| moved(shape, centre - *made_at)));
                }
                _ => unfolded.push(shape),
            }
        }
        unfolded
    }
}

fn moved(mut shape: Shape, by: Point) -> Shape {
    match &mut shape {
        Shape::Rectangle { centre: at, .. }
        | Shape::Number { centre: at, .. }
        | Shape::Text { centre: at, .. }
        | Shape::Start(at)
        | Shape::Skip(at) => *at = *at + by,
        Shape::Curve { control, to } => (*control, *to) = (*control + by, *to + by),
        Shape::Art { place, .. } => place.origin = place.origin + by,
        _ => {}
    }
    shape
}
