//! The 255 colours of a GIF, chosen as its frames arrive.
//!
//! A colour keeps its index for the whole clip, so a floor that the snake has left looks as before.

/// The index that stands for "as in the last frame".
pub const UNCHANGED: u8 = 255;
/// What the first frame may take. The rest is for crumbs, new items and the crash.
const FIRST_FRAME_COLOURS: usize = 190;
/// How far a later colour must be from all others to get an index of its own, at the least.
const NEW_COLOUR_GAP: usize = 18;
/// Colours that agree in the top five bits of each channel are treated as one.
const BUCKETS: usize = 1 << 15;

type Rgb = [u8; 3];

pub struct ColourTable {
    colours: Vec<Rgb>,
    by_bucket: Vec<Option<u8>>,
}

impl ColourTable {
    /// Takes the commonest colours, but first those that are unlike any other: an apple is small.
    pub fn new(first_frame: &[[u8; 4]]) -> Self {
        let mut buckets = vec![(0_u32, [0_u32; 3]); BUCKETS];
        for &[red, green, blue, _] in first_frame {
            let (count, sum) = &mut buckets[bucket([red, green, blue])];
            *count += 1;
            *sum = [sum[0] + u32::from(red), sum[1] + u32::from(green), sum[2] + u32::from(blue)];
        }
        buckets.retain(|&(count, _)| count > 0);
        buckets.sort_unstable_by_key(|&(count, _)| u32::MAX - count);
        let mut table = Self { colours: Vec::new(), by_bucket: vec![None; BUCKETS] };
        for gap in [40, 20, 10, 4] {
            for &(count, sum) in &buckets {
                let mean = sum.map(|channel| (channel / count) as u8);
                // The rare blends along edges must leave room for the shades of sky and floor.
                if gap == 40 || count >= 24 {
                    table.add_if_apart(mean, gap, FIRST_FRAME_COLOURS);
                }
            }
        }
        table
    }

    pub fn index_of(&mut self, [red, green, blue, _]: [u8; 4]) -> u8 {
        let colour = [red, green, blue];
        if let Some(index) = self.by_bucket[bucket(colour)] {
            return index;
        }
        // The fuller the table, the more unlike a colour must be, so a late one still finds room.
        let gap = NEW_COLOUR_GAP + self.colours.len().saturating_sub(FIRST_FRAME_COLOURS);
        self.add_if_apart(colour, gap as u32, UNCHANGED.into());
        let nearest =
            (0..self.colours.len()).min_by_key(|&index| distance(self.colours[index], colour));
        *self.by_bucket[bucket(colour)].insert(nearest.unwrap_or(0) as u8)
    }

    /// Red, green and blue for each of the 256 indices.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = self.colours.concat();
        bytes.resize(3 * 256, 0);
        bytes
    }

    fn add_if_apart(&mut self, colour: Rgb, gap: u32, most: usize) {
        let is_apart = |&known: &Rgb| distance(known, colour) > gap * gap;
        if self.colours.len() < most && self.colours.iter().all(is_apart) {
            self.colours.push(colour);
        }
    }
}

fn bucket([red, green, blue]: Rgb) -> usize {
    usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3)
}

/// Squared.
fn distance(a: Rgb, b: Rgb) -> u32 {
    let along = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    along(0) + along(1) + along(2)
}
