//! SVG figures: a few shapes, and axes to place them on.

use std::fmt::{Arguments, Display, Write};

use quick_xml::escape::escape;

use crate::Message;
use crate::message::plain;
use crate::present::Language;

pub const INK: &str = "#222";
pub const GREY: &str = "#6b6b6b";
pub const BLUE: &str = "#2166ac";
pub const ORANGE: &str = "#d6600d";
pub const PALE_BLUE: &str = "#c3dcf0";
pub const PALE_ORANGE: &str = "#fbd9bd";

pub type Point = (f64, f64);

/// White at 0 and blue at 1; orange at -1.
pub fn shade(strength: f64) -> [u8; 3] {
    let full = if strength < 0.0 {
        [214.0, 96.0, 13.0]
    } else {
        [33.0, 102.0, 172.0]
    };
    full.map(|channel| (255.0 + (channel - 255.0) * strength.abs().min(1.0)) as u8)
}

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// How a text is set.
#[derive(Clone, Copy)]
pub struct Label {
    pub size: f64,
    pub anchor: &'static str,
    pub colour: &'static str,
}

impl Label {
    pub const LEFT: Self = Self {
        size: 13.0,
        anchor: "start",
        colour: INK,
    };
    pub const MIDDLE: Self = Self {
        anchor: "middle",
        ..Self::LEFT
    };
    pub const RIGHT: Self = Self {
        anchor: "end",
        ..Self::LEFT
    };

    pub const fn coloured(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }

    /// A Latin letter is taken as a little wider than Helvetica's are on average.
    pub fn width(self, text: &str) -> f64 {
        self.size
            * text
                .chars()
                .map(|letter| if is_square(letter) { 1.0 } else { 0.52 })
                .sum::<f64>()
    }

    /// The same, but smaller if `text` would otherwise be wider than `room`.
    pub fn fitting(self, text: &str, room: f64) -> Self {
        if self.width(text) <= room {
            return self;
        }
        let size = (10.0 * self.size * room / self.width(text)).floor() / 10.0;
        Self {
            size: size.max(SMALLEST_TEXT),
            ..self
        }
    }
}

/// Whether a letter fills a square, as those of Japanese, Chinese and Korean do.
fn is_square(letter: char) -> bool {
    letter >= '\u{2e80}'
}

/// The stretches between which a line may break: at a space, or beside a square letter.
fn unbreakable(text: &str) -> impl Iterator<Item = &str> {
    // Japanese starts no line with the first of these, and ends none with the second.
    const CLOSING: &str = "、。，．・：；？！）」』】ーっゃゅょァィゥェォッャュョ%)";
    const OPENING: &str = "（「『【(";
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut pairs = rest.chars().zip(rest.char_indices().skip(1));
        let may_break = |&(before, (_, after)): &(char, (usize, char))| {
            let is_bound = OPENING.contains(before) || CLOSING.contains(after);
            before == ' ' || ((is_square(before) || is_square(after)) && !is_bound)
        };
        let end = pairs.find(may_break).map_or(rest.len(), |(_, (at, _))| at);
        let stretch;
        (stretch, rest) = rest.split_at(end);
        Some(stretch).filter(|stretch| !stretch.is_empty())
    })
}

/// How much room a figure has. Text is the same size in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// It suits a desktop or a document.
    Wide,
    /// It suits a phone.
    Narrow,
}

const SMALLEST_TEXT: f64 = 8.0;
pub const TITLE: Label = Label {
    size: 18.0,
    ..Label::LEFT
};
const MARGIN: f64 = 24.0;
/// The width of a figure in the narrow layout.
pub const NARROW: f64 = 380.0;

pub struct Figure {
    title: String,
    size: Point,
    body: String,
}

impl Figure {
    /// Starts a figure with a heading of two lines, which ends at 64.
    pub fn new(width: f64, height: f64, title: Message, subtitle: Message) -> Self {
        let mut figure = Self {
            title: title.to_string(),
            size: (width, height),
            body: String::new(),
        };
        figure.text((MARGIN, 28.0), TITLE, title);
        figure.text((MARGIN, 52.0), Label::LEFT.coloured(GREY), subtitle);
        figure
    }

