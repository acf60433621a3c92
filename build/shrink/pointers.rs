//! Which numbers in a module are pointers, and to what. The linker tells, given `--emit-relocs`.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::ops::Range;
use walrus::InstrLocId;
use walrus::ir::Instr;
use wasmparser::{
    BinaryReader, DataKind, KnownCustom, Linking, Operator, Parser, Payload, RelocationEntry,
    RelocationType, SymbolInfo,
};

/// Where a pointer leads.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Target {
    /// The addresses of one constant or static.
    Data(Range<usize>),
    /// A place in the table of functions.
    Slot(usize),
}

#[derive(Default)]
pub struct Pointers {
    /// By their offset in the module's file.
    in_code: BTreeMap<usize, Target>,
    /// By their address in memory.
    pub in_data: BTreeMap<usize, Target>,
}

/// The parts of a linked module that its relocations refer to.
#[derive(Default)]
struct Layout<'a> {
    code_start: usize,
    data_start: usize,
    /// Each data segment's offset in the file, and its address in memory.
    segments: Vec<(usize, usize)>,
    symbols: Vec<SymbolInfo<'a>>,
    code_relocations: Vec<RelocationEntry>,
    data_relocations: Vec<RelocationEntry>,
}

impl Pointers {
    pub fn read(wasm: &[u8]) -> Result<Self> {
        let layout = Layout::read(wasm)?;
        let mut pointers = Self::default();
        for relocation in &layout.code_relocations {
            let offset = layout.code_start + relocation.offset as usize;
            let target = layout.target(relocation, &wasm[offset..])?;
            pointers.in_code.extend(target.map(|target| (offset, target)));
        }
        for relocation in &layout.data_relocations {
            let offset = layout.data_start + relocation.offset as usize;
            let segment = layout.segments.iter().rfind(|(start, _)| *start <= offset);
            let (start, address) = segment.context("a pointer lies outside the data")?;
            let target = layout.target(relocation, &wasm[offset..])?;
            pointers.in_data.extend(target.map(|target| (address + offset - start, target)));
        }
        Ok(pointers)
    }

    /// The pointer that an instruction holds. `place` is its offset in the file.
    pub fn held_by(&self, instruction: &Instr, place: InstrLocId) -> Option<&Target> {
        let bytes_before = match instruction {
            _ if place.is_default() => return None,
            Instr::Const(_) => 1,
            // The opcode and the alignment.
            Instr::Load(_) | Instr::Store(_) => 2,
            _ => return None,
        };
        self.in_code.get(&(place.data() as usize + bytes_before))
    }
}

impl<'a> Layout<'a> {
    fn read(wasm: &'a [u8]) -> Result<Self> {
        let mut layout = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::CodeSectionStart { range, .. } => layout.code_start = range.start,
                Payload::DataSection(segments) => {
                    layout.data_start = segments.range().start;
                    for segment in segments {
                        layout.add_segment(&segment?)?;
                    }
                }
                Payload::CustomSection(section) => match (section.name(), section.as_known()) {
                    ("reloc.CODE", KnownCustom::Reloc(list)) => {
                        layout.code_relocations =
                            list.entries().into_iter().collect::<Result<_, _>>()?;
                    }
                    ("reloc.DATA", KnownCustom::Reloc(list)) => {
                        layout.data_relocations =
                            list.entries().into_iter().collect::<Result<_, _>>()?;
                    }
                    (_, KnownCustom::Linking(parts)) => {
                        for part in parts {
                            if let Linking::SymbolTable(symbols) = part? {
                                layout.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                            }
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        Ok(layout)
    }

    fn add_segment(&mut self, segment: &wasmparser::Data) -> Result<()> {
        if let DataKind::Active { offset_expr, .. } = &segment.kind
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
        {
            self.segments.push((segment.range.end - segment.data.len(), value as usize));
        }
        Ok(())
    }

    /// `site` begins with the pointer. Zeroed memory is not in the file, and so is no target.
    fn target(&self, relocation: &RelocationEntry, site: &[u8]) -> Result<Option<Target>> {
        let mut site = BinaryReader::new(site, 0);
        Ok(match (relocation.ty, self.symbols.get(relocation.index as usize)) {
            (RelocationType::TableIndexSleb, _) => {
                Some(Target::Slot(site.read_var_i32()? as usize))
            }
            (RelocationType::TableIndexI32, _) => Some(Target::Slot(site.read_u32()? as usize)),
            (RelocationType::TypeIndexLeb, _) => None,
            (_, Some(SymbolInfo::Data { symbol: Some(symbol), .. })) => {
                self.segments.get(symbol.index as usize).map(|(_, address)| {
                    let start = address + symbol.offset as usize;
                    Target::Data(start..start + symbol.size as usize)
                })
            }
            _ => None,
        })
    }
}
