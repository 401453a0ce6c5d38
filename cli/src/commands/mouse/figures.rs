//! The options that describe a robot for speed runs.

use anyhow::{Result, ensure};
use tryback::mouse::Motion;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Style {
    /// Straights, diagonals, and every turn except the small 90-degree turn
    Diagonal,
    /// Straights, small and large 90-degree turns, and 180-degree turns
    Orthogonal,
}

/// Declares an option for each parameter of a `Motion`, with its unit, the only style that uses it
/// if there is one, and its help.
macro_rules! figures {
    ($($field:ident: $unit:literal, $only:expr, $help:literal;)*) => {
        #[derive(clap::Args)]
        #[command(next_help_heading = "Speed runs")]
        pub struct Figures {
            /// Plan the run that takes the least time, for a robot that drives smooth turns
            #[arg(long, value_name = "STYLE", ignore_case = true)]
            motion: Option<Style>,
            $(
                #[arg(long, value_name = $unit, requires = "motion")]
                #[arg(help = format!("{} [default: {}]", $help, Motion::DIAGONAL.$field))]
                $field: Option<u16>,
            )*
        }

        impl Figures {
            /// The robot, if `--motion` asks for one.
            pub fn motion(&self) -> Result<Option<Motion>> {
                let Some(style) = self.motion else { return Ok(None) };
                let mut motion = Motion { diagonals: style == Style::Diagonal, ..Motion::DIAGONAL };
                $(if let Some(value) = self.$field {
                    ensure_used(stringify!($field), $only, style)?;
                    motion.$field = value;
                })*
                motion.check()?;
                Ok(Some(motion))
            }
        }
    };
}

figures! {
    cell_size: "MM", None, "The side of a cell; 180 in a classic maze";
    turn_speed: "MM/S", None, "The speed in every turn";
    acceleration: "MM/S2", None, "The acceleration along the grid";
    top_speed: "MM/S", None, "The top speed along the grid";
    diagonal_acceleration: "MM/S2", Some(Style::Diagonal), "The acceleration on a diagonal";
    diagonal_top_speed: "MM/S", Some(Style::Diagonal), "The top speed on a diagonal";
    turn_45: "MS", Some(Style::Diagonal), "The time of a 45-degree turn";
    turn_90: "MS", None, "The time of a large 90-degree turn";
    turn_135: "MS", Some(Style::Diagonal), "The time of a 135-degree turn";
    turn_180: "MS", None, "The time of a 180-degree turn";
    turn_v90: "MS", Some(Style::Diagonal), "The time of a turn from one diagonal to another";
    turn_small_90: "MS", Some(Style::Orthogonal), "The time of a 90-degree turn within one cell";
    spin: "MS", None, "The time to turn on the spot at the start";
}

fn ensure_used(field: &str, only: Option<Style>, style: Style) -> Result<()> {
    let other = if style == Style::Diagonal { "orthogonal" } else { "diagonal" };
    let option = field.replace('_', "-");
    ensure!(only.is_none_or(|only| only == style), "--{option} applies only to --motion {other}");
    Ok(())
}
