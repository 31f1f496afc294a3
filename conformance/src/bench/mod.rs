//! `hipblas bench`: [`rows`] says what to time, [`timing`] times it, and [`report`] judges it.

mod cost;
mod random;
pub mod report;
pub mod rows;
mod table_file;
pub mod timing;
