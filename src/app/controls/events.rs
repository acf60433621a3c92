//! What the browser reports of keys and pointers.

/// What has the keyboard's focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Page,
    /// Space and Enter press it.
    Button,
    /// The arrow keys move it.
    Slider,
    /// Every key but Escape types in it.
    Field,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// The key's position, such as `KeyW`. Some web views leave it empty.
    pub code: &'a str,
    /// What the key types.
    pub key: &'a str,
    pub is_repeat: bool,
    pub has_shift: bool,
    /// Ctrl or Meta.
    pub has_command: bool,
    pub has_alt: bool,
    pub focus: Focus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Down,
    Moved,
    Up,
    /// The browser took the gesture for itself.
    Cancelled,
}

/// A finger, pen or mouse on the view's surface, in CSS pixels from that surface's top left.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub contact: Contact,
    pub at: (f32, f32),
    pub surface: (f32, f32),
}
