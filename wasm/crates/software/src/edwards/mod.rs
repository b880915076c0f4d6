//! Multiples of Edwards25519's base point, and what their operation counts leak.

mod campaign;
mod curve;
mod multiply;

pub use campaign::{Campaign, Observable, Spread, Test, TimingReport};
pub use multiply::{Algorithm, Method, Multiplication, Step, Work, multiply};
