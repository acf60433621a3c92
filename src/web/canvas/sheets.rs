//! The canvases out of sight on which sprites are kept, in rows.

use super::surface::Surface;

/// A sheet is this many cells wide, so that a small preview takes little memory. It is kept small
/// because a browser may copy all of it when a sprite is added.
const SHEET_CELLS: u32 = 12;
const LARGEST_SHEET: u32 = 768;
/// Clear pixels between sprites, so that a stretched one takes nothing from its neighbours.
const GAP: u32 = 1;

/// Where a sprite is kept, in pixels.
#[derive(Clone, Copy)]
pub struct Slot {
    pub sheet: usize,
    pub corner: [u32; 2],
    pub size: [u32; 2],
}

#[derive(Default)]
pub struct Sheets {
    pub surfaces: Vec<Surface>,
    /// By the sprites' numbers.
    pub slots: Vec<Slot>,
    /// Of the last sheet.
    side: u32,
    /// Where the next sprite goes, and where the next row starts.
    next: [u32; 2],
    next_row: u32,
}

impl Sheets {
    /// Finds room for the next sprite.
    pub fn add(&mut self, size: [u32; 2], cell: u32) -> Slot {
        let [width, height] = size;
        if self.next[0] + width > self.side {
            self.next = [0, self.next_row];
        }
        if width > self.side || self.next[1] + height > self.side {
            self.side = (SHEET_CELLS * cell).min(LARGEST_SHEET).max(width).max(height);
            let surface = Surface::new("sprites", false);
            surface.resize(self.side, self.side, 1.0);
            self.surfaces.push(surface);
            (self.next, self.next_row) = ([0, 0], 0);
        }
        let slot = Slot { sheet: self.surfaces.len() - 1, corner: self.next, size };
        self.next[0] += width + GAP;
        self.next_row = self.next_row.max(self.next[1] + height + GAP);
        self.slots.push(slot);
        slot
    }
}
