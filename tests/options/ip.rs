use crate::cross::{Oracle, cross};
use std::net::Ipv4Addr;
use tryback::{ip::Digits, solver::Wanted};

fn is_address(text: &[u8]) -> bool {
    str::from_utf8(text).unwrap().parse::<Ipv4Addr>().is_ok()
}

impl Oracle<u8> for Digits<'_> {
    /// Each bit of a number says whether a dot follows a digit.
    fn costs(&self) -> Vec<i64> {
        let dotted = |dots: u32| {
            let piece =
                |(i, &digit)| if dots >> i & 1 == 1 { vec![digit, b'.'] } else { vec![digit] };
            Vec::from_iter(self.0.iter().enumerate().flat_map(piece))
        };
        let ways = (0..1 << self.0.len()).filter(|dots: &u32| dots.count_ones() == 3);
        ways.filter(|&dots| is_address(&dotted(dots))).map(|_| 0).collect()
    }

    fn check(&self, address: &mut [u8], _: Wanted) -> i64 {
        assert!(is_address(address) && address.iter().filter(|&&byte| byte != b'.').eq(self.0));
        0
    }
}

#[test]
fn addresses() {
    for (round, digits) in
        (0..).zip(["25525511135", "11111111", "101023", "0000", "123", "99999999999"])
    {
        let digits = Digits(digits.as_bytes());
        cross(&digits, &digits, round);
    }
}
