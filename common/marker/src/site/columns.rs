//! What the two sites' exports have in common.

/// Where a site's export keeps what we need.
pub struct Columns {
    /// A student's name, which may be in two parts.
    pub names: Vec<usize>,
    pub id: usize,
    pub grade: usize,
    pub maximum: Option<f64>,
    /// These are only the columns that the site needs back, so that we change no other assignment and no comment.
    pub uploaded: Vec<usize>,
}
