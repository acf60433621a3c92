//! Text on its way out to the clipboard, another app or a file, and files on their way in.

use js_sys::futures::spawn_local;
use js_sys::{Array, Error};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, Event, FileReader, HtmlAnchorElement, HtmlDocument, HtmlInputElement,
    HtmlTextAreaElement, ShareData, Url,
};

use super::browser::{create, document, find, on, window};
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
    save(name, &Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?)
}

pub fn save(name: &str, file: &Blob) -> Option<()> {
    let link: HtmlAnchorElement = create("a");
    link.set_href(&Url::create_object_url_with_blob(file).ok()?);
    link.set_download(name);
    link.click();
    Some(())
}

pub fn import_file(picker: &HtmlInputElement) -> Option<()> {
    // Even in UTF-16, this much is past the limit, which is enough for the app to refuse.
    let start = picker.files()?.get(0)?.slice_with_i32_and_i32(0, 2 * MAX_IMPORT_BYTES as i32 + 4);
    // Unlike `Blob::text`, a reader honours a byte-order mark.
    let reader = FileReader::new().ok()?;
    on(&reader, "loadend", |event: Event| {
        let text = event.target().and_then(|it| it.unchecked_into::<FileReader>().result().ok());
        match text.and_then(|text| text.as_string()) {
            Some(text) => send(Input::Import(text.as_bytes())),
            None => send(Input::UnreadableFile),
        };
    });
    reader.read_as_text(&start.ok()?).ok()?;
    picker.set_value("");
    Some(())
}
