//! A symbol for each propagator, so that a model in flash can name those that it uses.
//!
//! Generated C only takes their addresses, and the linker drops the others.

use crate::model::kind::for_each_kind;
use crate::model::layout::Constraint;
use crate::model::propagators::{self, Status};
use crate::model::store::{Pruned, Store};

macro_rules! export_propagators {
    ($($kind:ident $module:ident,)*) => {$(
        #[unsafe(export_name = concat!("tryback_propagator_", stringify!($module)))]
        fn $module(store: &mut Store, c: &Constraint, scratch: &mut [u64]) -> Pruned<Status> {
            propagators::$module::propagate(store, c, scratch)
        }
    )*};
}
for_each_kind!(export_propagators);
