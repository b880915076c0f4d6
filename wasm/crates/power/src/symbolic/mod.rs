//! Simulation in which a wire holds a formula of the inputs that vary.

mod fanout;
mod graph;
mod unroller;
mod waves;

pub(crate) use graph::{Graph, Literal, Node, Operation};
pub(crate) use unroller::{Observer, Unroller};
