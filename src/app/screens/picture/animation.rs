//! Builds a looping GIF a frame at a time. After the first, a frame holds only what has changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::colour_table::{ColourTable, UNCHANGED};
use super::reel::FRAME_MS;

/// A GIF counts time in hundredths of a second.
const DELAY: u16 = FRAME_MS as u16 / 10;
/// How much longer the last frame stays, before the loop starts again.
const LAST_DELAY: u16 = 50;
/// The bytes that the first frame may take, and that each after it adds. A busy clip that gets
/// ahead of this drops frames, which keeps eight seconds under 1.5 MB.
const FIRST_BYTES: usize = 150_000;
const BYTES_A_FRAME: usize = 5000;

pub struct Animation {
    width: usize,
    height: usize,
    table: Option<ColourTable>,
    /// The last frame, as it was given.
    last: Vec<[u8; 4]>,
    /// Already compressed. They wait for the colour table, which comes first in the file.
    frames: Vec<Frame<'static>>,
    allowance: usize,
}

impl Animation {
    pub fn new([width, height]: [u32; 2]) -> Self {
        let [width, height] = [width, height].map(|side| side as usize);
        // No frame is transparent, so every pixel of the first differs from these.
        Self {
            width,
            height,
            table: None,
            last: vec![[0; 4]; width * height],
            frames: Vec::new(),
            allowance: FIRST_BYTES,
        }
    }

    /// Takes opaque RGBA pixels, row by row. The last frame is never dropped.
    pub fn add(&mut self, pixels: &[u8], is_last: bool) {
        let spent: usize = self.frames.iter().map(|frame| frame.buffer.len()).sum();
        let changes =
            if spent <= self.allowance || is_last { self.changes(pixels) } else { Vec::new() };
        self.allowance += BYTES_A_FRAME;
        match (frame_of(&changes), self.frames.last_mut()) {
            (Some(frame), _) => self.frames.push(frame),
            (None, Some(last)) => last.delay += DELAY,
            (None, None) => {}
        }
    }

    /// The pixels that differ from the last frame, which this one then replaces.
    fn changes(&mut self, pixels: &[u8]) -> Vec<(usize, usize, u8)> {
        let (pixels, _) = pixels.as_chunks::<4>();
        let table = self.table.get_or_insert_with(|| ColourTable::new(pixels));
        let mut changes = Vec::new();
        let rows = pixels.chunks(self.width).zip(self.last.chunks_mut(self.width));
        for (y, (row, last)) in rows.enumerate().filter(|(_, (row, last))| row != last) {
            let changed = (0..row.len()).filter(|&x| row[x] != last[x]);
            changes.extend(changed.map(|x| (x, y, table.index_of(row[x]))));
            last.copy_from_slice(row);
        }
        changes
    }

    pub fn finish(&mut self) -> Vec<u8> {
        if let Some(last) = self.frames.last_mut() {
            last.delay += LAST_DELAY;
        }
        self.write().expect("writing to memory cannot fail")
    }

    fn write(&self) -> Result<Vec<u8>, gif::EncodingError> {
        let colours = self.table.as_ref().map(ColourTable::bytes).unwrap_or_default();
        let mut encoder =
            Encoder::new(Vec::new(), self.width as u16, self.height as u16, &colours)?;
        encoder.set_repeat(Repeat::Infinite)?;
        for frame in &self.frames {
            encoder.write_lzw_pre_encoded_frame(frame)?;
        }
        encoder.into_inner()
    }
}

/// The smallest frame that holds some pixels, each an x, a y and an index, in reading order.
fn frame_of(changes: &[(usize, usize, u8)]) -> Option<Frame<'static>> {
    let (top, bottom) = (changes.first()?.1, changes.last()?.1);
    let columns = changes.iter().map(|&(x, ..)| x);
    let (left, right) = (columns.clone().min()?, columns.max()?);
    let (width, height) = (right - left + 1, bottom - top + 1);
    let mut indices = vec![UNCHANGED; width * height];
    for &(x, y, index) in changes {
        indices[(y - top) * width + x - left] = index;
    }
    let [left, top, width, height] = [left, top, width, height].map(|length| length as u16);
    let mut frame = Frame {
        delay: DELAY,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: indices.into(),
        left,
        top,
        width,
        height,
        ..Frame::default()
    };
    frame.make_lzw_pre_encoded();
    Some(frame)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Dice;

    const SIZE: [u32; 2] = [64, 48];

    /// A gradient with a dot on it, whose colour the first frame does not have.
    fn picture(dot: Option<u32>) -> Vec<u8> {
        let pixel = |index: u32| match (index % SIZE[0], index / SIZE[0]) {
            (x, 20..24) if Some(x / 4) == dot => [250, 20, 200, 255],
            (x, y) => [(x * 2) as u8, 150 + y as u8, 90, 255],
        };
        (0..SIZE[0] * SIZE[1]).flat_map(pixel).collect()
    }

    #[test]
    fn a_clip_plays_back_as_it_was_drawn_and_leaves_no_trail() {
        let dots = [None, Some(3), Some(3), Some(9), None];
        let mut animation = Animation::new(SIZE);
        dots.into_iter().for_each(|dot| animation.add(&picture(dot), false));
        let file = animation.finish();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(file.as_slice()).unwrap();
        let (mut screen, mut shown) = (vec![[0; 4]; 64 * 48], Vec::new());
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (index, &pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
                if pixel[3] > 0 {
                    screen[(top + index / width) * 64 + left + index % width] = pixel;
                }
            }
            shown.push((frame.delay, screen.concat()));
        }
        assert_eq!(decoder.repeat(), Repeat::Infinite);
        assert_eq!(shown.iter().map(|frame| frame.0).collect::<Vec<_>>(), [4, 8, 4, 54]);
        for ((_, pixels), dot) in shown.iter().zip([None, Some(3), Some(9), None]) {
            assert!(pixels.iter().zip(picture(dot)).all(|(got, drawn)| got.abs_diff(drawn) < 16));
        }
        assert_eq!(shown[0].1, shown[3].1);
    }

    #[test]
    fn a_busy_clip_drops_frames_and_keeps_its_length() {
        let (mut animation, mut roll) = (Animation::new([200, 200]), Dice::new(1, 0).roll(0));
        for frame in 0..200 {
            let noise = (0..200 * 200).flat_map(|_| [roll.below(256) as u8, 0, 0, 255]);
            animation.add(&noise.collect::<Vec<_>>(), frame == 199);
        }
        assert_eq!(animation.frames.iter().map(|frame| frame.delay).sum::<u16>(), 800);
        assert!((1_000_000..1_500_000).contains(&animation.finish().len()));
    }
}
