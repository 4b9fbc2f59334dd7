//! The Armageddon figures. In each, blue is the user and orange the rival.

mod advice;
mod equal_skill;
mod heat_map;
mod time_axis;
mod unit_square;
