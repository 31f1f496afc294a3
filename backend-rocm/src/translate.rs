//! A call in the terms of rocBLAS or rocSOLVER.

use blas_core::foreign::Arguments;
use blas_core::rocblas::{self, Argument};
use blas_core::table::{Group, Parameter, Size};
use blas_core::{Batching, Call, Family, Slot, TypeCodes};

/// Whether the call goes to one of rocSOLVER's routines that do not pivot.
#[inline]
pub(crate) fn omits_pivots(call: &Call) -> bool {
    matches!(call.family(), Family::Getrf | Family::Getri) && call[Slot::Pivots].is_null()
}

pub fn symbol(call: &Call) -> String {
    let routine = call.routine;
    if call.family().group() != Group::Solver {
        return rocblas::symbol(routine);
    }
    let variant = match (call.family(), routine.batching) {
        (Family::Getri, _) => "_outofplace",
        (Family::Geqrf, Batching::Pointers) => "_ptr",
        _ => "",
    };
    let (stem, pivoting) = (routine.stem(), if omits_pivots(call) { "_npvt" } else { "" });
    format!("rocsolver_{stem}{pivoting}{variant}{}", &routine.snake_name()[stem.len()..])
}

#[inline]
pub fn arguments(handle: usize, call: &Call) -> Arguments {
    let mut arguments = Arguments::after_handle(handle);
    let is_solver = call.family().group() == Group::Solver;
    let (routine, theirs) = (call.routine, rocblas::arguments(call.routine));
    if !is_solver && theirs.len() == routine.parameters.len() {
        for (parameter, field) in routine.parameters.iter().zip(&routine.fields) {
            arguments.push(
                field.map_or_else(|| call.word(*parameter, TypeCodes::Rocblas), |field| field.get(call)),
            );
        }
        return arguments;
    }
    for &argument in theirs {
        let Argument::Shared(parameter) = argument else {
            // The standard algorithm, and no particular solution.
            arguments.push(0);
            continue;
        };
        let word = call.word(parameter, TypeCodes::Rocblas);
        match parameter {
            _ if !is_solver => arguments.push(word),
            Parameter::Pointer(role) if role.slot == Slot::HostInfo => {}
            Parameter::Pointer(role) | Parameter::Stride(role)
                if role.slot == Slot::Pivots && omits_pivots(call) => {}
            // rocSOLVER takes the stride of a flat array of pivots, and a rectangle to factorise.
            Parameter::Pointer(role)
                if role.slot == Slot::Pivots && call.routine.batching == Batching::Pointers =>
            {
                arguments.extend([word, call.n]);
            }
            Parameter::Size(Size::N) if call.family() == Family::Getrf => arguments.extend([word, word]),
            _ => arguments.push(word),
        }
    }
    arguments
}