    /// Starts a figure with a heading that wraps, and returns where that ends. It grows as it is drawn
    /// on by [`paragraph`](Self::paragraph), [`legend`](Self::legend) and [`Axes::draw`].
    pub fn flowing(width: f64, title: Message, subtitle: Message) -> (Self, f64) {
        let mut figure = Self {
            title: title.to_string(),
            size: (width, 0.0),
            body: String::new(),
        };
        let below_title = figure.paragraph(16.0, TITLE, title);
        let below = figure.paragraph(below_title, Label::LEFT.coloured(GREY), subtitle);
        (figure, below)
    }

    /// Sets wrapped text from `top` down, and returns where it ends.
    pub fn paragraph(&mut self, mut top: f64, label: Label, text: Message) -> f64 {
        let mut lines: Vec<String> = Vec::new();
        for stretch in unbreakable(&text.to_string()) {
            let room = self.size.0 - 2.0 * MARGIN - label.width(stretch.trim_end());
            match lines
                .last_mut()
                .filter(|line| label.width(line.trim_end()) < room)
            {
                Some(line) => *line += stretch,
                None => lines.push(stretch.into()),
            }
        }
        for line in lines {
            self.text((MARGIN, top + 0.7 * label.size), label, line.trim_end());
            top += 1.4 * label.size;
        }
        self.reach(top)
    }

    /// Sets swatches and their meanings in rows from `top` down, and returns where they end.
    pub fn legend(&mut self, mut top: f64, keys: &[(&str, Message)]) -> f64 {
        let mut left = MARGIN;
        for (colour, meaning) in keys {
            let width = 18.0 + Label::LEFT.width(&meaning.to_string());
            if left > MARGIN && left + width > self.size.0 - MARGIN {
                (left, top) = (MARGIN, top + 20.0);
            }
            self.key((left, top + 10.0), colour, meaning);
            left += width + 24.0;
        }
        self.reach(top + 20.0)
    }

    /// Makes it `width` wide. What is drawn so far is its heading, which the page keeps in sight.
    pub fn widen(&mut self, width: f64) {
        self.body = format!("<g class=\"heading\">\n{}</g>\n", self.body);
        self.size.0 = width;
    }

    /// Makes the figure tall enough for something that ends at `bottom`.
    pub fn reach(&mut self, bottom: f64) -> f64 {
        self.size.1 = self.size.1.max(bottom + 10.0);
        bottom
    }

    fn add(&mut self, element: Arguments) {
        writeln!(self.body, "{element}").expect("a string takes any text");
    }

    /// The text is centred on `y`. It is set smaller if it would run over the figure's edge.
    pub fn text(&mut self, (x, y): Point, label: Label, text: impl Display) {
        let room = match label.anchor {
            "start" => self.size.0 - x,
            "end" => x,
            _ => 2.0 * x.min(self.size.0 - x),
        };
        let text = plain(&text.to_string());
        let Label {
            size,
            anchor,
            colour,
        } = label.fitting(&text, room);
        let text = escape(text);
        let y = y + 0.35 * size;
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#
        ));
    }

    /// Fills the rectangle between two opposite corners.
    pub fn rect(&mut self, a: Point, b: Point, fill: &str) {
        let left = a.0.min(b.0);
        let right = a.0.max(b.0);
        let top = a.1.min(b.1);
        let bottom = a.1.max(b.1);
        self.add(format_args!(
            r#"<path d="M{left:.1} {top:.1}H{right:.1}V{bottom:.1}H{left:.1}z" fill="{fill}" shape-rendering="crispEdges"/>"#
        ));
    }

    pub fn pill(&mut self, (x, y): Point, (width, height): Point, fill: &str) {
        let (x, y, radius) = (x - width / 2.0, y - height / 2.0, height / 2.0);
        self.add(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" fill="{fill}"/>"#
        ));
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, colour: &str, width: f64) {
        let points = spelled(points);
        self.add(format_args!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"/>"#
        ));
    }

    pub fn dashed(&mut self, points: impl IntoIterator<Item = Point>, colour: &str) {
        let points = spelled(points);
        self.add(format_args!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="1.5" stroke-dasharray="5 4"/>"#
        ));
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = Point>, fill: &str) {
        self.add(format_args!(
            r#"<polygon points="{}" fill="{fill}"/>"#,
            spelled(points)
        ));
    }

    /// A swatch and its meaning.
    pub fn key(&mut self, (x, y): Point, colour: &str, meaning: impl Display) {
        self.rect((x, y - 6.0), (x + 12.0, y + 6.0), colour);
        self.text((x + 18.0, y), Label::LEFT, meaning);
    }

    pub fn finish(self) -> String {
        let ((width, height), title) = (self.size, escape(plain(&self.title)));
        // Without the language, a viewer may draw the kanji in their Chinese forms.
        let (fonts, language) = match Language::spoken() {
            Language::English => ("", ""),
            Language::Japanese => (
                "Hiragino Sans, Yu Gothic, Meiryo, Noto Sans CJK JP, ",
                r#" xml:lang="ja""#,
            ),
        };
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" font-family="Helvetica, Arial, {fonts}sans-serif"{language}>
<title>{title}</title>
<rect width="100%" height="100%" fill="#fff"/>
{}</svg>
"##,
            self.body
        )
    }
}

