//! Text as people type and paste it.

/// The ASCII character that a Chinese input method's form stands for.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '。' | '｡' => '.',
        '、' => ',',
        '《' | '〈' => '<',
        '》' | '〉' => '>',
        '×' => 'x',
        _ => c,
    }
}

/// White space, a byte-order mark, or one of the invisible marks that chat apps insert.
pub(crate) fn is_blank(c: char) -> bool {
    matches!(
        c,
        '\t'..='\r' | ' ' | '\u{A0}' | '\u{AD}' | '\u{2000}'..='\u{200F}' | '\u{2028}'..='\u{202F}'
            | '\u{61C}' | '\u{2060}'..='\u{2069}' | '\u{3000}' | '\u{FEFF}'
    )
}

/// The ASCII letters and digits that a text begins with, and the rest. A code is megabytes of them,
/// which need no tidying.
pub(crate) fn split_bare(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count())
}

/// Narrow, in lower case and without spaces: the form in which names and values are compared.
pub fn plain(text: &str) -> String {
    text.chars().filter(|&c| !is_blank(c)).map(|c| narrow(c).to_ascii_lowercase()).collect()
}

/// The [`plain`] form of a list, in which spaces part the items as well as commas do.
pub(crate) fn plain_list(text: &str) -> String {
    let items = text.split([' ', '\t', '\u{A0}', '\u{3000}', ',', '，', '、']).map(plain);
    items.filter(|item| !item.is_empty()).collect::<Vec<_>>().join(",")
}

/// The start of what someone typed: enough for them to know it again, and safe to show. It has no
/// control characters, and nothing that would turn the text around it back to front.
pub fn excerpt(text: &str) -> String {
    let sets_direction = |c| matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let controls_layout = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let kept = text.chars().filter(|&c| !sets_direction(c)).take(60);
    kept.map(|c| if controls_layout(c) { ' ' } else { c }).collect()
}

/// The `name=value` pairs of an address's query or fragment, decoded, with names made [`plain`].
pub fn query_pairs(query: &str) -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for pair in query.split(['?', '#', '&']) {
        // A full-width `&` or `=` shows only once the pair is decoded.
        for pair in unescape(pair).split('＆') {
            if let Some((name, value)) = pair.split_once(['=', '＝']) {
                // An address copied from a page's source has `&amp;` for `&`.
                let name = name.strip_prefix("amp;").unwrap_or(name);
                pairs.push((plain(name), value.to_owned()));
            }
        }
    }
    pairs
}

/// Undoes an address's escapes, such as `%20` and `+` for a space.
pub(crate) fn unescape(text: &str) -> String {
    // The `+` goes first, since `%2B` stands for a real one.
    percent_encoding::percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}
