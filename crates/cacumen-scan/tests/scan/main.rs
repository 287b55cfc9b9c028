//! Scans of our own pictures, and of the corpus where it is at hand.

mod camera;
mod corpus;
mod pages;
mod reading;
mod refusals;
