//! Makes the module a smaller download. Nothing here changes what it computes.

mod locals;
mod panics;
mod pointers;
mod unused;

use anyhow::Result;
use pointers::Pointers;
use walrus::Module;

/// `linked` is the file that `module` was read from.
pub fn shrink(module: &mut Module, linked: &[u8]) -> Result<()> {
    let pointers = Pointers::read(linked)?;
    let memory = unused::initial_memory(module)?;
    for (_, function) in module.funcs.iter_local_mut() {
        panics::trap_at_once(function);
        panics::forget_locations(function, &pointers, &memory);
        locals::read_frame_from_stack_pointer(function);
        locals::number_by_use(function, &mut module.locals);
    }
    unused::remove(module, &pointers, &memory)
}
