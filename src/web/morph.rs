//! Changes a document to match new HTML, touching only what differs.
//!
//! Replacing it outright would lose the focus, the scroll position and whatever is being typed.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, HtmlTemplateElement, Node};

use super::browser::create;

/// Returns the elements that are new, and the buttons that have taken on another meaning.
pub fn into(root: &Element, html: &str) -> Result<Vec<Element>, JsValue> {
    let template: HtmlTemplateElement = create("template");
    template.set_inner_html(html);
    let mut arrivals = Vec::new();
    children(root, &template.content(), &mut arrivals)?;
    Ok(arrivals)
}

/// Sets an attribute unless it has that value already, and says whether it did.
pub fn set(element: &Element, name: &str, value: &str) -> Result<bool, JsValue> {
    let differs = element.get_attribute(name).is_none_or(|old| old != value);
    if differs {
        element.set_attribute(name, value)?;
    }
    Ok(differs)
}

fn children(parent: &Node, model: &Node, arrivals: &mut Vec<Element>) -> Result<(), JsValue> {
    let (mut shown, mut wanted) = (parent.first_child(), model.first_child());
    while let Some(new) = wanted {
        wanted = new.next_sibling();
        let Some(old) = shown else {
            parent.append_child(&new)?;
            arrivals.extend(new.dyn_into());
            continue;
        };
        shown = old.next_sibling();
        match (old.dyn_ref::<Element>(), new.dyn_ref::<Element>()) {
            _ if old.is_equal_node(Some(&new)) => {}
            (Some(old), Some(new)) if is_same(old, new) => update(old, new, arrivals)?,
            _ => {
                parent.replace_child(&new, &old)?;
                arrivals.extend(new.dyn_into());
            }
        }
    }
    while let Some(old) = shown {
        shown = old.next_sibling();
        parent.remove_child(&old)?;
    }
    Ok(())
}

fn is_same(old: &Element, new: &Element) -> bool {
    old.tag_name() == new.tag_name()
        && old.id() == new.id()
        && holds_canvases(old) == holds_canvases(new)
}

/// The canvases are the page's own, and no view mentions them.
fn holds_canvases(element: &Element) -> bool {
    element.matches("#canvas,.preview") == Ok(true)
}

fn update(old: &Element, new: &Element, arrivals: &mut Vec<Element>) -> Result<(), JsValue> {
    if old.tag_name() == "BUTTON" && old.text_content() != new.text_content() {
        arrivals.push(old.clone());
    }
    let names = old.get_attribute_names().concat(&new.get_attribute_names());
    for name in names.iter().filter_map(|name| name.as_string()) {
        let Some(value) = new.get_attribute(&name) else {
            old.remove_attribute(&name)?;
            continue;
        };
        // Once a field has been touched, its attribute no longer decides what it shows.
        if set(old, &name, &value)?
            && name == "value"
            && let Some(field) = old.dyn_ref::<HtmlInputElement>()
        {
            field.set_value(&value);
        }
    }
    if holds_canvases(old) { Ok(()) } else { children(old, new, arrivals) }
}
