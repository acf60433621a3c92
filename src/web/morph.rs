//! Changes a document to match new HTML, touching only what differs.
//!
//! Replacing it outright would lose the focus, the scroll position and whatever is being typed.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, HtmlTemplateElement, Node};

use super::browser::document;

pub fn into(root: &Element, html: &str) {
    if let Ok(template) = document().create_element("template") {
        template.set_inner_html(html);
        children(root, &template.unchecked_into::<HtmlTemplateElement>().content());
    }
}

/// Sets an attribute unless it has that value already, and says whether it did.
pub fn set(element: &Element, name: &str, value: &str) -> bool {
    element.get_attribute(name).as_deref() != Some(value)
        && element.set_attribute(name, value).is_ok()
}

fn children(parent: &Node, model: &Node) {
    let (mut shown, mut wanted) = (parent.first_child(), model.first_child());
    while let Some(new) = wanted {
        wanted = new.next_sibling();
        let Some(old) = shown else {
            let _ = parent.append_child(&new);
            continue;
        };
        shown = old.next_sibling();
        if !old.is_equal_node(Some(&new)) && !update(&old, &new) {
            let _ = parent.replace_child(&new, &old);
        }
    }
    while let Some(old) = shown {
        shown = old.next_sibling();
        let _ = parent.remove_child(&old);
    }
}

/// Makes an element like another, unless they are different things.
fn update(old: &Node, new: &Node) -> bool {
    if old.node_type() != Node::ELEMENT_NODE || old.node_name() != new.node_name() {
        return false;
    }
    let (old, new): (&Element, &Element) = (old.unchecked_ref(), new.unchecked_ref());
    let id = old.get_attribute("id");
    if id != new.get_attribute("id") {
        return false;
    }
    for name in old.get_attribute_names().concat(&new.get_attribute_names()) {
        let name = name.as_string().unwrap_or_default();
        match new.get_attribute(&name) {
            None => _ = old.remove_attribute(&name),
            // Once a field has been touched, its attribute no longer decides what it shows.
            Some(value) if set(old, &name, &value) && name == "value" => {
                old.unchecked_ref::<HtmlInputElement>().set_value(&value);
            }
            Some(_) => {}
        }
    }
    // The canvas is the page's own, and no view mentions it.
    if id.as_deref() != Some("canvas") {
        children(old, new);
    }
    true
}
