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
            | '\u{2060}' | '\u{3000}' | '\u{FEFF}'
    )
}

/// Narrow, in lower case and without spaces: the form in which names and values are compared.
pub fn plain(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars().filter(|&c| !is_blank(c)) {
        plain.push(narrow(c).to_ascii_lowercase());
    }
    plain
}

/// The [`plain`] form of a list, in which spaces part the items as well as commas do.
pub(crate) fn plain_list(text: &str) -> String {
    let mut list = String::new();
    for item in
        text.split([' ', '\u{3000}', ',', '，', '、']).map(plain).filter(|item| !item.is_empty())
    {
        if !list.is_empty() {
            list.push(',');
        }
        list += &item;
    }
    list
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

fn unescape(text: &str) -> String {
    let bytes = percent_encoding::percent_decode_str(text);
    let bytes = bytes.map(|byte| if byte == b'+' { b' ' } else { byte });
    String::from_utf8_lossy(&bytes.collect::<Vec<u8>>()).into_owned()
}
