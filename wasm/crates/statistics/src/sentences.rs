//! Verdicts in words. The first sentence of each is short enough for a heading.

use crate::evidence::{Evidence, Point, Run};
use crate::significance::THRESHOLD;
use crate::text::{agree, count, grouped};
use crate::verdict::{Circumstances, Leak, Reason, SMALL_CLASS, detection_score};
use crate::welch::Order;

const REPEAT: &str = "Repeat with fresh traces to see whether the same samples cross.";
const UNRELIABLE: &str = "t overstates the evidence when a class is small or the values are skewed";

pub fn number_text(t: f64) -> String {
    match t {
        f64::INFINITY => "∞".into(),
        f64::NEG_INFINITY => "-∞".into(),
        _ if t.is_nan() => "undefined".into(),
        _ => format!("{t:.1}"),
    }
}

fn halves(point: &Point) -> String {
    format!(
        "{} and {} in the two halves",
        number_text(point.halves[0]),
        number_text(point.halves[1])
    )
}

fn place(point: &Point) -> String {
    format!("t = {} at sample {}", number_text(point.t), point.sample)
}

/// What to check when a half shows more leakage than all the traces together.
fn halves_advice(point: &Point) -> &'static str {
    let [early, late] = point.halves;
    let (weaker, stronger) = (early.abs().min(late.abs()), early.abs().max(late.abs()));
    if weaker < stronger / 2.0 || early.is_nan() || late.is_nan() {
        "One half shows it far more: check whether the set-up or the classes changed part-way."
    } else if early.signum() != late.signum() {
        "The halves have opposite signs: check whether the classes were exchanged part-way."
    } else {
        "The halves agree, and a change between them can hide that from the test of all traces."
    }
}

pub struct Verdicts<'a> {
    pub evidence: &'a Evidence,
    pub circumstances: &'a Circumstances<'a>,
}

