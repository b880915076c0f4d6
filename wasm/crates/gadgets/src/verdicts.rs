//! Every property of a gadget at once, each with a counterexample if it fails.

use crate::Missing;
use crate::completeness::Complete;
use crate::correctness::WrongResult;
use crate::gadget::Gadget;
use crate::histogram::Comparison;
use crate::logic::WireId;
use crate::probe::Model;
use crate::uniformity::Uneven;
use serde::Serialize;

/// The first wire that leaks in a model.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Leak {
    pub model: Model,
    pub wire: WireId,
    pub comparison: Comparison,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verdicts {
    pub case_count: usize,
    pub wrong_result: Option<WrongResult>,
    pub complete_function: Option<Complete>,
    /// A failure of uniformity in any one output.
    pub uneven: Option<Uneven>,
    /// A failure of uniformity in all the outputs taken together.
    pub jointly_uneven: Option<Uneven>,
    pub leaks: Vec<Leak>,
}

impl Gadget {
    pub fn verdicts(&self) -> Result<Verdicts, Missing> {
        let names: Vec<&str> = self.outputs.iter().map(|output| &*output.name).collect();
        let mut singly = names.iter().map(|&name| self.uneven_sharing(&[name]));
        let leaks = Model::ALL.into_iter().filter_map(|model| {
            let wire = *self.leaking_wires(model).first()?;
            Some(self.probe(wire, model, None).map(|comparison| Leak { model, wire, comparison }))
        });
        Ok(Verdicts {
            case_count: self.case_count(),
            wrong_result: self.wrong_result(),
            complete_function: self.complete_function(),
            uneven: singly.find_map(Result::transpose).transpose()?,
            jointly_uneven: self.uneven_sharing(&names)?,
            leaks: leaks.collect::<Result<_, _>>()?,
        })
    }
}
