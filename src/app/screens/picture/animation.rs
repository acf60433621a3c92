//! Builds a looping GIF a frame at a time. After the first, a frame holds only what has changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::colour_table::{ColourTable, UNCHANGED};
use super::reel::FRAME_MS;

/// A GIF counts time in hundredths of a second.
const DELAY: u16 = FRAME_MS as u16 / 10;
/// How much longer the last frame stays, before the loop starts again.
const LAST_DELAY: u16 = 50;

pub struct Animation {
    width: usize,
    height: usize,
    table: Option<ColourTable>,
    /// The last frame, as it was given.
    last: Vec<[u8; 4]>,
    /// Already compressed. They wait for the colour table, which comes first in the file.
    frames: Vec<Frame<'static>>,
}

impl Animation {
    pub fn new([width, height]: [u32; 2]) -> Self {
        let [width, height] = [width, height].map(|side| side as usize);
        // No frame is transparent, so every pixel of the first differs from these.
        Self { width, height, table: None, last: vec![[0; 4]; width * height], frames: Vec::new() }
    }

    /// Takes opaque RGBA pixels, row by row.
    pub fn add(&mut self, pixels: &[u8]) {
        let (pixels, _) = pixels.as_chunks::<4>();
        let table = self.table.get_or_insert_with(|| ColourTable::new(pixels));
        let mut changes = Vec::new();
        let rows = pixels.chunks(self.width).zip(self.last.chunks_mut(self.width));
        for (y, (row, last)) in rows.enumerate().filter(|(_, (row, last))| row != last) {
            let changed = (0..row.len()).filter(|&x| row[x] != last[x]);
            changes.extend(changed.map(|x| (x, y, table.index_of(row[x]))));
            last.copy_from_slice(row);
        }
        match (frame_of(&changes), self.frames.last_mut()) {
            (Some(frame), _) => self.frames.push(frame),
            (None, Some(last)) => last.delay += DELAY,
            (None, None) => {}
        }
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