impl Verdicts<'_> {
    fn order(&self) -> &'static str {
        match self.evidence.order {
            Order::First => "first-order",
            Order::Second => "second-order",
            Order::Third => "third-order",
        }
    }

    fn traces(&self) -> String {
        count(self.circumstances.class_counts.iter().sum(), "trace")
    }

    fn crossed(&self, point: &Point) -> String {
        let samples = count(self.evidence.crossings.len() as u64, "sample");
        format!("±{THRESHOLD} is crossed at {samples} ({})", place(point))
    }

    pub fn undefined(&self) -> String {
        format!("No {} test is possible: t is undefined at every sample.", self.order())
    }

    pub fn detected(&self, leak: &Leak) -> String {
        let (order, traces) = (self.order(), self.traces());
        match leak {
            Leak::Overall { strongest, samples } => {
                let place = match *samples {
                    1 => format!("sample {}", strongest.sample),
                    many => format!(
                        "{}, most strongly at sample {}",
                        count(many, "sample"),
                        strongest.sample
                    ),
                };
                let others = match self.evidence.crossings.len() as u64 - samples {
                    0 => String::new(),
                    others => format!(
                        " ±{THRESHOLD} is also crossed at {}, as chance may do in this test.",
                        count(others, "other sample")
                    ),
                };
                format!(
                    "Leakage detected at {place} ({order} t = {}, {traces}). {}{others}",
                    number_text(strongest.t),
                    self.support(strongest)
                )
            }
            Leak::InHalves(point) => format!(
                "Leakage detected at sample {} ({order} t = {}, {traces}). Over all the traces, t is {} \
                 there. {}",
                point.sample,
                halves(point),
                number_text(point.t),
                if point.is_confirmed() {
                    self.support(point)
                } else {
                    halves_advice(point).into()
                }
            ),
        }
    }

    fn support(&self, named: &Point) -> String {
        // Skew can carry another sample beyond the threshold in both halves, which is no support.
        let supports =
            |best: &Point| named.is_confirmed() || best.score > detection_score(self.evidence);
        let Some(best) = self.evidence.best_confirmed.filter(supports) else {
            let [early, late] = named.halves;
            let corrected = self.circumstances.corrected_threshold;
            return if early.abs().min(late.abs()) > THRESHOLD {
                halves_advice(named).into()
            } else if named.t.abs() > corrected {
                "It is not confirmed in both halves: repeat with more traces.".into()
            } else {
                format!(
                    "It is below the corrected threshold of ±{corrected:.2} and not confirmed in both \
                     halves: repeat with more traces."
                )
            };
        };
        let confirmed = self.evidence.confirmed.len() as u64;
        let verb = agree(confirmed, "sample is", "samples are");
        if named.is_confirmed() {
            return format!("{} {verb} confirmed in both halves.", grouped(confirmed));
        }
        format!(
            "{} other {verb} confirmed in both halves: at sample {}, t is {} and {}.",
            grouped(confirmed),
            best.sample,
            number_text(best.halves[0]),
            number_text(best.halves[1])
        )
    }

    pub fn inconclusive(&self, reason: &Reason) -> String {
        let why = match reason {
            Reason::Drift(point) => format!(
                "The classes differ ({}), but they are not interleaved, and the signal drifts enough \
                 within each to explain that. Capture again with the classes in random order.",
                place(point)
            ),
            Reason::Confirmed(point) => format!(
                "At sample {}, t is {}, which would usually count as leakage. But {UNRELIABLE}, and \
                 here chance can explain it. Repeat with more traces, in classes of equal size.",
                point.sample,
                halves(point)
            ),
            Reason::Spread(point, ratio) => format!(
                "At sample {}, the {} class has {} times the standard deviation of the other, which \
                 chance rarely gives. t is only {} there, because it cannot grow much with so few \
                 traces in that class. Capture more of them.",
                point.sample,
                if point.t > 0.0 { "fixed" } else { "random" },
                number_text(*ratio),
                number_text(point.t)
            ),
            Reason::LongRun(Run { first, length }) => format!(
                "±{THRESHOLD} is crossed at {} in a row, from sample {first}. None is high enough to \
                 count as leakage alone, but chance rarely gives such a run. {REPEAT}",
                count(*length as u64, "sample")
            ),
            Reason::Crossings(point) => format!(
                "{}. That is too little to count as leakage in this test, but more than chance \
                 usually gives. {REPEAT}",
                self.crossed(point)
            ),
            Reason::Halves(point) => format!(
                "At sample {}, t is {}, which is more than chance usually gives. {}",
                point.sample,
                halves(point),
                halves_advice(point)
            ),
            Reason::Doubt(doubt) => format!("A fault in the capture could hide a leak. {doubt}"),
            Reason::NotFinite => format!(
                "{} could not be tested, because of NaN, infinity or values too large, and a leak \
                 there would not show. Leave out the faulty traces or samples.",
                count(self.evidence.not_finite, "sample")
            ),
            Reason::SmallClass => format!(
                "With fewer than {SMALL_CLASS} traces in a class, only gross leakage can show. \
                 Capture more traces."
            ),
        };
        format!("The {} test is inconclusive with {}. {why}", self.order(), self.traces())
    }

    pub fn not_detected(&self) -> String {
        let Evidence { peak, tested, untested, .. } = *self.evidence;
        let mut verdict = format!("No {} leakage detected with {}.", self.order(), self.traces());
        if let Some(peak) = peak.filter(|peak| peak.t.abs() > THRESHOLD) {
            let overstated = peak.t.abs() - peak.score > 0.5;
            verdict += &format!(
                " {}, which chance can explain in a test of {}{}. {REPEAT}",
                self.crossed(&peak),
                count(tested, "sample"),
                if overstated { format!(": {UNRELIABLE}") } else { String::new() }
            );
        }
        if untested > 0 {
            verdict += &format!(
                " {} could not be tested, for lack of variation.",
                count(untested, "sample")
            );
        }
        verdict
    }
}
