//! The course site's own table of marks: Canvas's gradebook, or Moodle's grading worksheet.

mod canvas;
mod columns;
pub mod gradebook;
mod moodle;
