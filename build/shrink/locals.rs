//! Makes functions look more alike, so that gzip finds more that repeats.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use walrus::ir::{
    GlobalGet, Instr, InstrSeq, Visitor, VisitorMut, dfs_in_order, dfs_pre_order_mut,
};
use walrus::{GlobalId, InstrLocId, LocalFunction, LocalId, ModuleLocals};

/// A function keeps its frame's address in a local, whose number differs from one to the next.
/// The stack pointer holds the same address until the function returns, and is always global 0.
pub fn read_frame_from_stack_pointer(function: &mut LocalFunction) {
    use Instr::{Binop, Const, GlobalGet, GlobalSet, LocalTee};
    let entry = function.entry_block();
    let start: Vec<_> = function.block(entry).iter().take(5).map(|(it, _)| it).collect();
    let [GlobalGet(get), Const(_), Binop(_), LocalTee(tee), GlobalSet(set)] = start[..] else {
        return;
    };
    let count = &Uses::of(function).0[&tee.local];
    if get.global == set.global && count.writes == 1 && !count.is_read_on_return {
        let mut frame = Frame { local: tee.local, stack_pointer: set.global };
        function.block_mut(entry).instrs.remove(3);
        dfs_pre_order_mut(&mut frame, function, entry);
    }
}

struct Frame {
    local: LocalId,
    stack_pointer: GlobalId,
}

impl VisitorMut for Frame {
    fn visit_instr_mut(&mut self, instruction: &mut Instr, _: &mut InstrLocId) {
        if matches!(instruction, Instr::LocalGet(get) if get.local == self.local) {
            *instruction = GlobalGet { global: self.stack_pointer }.into();
        }
    }
}

/// Gives the busiest locals the lowest numbers.
pub fn number_by_use(function: &mut LocalFunction, locals: &mut ModuleLocals) {
    let mut uses: Vec<_> = Uses::of(function).0.into_iter().collect();
    uses.retain(|(local, _)| !function.args.contains(local));
    uses.sort_by_key(|(_, count)| Reverse(count.reads + count.writes));
    // Locals are numbered in the order in which they were made.
    let remake = |(old, _)| (old, locals.add(locals.get(old).ty()));
    let mut renaming = Renaming(uses.into_iter().map(remake).collect());
    dfs_pre_order_mut(&mut renaming, function, function.entry_block());
}

struct Renaming(HashMap<LocalId, LocalId>);

impl VisitorMut for Renaming {
    fn visit_local_id_mut(&mut self, local: &mut LocalId) {
        *local = *self.0.get(local).unwrap_or(local);
    }
}

#[derive(Default)]
struct Count {
    reads: usize,
    writes: usize,
    /// Whether it is read after the frame has been given back.
    is_read_on_return: bool,
}

#[derive(Default)]
struct Uses(BTreeMap<LocalId, Count>);

impl Uses {
    fn of(function: &LocalFunction) -> Self {
        let mut uses = Self::default();
        dfs_in_order(&mut uses, function, function.entry_block());
        uses
    }
}

impl Visitor<'_> for Uses {
    fn start_instr_seq(&mut self, block: &InstrSeq) {
        let gives_back =
            |pair: &[_]| matches!(pair, [(Instr::Binop(_), _), (Instr::GlobalSet(_), _)]);
        let end = block.windows(2).position(gives_back).unwrap_or(block.len());
        for (instruction, _) in &block[end..] {
            if let Instr::LocalGet(get) = instruction {
                self.0.entry(get.local).or_default().is_read_on_return = true;
            }
        }
    }

    fn visit_instr(&mut self, instruction: &Instr, _: &InstrLocId) {
        match instruction {
            Instr::LocalGet(get) => self.0.entry(get.local).or_default().reads += 1,
            Instr::LocalSet(set) => self.0.entry(set.local).or_default().writes += 1,
            Instr::LocalTee(tee) => self.0.entry(tee.local).or_default().writes += 1,
            _ => {}
        }
    }
}
