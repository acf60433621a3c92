//! Pictures: drawn for the app, and then handed to a file or another app.

use base64::prelude::{BASE64_STANDARD, Engine};
use js_sys::futures::spawn_local;
use js_sys::{Array, Error, Uint8Array};
use web_sys::{File, FilePropertyBag, ShareData};

use super::browser::{has, window};
use super::canvas::Studio;
use super::{failure, transfer};
use crate::app::render::Print;
use crate::app::{App, Effect, Input, Now};

/// So that the page stays alive while a clip is made.
const PHOTOS_A_FRAME: usize = 4;

/// Takes some of the photos that the app wants. The studio lasts only as long as it wants more.
pub fn take_photos(app: &mut App, studio: &mut Option<Studio>, now: Now) -> Vec<Effect> {
    let mut effects = Vec::new();
    for _ in 0..PHOTOS_A_FRAME {
        let Some(photo) = app.photo() else {
            *studio = None;
            break;
        };
        let (mut png, mut pixels) = (String::new(), Vec::new());
        let taken = failure::tolerate(|| {
            let studio = studio.get_or_insert_with(Studio::new);
            studio.draw(&photo);
            if photo.is_still { png = studio.png() } else { pixels = studio.pixels() }
        });
        let print = match taken {
            Some(()) if photo.is_still => Print::Png(&png),
            Some(()) => Print::Pixels(&pixels),
            None => Print::Failed,
        };
        effects.extend(app.handle(Input::Print(print), now));
    }
    effects
}

/// Whether there is a share sheet, and it takes pictures.
pub fn can_share() -> bool {
    let navigator = window().navigator();
    let accepts = |file| navigator.can_share_with_data(&share_data(&file));
    has(&navigator, "canShare") && file("snake.png", "data:image/png;base64,").is_some_and(accepts)
}

/// A share sheet that refuses leaves the player with the file.
pub fn hand_over(name: &'static str, address: &str, to_share_sheet: bool) -> Option<()> {
    let file = file(name, address)?;
    if !to_share_sheet {
        return transfer::save(name, &file);
    }
    let sharing = window().navigator().share_with_data(&share_data(&file));
    spawn_local(async move {
        if sharing.await.is_err_and(|error| Error::from(error).name() != "AbortError") {
            transfer::save(name, &file);
        }
    });
    Some(())
}

fn file(name: &str, address: &str) -> Option<File> {
    let (media_type, text) = address.strip_prefix("data:")?.split_once(";base64,")?;
    let bytes = Uint8Array::from(BASE64_STANDARD.decode(text).ok()?.as_slice());
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_u8_array_sequence_and_options(&Array::of1(&bytes), name, &options).ok()
}

fn share_data(file: &File) -> ShareData {
    let data = ShareData::new();
    data.set_files(&Array::of1(file));
    data
}
