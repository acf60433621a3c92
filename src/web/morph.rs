//! Changes a document to match new HTML, touching only what differs.
//!
//! Replacing it outright would lose the focus, the scroll position and whatever is being typed.

use wasm_bindgen::prelude::*;

use super::bindings::{Element, create, property, set_property};
use super::browser::flag;

pub fn into(root: &Element, html: &str) {
    let template = create("template");
    set_property(&template, "innerHTML", &html.into());
    children(root, property(&template, "content").unchecked_ref());
}

/// Sets an attribute unless it has that value already, and says whether it did.
pub fn set(element: &Element, name: &str, value: &str) -> bool {
    let differs = element.attribute(name).is_none_or(|old| old != value);
    if differs {
        element.set_attribute(name, value);
    }
    differs
}

fn children(parent: &Element, model: &Element) {
    let (mut shown, mut wanted) = (parent.first_child(), model.first_child());
    while let Some(new) = wanted {
        wanted = new.next_sibling();
        let Some(old) = shown else {
            parent.append(&new);
            continue;
        };
        shown = old.next_sibling();
        if !old.is_equal(&new) && !update(&old, &new) {
            old.replace_with(&new);
        }
    }
    while let Some(old) = shown {
        shown = old.next_sibling();
        old.remove();
    }
}

/// Makes an element like another, unless they are different things.
fn update(old: &Element, new: &Element) -> bool {
    let is_same = |name| property(old, name) == property(new, name);
    if !(flag(old, "tagName") && is_same("tagName") && is_same("id")) {
        return false;
    }
    let names = old.attribute_names().concat(&new.attribute_names());
    while let Some(name) = names.pop().as_string() {
        match new.attribute(&name) {
            None => old.remove_attribute(&name),
            // Once a field has been touched, its attribute no longer decides what it shows.
            Some(value) if set(old, &name, &value) && name == "value" => {
                set_property(old, "value", &value.as_str().into());
            }
            Some(_) => {}
        }
    }
    // The canvas is the page's own, and no view mentions it.
    if !old.matches("#canvas") {
        children(old, new);
    }
    true
}
