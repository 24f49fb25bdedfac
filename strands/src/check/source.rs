//! What the compiler says of a program's nodes.

use anyhow::Result;
use checker::Survey;

/// The ways to name the assignment's struct.
const TYPE_NAMES: [&str; 2] = ["struct dllnode", "dllnode"];

/// The assignment's struct, in a program that has it.
pub struct NodeType {
    /// A file that knows its members. One file may keep those to itself.
    pub owner: String,
    /// C for its size, and for where its `ch`, `prev` and `next` are.
    pub layout: String,
}

impl NodeType {
    pub fn of(survey: &Survey) -> Result<Option<Self>> {
        let trials = TYPE_NAMES.map(|name| format!("size_t checker__sizes[] = {};", layout(name)));
        for unit in &survey.units {
            if let Some(fit) = survey.first_fit(unit, &trials)? {
                return Ok(Some(Self {
                    owner: unit.name.clone(),
                    layout: layout(TYPE_NAMES[fit]),
                }));
            }
        }
        Ok(None)
    }
}

fn layout(node: &str) -> String {
    let offsets =
        ["ch", "prev", "next"].map(|member| format!("__builtin_offsetof({node}, {member})"));
    format!("{{sizeof({node}), {}}}", offsets.join(", "))
}

/// What the assignment demands, if the code lacks it.
pub fn unmet_demand(survey: &Survey, node: Option<&NodeType>) -> Option<&'static str> {
    if !survey.sources[0].is_c() {
        Some("the assignment demands C, and this program is not in C")
    } else if node.is_none() {
        Some(
            "the assignment demands a struct dllnode with ch, prev and next, and we could not see one",
        )
    } else {
        None
    }
}
