//! The delay model. The cells' delays are those that nextpnr reports for an ECP5 of speed grade 6.

use serde::{Deserialize, Serialize};

/// From a clock edge to a flip-flop's output.
pub const LAUNCH_NS: f64 = 0.525;
pub const LUT_NS: f64 = 0.236;
/// Into a carry chain and out again.
pub const CARRY_NS: f64 = 0.8;
/// From one bit of a carry chain to the next.
pub const CARRY_BIT_NS: f64 = 0.0355;
/// From logic to the flip-flop beside it.
pub const CAPTURE_NS: f64 = 0.13;

/// The delay of a routed wire.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Routing {
    /// The delay with a fan-out of one.
    pub wire_ns: f64,
    /// The extra delay for each doubling of the fan-out.
    pub doubling_ns: f64,
}
