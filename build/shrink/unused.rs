//! Removes what nothing points to any more: data, and the functions that were reached through it.

use super::pointers::{Pointers, Target};
use anyhow::{Context, Result, bail};
use std::collections::HashSet;
use walrus::ir::{Instr, Value, Visitor, dfs_in_order};
use walrus::{
    ConstExpr, Data, DataKind, ElementItems, ExportItem, FunctionId, FunctionKind, InstrLocId,
    Module,
};

/// The linker leaves slot 0 of the table empty, for the null pointer.
const FIRST_SLOT: usize = 1;

/// The memory as the module starts, up to the end of its data.
pub fn initial_memory(module: &Module) -> Result<Vec<u8>> {
    let mut memory = Vec::new();
    for segment in module.data.iter() {
        memory.resize(address(segment)?, 0);
        memory.extend(&segment.value);
    }
    Ok(memory)
}

pub fn remove(module: &mut Module, pointers: &Pointers, memory: &[u8]) -> Result<()> {
    let table = table(module)?.clone();
    let used = Search::from_exports(module, pointers, &table)?;

    // Zeros keep every address as it is, and compress to almost nothing.
    let mut kept = vec![0; memory.len()];
    for target in &used {
        if let Target::Data(range) = target {
            kept[range.clone()].copy_from_slice(&memory[range.clone()]);
        }
    }
    for id in module.data.iter().map(Data::id).collect::<Vec<_>>() {
        let segment = module.data.get_mut(id);
        let (start, length) = (address(segment)?, segment.value.len());
        segment.value.copy_from_slice(&kept[start..][..length]);
    }

    // Likewise, a slot that is never called may hold any function that stays.
    let stand_in = module.exports.get_func("start")?;
    for (slot, function) in (FIRST_SLOT..).zip(self::table(module)?) {
        if !used.contains(&Target::Slot(slot)) {
            *function = stand_in;
        }
    }
    walrus::passes::gc::run(module);
    Ok(())
}

fn address(segment: &Data) -> Result<usize> {
    match segment.kind {
        DataKind::Active { offset: ConstExpr::Value(Value::I32(at)), .. } => Ok(at as usize),
        _ => bail!("a data segment has no fixed address"),
    }
}

fn table(module: &mut Module) -> Result<&mut Vec<FunctionId>> {
    match &mut module.elements.iter_mut().next().context("the module has no table")?.items {
        ElementItems::Functions(functions) => Ok(functions),
        ElementItems::Expressions(..) => bail!("the table is not a list of functions"),
    }
}

/// Follows calls and pointers.
struct Search<'a> {
    pointers: &'a Pointers,
    table: &'a [FunctionId],
    reached: HashSet<Target>,
    waiting: Vec<FunctionId>,
}

impl<'a> Search<'a> {
    fn from_exports(
        module: &Module,
        pointers: &'a Pointers,
        table: &'a [FunctionId],
    ) -> Result<HashSet<Target>> {
        let mut search = Self { pointers, table, reached: HashSet::new(), waiting: Vec::new() };
        for export in module.exports.iter() {
            match export.item {
                ExportItem::Function(function) => search.waiting.push(function),
                ExportItem::Table(_) => bail!("the table is exported, so any slot may be called"),
                _ => {}
            }
        }
        let mut visited = HashSet::new();
        while let Some(id) = search.waiting.pop() {
            if let FunctionKind::Local(function) = &module.funcs.get(id).kind
                && visited.insert(id)
            {
                dfs_in_order(&mut search, function, function.entry_block());
            }
        }
        Ok(search.reached)
    }

    fn follow(&mut self, target: &Target) {
        if !self.reached.insert(target.clone()) {
            return;
        }
        match target {
            Target::Slot(slot) => self.waiting.push(self.table[slot - FIRST_SLOT]),
            Target::Data(range) => {
                self.pointers.in_data.range(range.clone()).for_each(|(_, next)| self.follow(next));
            }
        }
    }
}

impl Visitor<'_> for Search<'_> {
    fn visit_instr(&mut self, instruction: &Instr, place: &InstrLocId) {
        if let Some(target) = self.pointers.held_by(instruction, *place) {
            self.follow(target);
        }
    }

    fn visit_function_id(&mut self, function: &FunctionId) {
        self.waiting.push(*function);
    }
}
