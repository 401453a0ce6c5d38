//! What can be known of one side of a cell.

/// What a sensor, or the map, says of one side of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8)]
pub enum Reading {
    /// The sensor cannot tell, or the map does not know.
    #[default]
    Unsure,
    /// There is a passage.
    Open,
    /// There is a wall.
    Wall,
}

/// Which sides a route may cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Through {
    /// Those that are known to be open.
    Known,
    /// All that are not known to be walls.
    Possible,
}

/// A side as the map stores it. The codes are chosen so that each [`Through`] is tested with one
/// mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Side {
    Wall = 0b00,
    Unknown = 0b01,
    Open = 0b10,
    /// Open whatever the sensors say, because the robot has driven through it.
    Driven = 0b11,
}

impl Side {
    /// The side whose code is in the lowest two bits.
    #[inline(always)]
    pub(super) const fn from_bits(bits: u8) -> Self {
        match bits & 0b11 {
            0b00 => Self::Wall,
            0b01 => Self::Unknown,
            0b10 => Self::Open,
            _ => Self::Driven,
        }
    }

    #[inline(always)]
    pub(super) const fn reading(self) -> Reading {
        match self {
            Self::Wall => Reading::Wall,
            Self::Unknown => Reading::Unsure,
            Self::Open | Self::Driven => Reading::Open,
        }
    }
}

impl From<Reading> for Side {
    #[inline(always)]
    fn from(reading: Reading) -> Self {
        // A `match` becomes a table, which on AVR shares its section of RAM with every C string.
        if reading == Reading::Wall { Self::Wall } else { Self::from_bits(reading as u8 + 1) }
    }
}

impl Through {
    /// A route may cross a side whose code has any of these bits.
    #[inline(always)]
    pub(super) const fn mask(self) -> u8 {
        match self {
            Self::Known => Side::Open as u8,
            Self::Possible => Side::Open as u8 | Side::Unknown as u8,
        }
    }
}
