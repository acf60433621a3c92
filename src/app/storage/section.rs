//! Numbers that are already written, behind their length so that a reader can take them whole.

use crate::engine::code::{CodeError, Reader, Writer};

pub fn write(numbers: &str, out: &mut Writer) {
    out.number(numbers.len() as u64);
    out.numbers(numbers);
}

pub fn read<'a>(input: &mut Reader<'a>) -> Result<Reader<'a>, CodeError> {
    let length = input.up_to(u32::MAX)? as usize;
    let (section, rest) = input.0.split_at_checked(length).ok_or(CodeError::Damaged)?;
    input.0 = rest;
    Ok(Reader(section))
}
