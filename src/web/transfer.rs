//! Text on its way out to the clipboard, another app or a file, and files on their way in.

use js_sys::futures::spawn_local;
use js_sys::{Array, Error, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, HtmlAnchorElement, HtmlDocument, HtmlInputElement, HtmlTextAreaElement, ShareData, Url,
};

use super::browser::{create, document, find, window};
use super::{failure, send};
use crate::app::{Input, MAX_IMPORT_BYTES};

pub fn copy(text: String) {
    // The clipboard is missing over plain HTTP, and many web views refuse it.
    let Ok(writing) = failure::catch(|| window().navigator().clipboard().write_text(&text)) else {
        return copy_by_selecting(&text);
    };
    spawn_local(async move {
        match writing.await {
            Ok(_) => _ = send(Input::Copied(true)),
            Err(_) => copy_by_selecting(&text),
        }
    });
}

fn copy_by_selecting(text: &str) {
    let attempt = || {
        let (focused, text_box) = (find(":focus"), create::<HtmlTextAreaElement>("textarea"));
        text_box.set_class_name("sr-only");
        // Or a phone would bring up its keyboard.
        text_box.set_read_only(true);
        text_box.set_value(text);
        document().body()?.append_child(&text_box).ok()?;
        text_box.select();
        let is_copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
        text_box.remove();
        focused.map(|focused| focused.focus());
        is_copied.ok()
    };
    send(Input::Copied(failure::tolerate(attempt) == Some(Some(true))));
}

pub fn share(text: String) {
    let data = ShareData::new();
    data.set_text(&text);
    let Ok(sharing) = failure::catch(|| window().navigator().share_with_data(&data)) else {
        return copy(text);
    };
    spawn_local(async {
        // Closing the share sheet is the player's choice, and no refusal.
        if sharing.await.is_err_and(|error| Error::from(error).name() != "AbortError") {
            copy(text);
        }
    });
}

pub fn download(name: &str, text: &str) -> Option<()> {
    let file = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let link: HtmlAnchorElement = create("a");
    link.set_href(&Url::create_object_url_with_blob(&file).ok()?);
    link.set_download(name);
    link.click();
    Some(())
}

pub fn import_file(picker: &HtmlInputElement) -> Option<()> {
    // One byte past the limit is enough for the app to refuse.
    let start = picker.files()?.get(0)?.slice_with_i32_and_i32(0, MAX_IMPORT_BYTES as i32 + 1);
    let reading = start.ok()?.array_buffer();
    spawn_local(async {
        match reading.await {
            Ok(bytes) => send(Input::Import(&Uint8Array::new(&bytes).to_vec())),
            Err(_) => send(Input::UnreadableFile),
        };
    });
    picker.set_value("");
    Some(())
}
