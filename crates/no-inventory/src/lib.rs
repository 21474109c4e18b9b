//! Takes the place of the `inventory` crate, and registers nothing.
//!
//! Bevy lists each of its types with `inventory`, so that reflection can find them. The game never reads
//! that list, but the list makes the compiler build and link every type's reflection, which is megabytes of
//! code. No feature of ours can turn it off, because several of Bevy's own crates turn it on.

use std::convert::Infallible;
use std::iter::Empty;
use std::marker::PhantomData;

/// Would declare a list.
#[macro_export]
macro_rules! collect {
    ($($ignored:tt)*) => {};
}

/// Would add to one.
#[macro_export]
macro_rules! submit {
    ($($ignored:tt)*) => {};
}

/// An enum, since callers name the list as a value with a type parameter: `iter::<T>`.
pub enum List<T> {
    /// The only value.
    Nothing,
    /// Makes use of the parameter.
    Never(Infallible, PhantomData<T>),
}

pub use List::Nothing as iter;

impl<T: 'static> IntoIterator for List<T> {
    type Item = &'static T;
    type IntoIter = Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::empty()
    }
}
