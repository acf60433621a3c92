//! A checksum that a text file carries of itself. It names the version, and tells an export,
//! which may be replaced, from someone's own file or an export that they have edited.

use crc::{CRC_32_ISO_HDLC, Crc};

const LABEL: &str = "tanchishe-";
/// Where the stamp goes, in the files under `site/`.
const BLANK: &str = "tanchishe-00000000";

pub fn checksum(bytes: &[u8]) -> String {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    format!("{:08x}", CRC.checksum(bytes))
}

/// The stamp for a text in which it is still blank.
pub fn of(text: &str) -> String {
    format!("{LABEL}{}", checksum(text.as_bytes()))
}

pub fn apply(text: &str) -> String {
    text.replacen(BLANK, &of(text), 1)
}

pub fn is_intact(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.match_indices(LABEL)
        .filter_map(|(start, _)| text.get(start..start + BLANK.len()))
        .any(|stamp| of(&text.replacen(stamp, BLANK, 1)) == stamp)
}
