//! The engine as JavaScript sees it. Each function converts, delegates and returns.

mod cipher;
mod simulation;
