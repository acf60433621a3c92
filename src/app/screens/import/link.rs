//! Finds the link to a game in a pasted message.
//!
//! A link may hold spaces and Chinese, as the address bar allows, and the words after it need not
//! be set apart. So where it ends shows only in whether its last value can be read.

use crate::engine::pasted::plain_breaks;
use crate::engine::twists::TwistSet;
use crate::engine::{plain, query_pairs};

/// Far longer than any link without a code in it, in bytes.
const LONGEST_LINK: usize = 8000;
const LONGEST_NAME: usize = 64;
/// No value has more words and Chinese characters than this.
const MOST_ENDINGS: usize = 32;

/// The query of the first link in a message, cut at each point where it may end, shortest first.
pub fn readings(message: &str) -> Vec<String> {
    let message = plain_breaks(message);
    let Some(start) = query_start(&message) else { return Vec::new() };
    let link = &message[start..message.floor_char_boundary(start + LONGEST_LINK)];
    let first_blank = link.find(char::is_whitespace).unwrap_or(link.len());
    let link =
        &link[..query_start(&link[first_blank..]).map_or(link.len(), |next| first_blank + next)];

    let value_start = last_value_start(link);
    let value = &link[value_start..];
    let ends = value.match_indices(may_follow_link).map(|(index, _)| index).chain([value.len()]);
    let values = ends.map(|end| value[..end].trim_end_matches(|c: char| !c.is_alphanumeric()));
    let queries = values.map(|value| &link[..value_start + value.len()]);
    let mut queries: Vec<_> = queries.take(MOST_ENDINGS).collect();
    queries.dedup();
    queries.retain(|query| {
        let rest = &link[query.len()..];
        !number_goes_on(query, rest) && !list_goes_on(query, rest)
    });
    queries.into_iter().map(str::to_owned).collect()
}

/// The first `?` or `#` that a name and `=` follow.
fn query_start(text: &str) -> Option<usize> {
    let mut marks = text.match_indices(['?', '#']).map(|(index, _)| index);
    marks.find(|&index| value_of_pair(&text[index + 1..]).is_some())
}

/// All that follows the `=`, if a text begins with `name=`. Other sites add names of their own.
fn value_of_pair(text: &str) -> Option<&str> {
    let start = &text[..text.floor_char_boundary(LONGEST_NAME)];
    let (name, _) = start.split_once(['=', '＝'])?;
    let fits = |c: char| c.is_ascii_alphanumeric() || "_-.%;&".contains(c);
    let is_name = !name.is_empty() && plain(name).chars().all(fits);
    text[name.len()..].strip_prefix(['=', '＝']).filter(|_| is_name)
}

/// Where the last value begins. The link cannot end before that.
fn last_value_start(link: &str) -> usize {
    let value_start = |(index, mark): (usize, &str)| {
        let value = value_of_pair(&link[index + mark.len()..])?;
        Some(link.len() - value.len())
    };
    link.rmatch_indices(['?', '#', '&', '＆']).find_map(value_start).unwrap_or(0)
}

/// Whether a character may be the first after a link: white space, Chinese or its punctuation.
fn may_follow_link(c: char) -> bool {
    let is_in_word = plain(c.encode_utf8(&mut [0; 4])).chars().all(|c| c.is_ascii_alphanumeric());
    c.is_whitespace() || !(c.is_ascii() || is_in_word)
}

/// Whether a query ends in a number whose last digits have been wrapped onto a line of their own.
fn number_goes_on(query: &str, rest: &str) -> bool {
    let next_line = rest.strip_prefix('\n').and_then(|rest| rest.lines().next());
    query.ends_with(|c: char| c.is_ascii_digit())
        && next_line.is_some_and(|line| line.trim().parse::<u32>().is_ok())
}

/// Whether `rest` adds to the list of twists that a query ends in. A lone word after a comma is
/// taken for one too, so that a mistyped name is refused and not dropped.
fn list_goes_on(query: &str, rest: &str) -> bool {
    const COMMAS: [char; 3] = [',', '，', '、'];
    let is_list = query_pairs(query).last().is_some_and(|(name, _)| name == "twists");
    let after_comma = rest.trim_start().strip_prefix(COMMAS);
    let item = after_comma
        .unwrap_or(rest)
        .trim_start()
        .split(['\n', ',', '，', '、'])
        .next()
        .unwrap_or_default();
    let words: Vec<_> = item.split_whitespace().map(plain).collect();
    let first =
        words.first().and_then(|word| word.split(|c: char| !c.is_ascii_alphabetic()).next());
    let is_twist = first.and_then(TwistSet::named).is_some_and(|set| set.bits() != 0);
    let is_lone_word =
        matches!(&words[..], [word] if word.chars().all(|c| c.is_ascii_alphabetic()));
    let is_set_apart = after_comma.is_some() || !rest.starts_with('\n');
    is_list && is_set_apart && (is_twist || (after_comma.is_some() && is_lone_word))
}
