//! Makes each panic a bare trap. Every check stays. Only the messages go, which this target has
//! nowhere to print. Stable Rust has no switch for this.

use super::pointers::{Pointers, Target};
use walrus::ir::{Instr, InstrSeq, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{InstrLocId, LocalFunction};

pub fn trap_at_once(function: &mut LocalFunction) {
    dfs_pre_order_mut(&mut Traps, function, function.entry_block());
}

struct Traps;

impl VisitorMut for Traps {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        // The compiler puts a trap after each call that cannot return.
        if let [before @ .., (Instr::Call(_), _), (Instr::Unreachable(_), _)] = &block.instrs[..] {
            let call = before.len();
            let arguments = before.iter().rev().take_while(|(it, _)| only_computes(it)).count();
            block.instrs.drain(call - arguments..=call);
        }
    }
}

fn only_computes(instruction: &Instr) -> bool {
    use Instr::{Binop, Const, Load, LocalGet, LocalSet, LocalTee, Select, Store, Unop};
    matches!(instruction, Const(_) | Unop(_) | Binop(_) | Select(_) | Load(_) | Store(_))
        || matches!(instruction, LocalGet(_) | LocalSet(_) | LocalTee(_))
}

/// Passes 0 for each source location that is handed on in case of a panic.
pub fn forget_locations(function: &mut LocalFunction, pointers: &Pointers, memory: &[u8]) {
    dfs_pre_order_mut(&mut Locations { pointers, memory }, function, function.entry_block());
}

struct Locations<'a> {
    pointers: &'a Pointers,
    memory: &'a [u8],
}

impl VisitorMut for Locations<'_> {
    fn visit_instr_mut(&mut self, instruction: &mut Instr, place: &mut InstrLocId) {
        // A location is four words: the address and length of a file's name, a line and a column.
        if let Some(Target::Data(location)) = self.pointers.held_by(instruction, *place)
            && let Some(Target::Data(file)) = self.pointers.in_data.get(&location.start)
            && location.len() == 16
            && self.memory[file.clone()].ends_with(b".rs\0")
            && let Instr::Const(constant) = instruction
        {
            (constant.value, *place) = (Value::I32(0), InstrLocId::default());
        }
    }
}