fn spelled(points: impl IntoIterator<Item = Point>) -> String {
    let mut points: Vec<_> = points
        .into_iter()
        .map(|(x, y)| format!("{x:.1},{y:.1}"))
        .collect();
    points.dedup();
    points.join(" ")
}

/// A panel of a figure, and the ranges of values that it shows.
#[derive(Clone, Copy)]
pub struct Axes {
    pub corner: Point,
    pub size: Point,
    pub x: (f64, f64),
    pub y: (f64, f64),
}

/// Values on an axis, with their labels.
pub type Ticks = Vec<(f64, String)>;

impl Axes {
    pub fn at(&self, x: f64, y: f64) -> Point {
        let share = |value: f64, (from, to): (f64, f64)| (value - from) / (to - from);
        (
            self.corner.0 + self.size.0 * share(x, self.x),
            self.corner.1 + self.size.1 * (1.0 - share(y, self.y)),
        )
    }

    pub fn draw(
        &self,
        figure: &mut Figure,
        (x_name, x_ticks): (impl Display, Ticks),
        (y_name, y_ticks): (impl Display, Ticks),
    ) {
        let (left, top) = self.corner;
        let (right, bottom) = self.at(self.x.1, self.y.0);
        figure.line([(left, top), (left, bottom), (right, bottom)], GREY, 1.0);
        for (value, label) in x_ticks {
            let x = self.at(value, self.y.0).0;
            figure.line([(x, bottom), (x, bottom + 4.0)], GREY, 1.0);
            figure.text((x, bottom + 15.0), Label::MIDDLE.coloured(GREY), label);
        }
        for (value, label) in y_ticks {
            let y = self.at(self.x.0, value).1;
            figure.line([(left - 4.0, y), (left, y)], GREY, 1.0);
            figure.text((left - 8.0, y), Label::RIGHT.coloured(GREY), label);
        }
        figure.text(((left + right) / 2.0, bottom + 37.0), Label::MIDDLE, x_name);
        figure.text((left, top - 15.0), Label::LEFT, y_name);
        figure.reach(bottom + 44.0);
    }
}

/// The multiples of `step` in a range.
pub fn ticks_every(step: f64, (from, to): (f64, f64), label: impl Fn(f64) -> String) -> Ticks {
    let multiples = (from / step - 1e-9).ceil() as i64..=(to / step + 1e-9).floor() as i64;
    multiples
        .map(|multiple| multiple as f64 * step)
        .map(|value| (value, label(value)))
        .collect()
}

/// The least of 1, 2 or 5 times a power of ten that cuts a range into at most seven parts.
pub fn round_step((from, to): (f64, f64)) -> f64 {
    let least = (to - from) / 7.0;
    let power = 10_f64.powf(least.log10().floor());
    power
        * [1.0, 2.0, 5.0]
            .into_iter()
            .find(|factor| power * factor >= least)
            .unwrap_or(10.0)
}

pub fn percent_ticks(range: (f64, f64)) -> Ticks {
    ticks_every(round_step(range).max(0.01), range, |value| {
        format!("{:.0}%", 100.0 * value)
    })
}

/// The range of a chance.
pub const UNIT: (f64, f64) = (0.0, 1.0);

pub fn unit_ticks() -> Ticks {
    ticks_every(0.2, UNIT, |value| format!("{value:.1}"))
}
