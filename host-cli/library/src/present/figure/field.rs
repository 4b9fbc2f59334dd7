//! The figure of a field: every pair as a heat map, and the rule against a straight race.

use super::svg::{
    Axes, BLUE, Figure, GREY, INK, Label, Layout, NARROW, ORANGE, hex, percent_ticks, shade,
};
use crate::armageddon::Field;
use crate::say;

const WIDE: f64 = 760.0;
const MARGIN: f64 = 24.0;
/// A cell is no larger than this.
const LARGEST_CELL: f64 = 56.0;
/// From this size on, a cell has room for one number. With the second size it has room for two.
const CELL_WITH_NUMBERS: [f64; 2] = [19.0, 32.0];
/// A row this tall has room for a name.
const ROW_WITH_NAME: f64 = 13.0;
/// A longer name is cut short.
const LONGEST_NAME: usize = 14;
/// Of more runners than this, the heat map shows evenly spaced ones. That keeps the file small.
const MOST_DRAWN: usize = 80;
/// The second panel shows at most this many pairs, evenly spaced.
const MOST_DOTS: usize = 3000;

/// Draws every pair's chance, and under that what the rule changes.
pub fn field(field: &Field, layout: Layout) -> String {
    let width = if layout == Layout::Narrow {
        NARROW
    } else {
        WIDE
    };
    let (mut figure, top) =
        Figure::flowing(width, say!("figure-field"), say!("figure-field-subtitle"));
    let top = figure.legend(
        top + 4.0,
        &[
            (BLUE, say!("key-row-ahead")),
            (ORANGE, say!("key-row-behind")),
        ],
    );
    let bottom = heat_map(&mut figure, field, width, top + 30.0);
    rule_against_race(&mut figure, field, width, bottom + 20.0);
    figure.finish()
}

/// Returns where it ends.
fn heat_map(figure: &mut Figure, field: &Field, width: f64, top: f64) -> f64 {
    let shown: Vec<_> = (0..field.runners.len())
        .step_by(field.runners.len().div_ceil(MOST_DRAWN))
        .collect();
    let label = Label {
        size: 12.0,
        ..Label::RIGHT
    };
    let name = |&place: &usize| {
        let name = &field.runners[place].name;
        let cut = if name.chars().count() > LONGEST_NAME {
            "…"
        } else {
            ""
        };
        format!(
            "{}. {}{cut}",
            place + 1,
            name.chars().take(LONGEST_NAME).collect::<String>()
        )
    };
    let names: Vec<_> = shown.iter().map(name).collect();
    let left = MARGIN
        + 1.2
            * names
                .iter()
                .map(|name| label.width(name))
                .fold(0.0, f64::max);
    let cell = ((width - left - MARGIN) / shown.len() as f64).min(LARGEST_CELL);
    let edge = |index: usize| cell * index as f64;

    for (down, &row) in shown.iter().enumerate() {
        for (across, &column) in shown.iter().enumerate() {
            let x = left + edge(across);
            let y = top + edge(down);
            let advantage = 2.0 * field.win_chance[row][column] - 1.0;
            let fill = if row == column {
                "#ececec".into()
            } else {
                hex(shade(0.7 * advantage))
            };
            figure.rect((x, y), (x + cell, y + cell), &fill);
            let middle = x + cell / 2.0;
            let label = Label {
                size: 12.0,
                ..Label::MIDDLE
            };
            let [rule, race] = [&field.win_chance, &field.race_chance]
                .map(|table| Field::cell(table[row][column]));
            if row != column && cell >= CELL_WITH_NUMBERS[1] {
                figure.text(
                    (middle, y + cell / 2.0 - 6.0),
                    Label {
                        size: 14.0,
                        ..label
                    },
                    rule,
                );
                figure.text(
                    (middle, y + cell / 2.0 + 8.0),
                    Label {
                        size: 10.0,
                        ..label
                    },
                    format!("({race})"),
                );
            } else if row != column && cell >= CELL_WITH_NUMBERS[0] {
                figure.text((middle, y + cell / 2.0), label, rule);
            }
        }
    }
    for (index, name) in names
        .iter()
        .enumerate()
        .step_by((ROW_WITH_NAME / cell).ceil() as usize)
    {
        figure.text((left - 6.0, top + edge(index) + cell / 2.0), label, name);
    }
    let room = label.width(&field.runners.len().to_string()) + 5.0;
    for (index, place) in shown
        .iter()
        .enumerate()
        .step_by((room / cell).ceil() as usize)
    {
        figure.text(
            (left + edge(index) + cell / 2.0, top - 10.0),
            Label {
                size: 12.0,
                ..Label::MIDDLE
            },
            place + 1,
        );
    }
    let bottom = top + edge(shown.len()) + 8.0;
    match cell {
        _ if cell >= CELL_WITH_NUMBERS[1] => figure.paragraph(
            bottom,
            Label::LEFT.coloured(GREY),
            say!("key-race-in-brackets"),
        ),
        _ => figure.reach(bottom),
    }
}

fn rule_against_race(figure: &mut Figure, field: &Field, width: f64, top: f64) {
    let underdog = |(row, column): (usize, usize)| {
        let (row, column) = if field.race_chance[row][column] <= 0.5 {
            (row, column)
        } else {
            (column, row)
        };
        (
            field.race_chance[row][column],
            field.win_chance[row][column],
        )
    };
    let dots: Vec<_> = field
        .pairs()
        .step_by(field.pairs().count().div_ceil(MOST_DOTS))
        .map(underdog)
        .collect();
    let highest = dots.iter().map(|&(_, chance)| chance).fold(0.5, f64::max);
    let top = figure.paragraph(
        top,
        Label {
            size: 14.0,
            ..Label::LEFT
        },
        say!("panel-underdogs"),
    );
    let top = figure.paragraph(
        top,
        Label::LEFT.coloured(GREY),
        say!("panel-underdogs-subtitle"),
    );
    let axes = Axes {
        corner: (60.0, top + 34.0),
        size: (width - 88.0, 280.0),
        x: (0.0, 0.5),
        y: (0.0, highest + 0.02),
    };
    figure.dashed([axes.at(0.0, 0.0), axes.at(0.5, 0.5)], INK);
    let size = if dots.len() > 300 { 3.0 } else { 6.0 };
    for (race, rule) in dots {
        figure.pill(
            axes.at(race, rule),
            (size, size),
            if rule >= race { BLUE } else { ORANGE },
        );
    }
    axes.draw(
        figure,
        (say!("axis-in-race"), percent_ticks(axes.x)),
        (say!("axis-under-rule"), percent_ticks(axes.y)),
    );
}
