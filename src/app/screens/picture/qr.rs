//! The code on a card, which opens the challenge.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

use crate::app::render::MAX_QR_VERSION;
use crate::app::setup::Date;
use crate::app::shell::{Context, links};
use crate::app::storage::Tally;
use crate::engine::Replay;

/// It holds the fullest link that scans. A game that runs from disk has no address to give.
pub fn code(replay: &Replay, day: Option<Date>, tally: Tally, cx: &Context) -> Option<QrCode> {
    let site = cx.device.site.as_deref()?;
    let whole_run = links::to_run(replay, cx)?;
    [whole_run, links::to_claim(replay, day, tally, cx)?, site.to_owned()]
        .iter()
        .find_map(|link| encode(link))
}

fn encode(link: &str) -> Option<QrCode> {
    // No code holds more, and a long run's link would be slow to find too long.
    let segment = QrSegment::make_bytes(Some(link.as_bytes()).filter(|link| link.len() < 3000)?);
    let largest = Version::new(MAX_QR_VERSION);
    // It raises the error correction as far as the size that it needs allows.
    QrCode::encode_segments_advanced(&[segment], QrCodeEcc::Low, Version::MIN, largest, None, true)
        .ok()
}
