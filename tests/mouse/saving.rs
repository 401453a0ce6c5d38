//! The saved map.

use crate::world::World;
use tryback::mouse::{Heading::*, Reading::*, *};
use tryback::{ErrorKind, Random};

/// The example in docs/mouse.md.
const VERSION_2: [u8; 13] =
    [0x54, 0x4d, 0x02, 0x03, 0x02, 0x01, 0x2b, 0xe8, 0xa2, 0x4b, 0x96, 0x3f, 0x32];
/// The same map, as release 0.1.0 wrote it. Every release must read this.
const VERSION_1: [u8; 13] =
    [0x54, 0x4d, 0x01, 0x03, 0x02, 0x01, 0x29, 0x68, 0xa2, 0xf3, 0xc0, 0xd0, 0x3b];

fn saved<I: Index, const N: usize>(mouse: &Mouse<I, N>) -> Vec<u8> {
    mouse.save(&mut [0xff; 600]).unwrap().to_vec()
}

fn sample() -> Mouse16 {
    let mut mouse = Mouse16::with_size(3, 2).unwrap();
    mouse.sense(Pose::new(0, 0, North), [Wall, Open, Wall]).unwrap();
    mouse.sense(Pose::new(0, 1, East), [Wall, Open, Open]).unwrap();
    mouse.sense(Pose::new(1, 1, East), [Wall, Unsure, Wall]).unwrap();
    assert_eq!(mouse.explore(Pose::new(1, 1, East)), Ok(Some(Advice::Proven { moves: 2 })));
    mouse
}

#[test]
fn version_2_is_written_and_both_versions_are_read() {
    assert_eq!(saved(&sample()), VERSION_2);
    for bytes in [VERSION_1, VERSION_2] {
        let mut mouse = Mouse32::with_size(3, 2).unwrap();
        mouse.load(&bytes).unwrap();
        assert!(
            mouse.map().places().all(|cell| mouse.map().walls(cell) == sample().map().walls(cell))
        );
        assert_eq!(mouse.explore(Pose::new(0, 0, North)), Ok(Some(Advice::Proven { moves: 2 })));
    }
}

/// Release 0.1.0 explored a 16 by 16 maze, saved its map, and listed the north and east side of each
/// cell, row by row from the south.
#[test]
fn a_map_from_release_0_1_0_loads_whole() {
    let mut mouse = Mouse16::new();
    mouse.load(include_bytes!("fixtures/version-1.bin")).unwrap();
    let symbol = |place, heading| match mouse.map().side(Pose { place, heading }) {
        Unsure => '?',
        Open => '.',
        Wall => '#',
    };
    let cells = mouse.map().places().map(|at| format!("{}{}", symbol(at, North), symbol(at, East)));
    assert!(cells.eq(include_str!("fixtures/version-1.txt").split_whitespace()));
    assert_eq!(mouse.explore(Pose::new(0, 0, North)), Ok(Some(Advice::Proven { moves: 34 })));
}

#[test]
fn a_reset_before_each_move_changes_nothing() {
    let mut random = Random::new(8);
    for _ in 0..6 {
        let world = World::any(16, &mut random);
        if world.shortest(world.start, &world.goal).is_none() {
            continue;
        }
        let ask = |mouse: &mut Mouse16, pose| {
            let (mut after_reset, bytes): (Mouse16, _) = (world.mouse(), saved(mouse));
            assert_eq!(bytes.len(), saved_len(world.width, world.height));
            after_reset.load(&[bytes, vec![0xff; 5]].concat()).unwrap();
            let advice = mouse.explore(pose);
            assert_eq!(after_reset.explore(pose), advice);
            advice.unwrap()
        };
        let mut pose = Pose { place: world.start, heading: North };
        world.drive(&mut world.mouse(), &mut pose, |_, reading| reading, ask);
    }
}

#[test]
fn any_damage_is_refused_and_changes_nothing() {
    let mut mouse = Mouse16::with_size(3, 2).unwrap();
    let before = saved(&mouse);
    for bit in 0..8 * VERSION_1.len() {
        let mut bytes = VERSION_1;
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(mouse.load(&bytes).is_err() && mouse.load(&VERSION_1[..bit / 8]).is_err());
    }
    assert_eq!(saved(&mouse), before);
}

#[test]
fn each_refusal_names_its_cause() {
    let changed = |at: usize, byte| {
        let mut body = VERSION_1[..9].to_vec();
        body[at] = byte;
        let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&body);
        [body, sum.to_le_bytes().to_vec()].concat()
    };
    for (bytes, cause) in [
        (vec![0xff; 138], "not a saved map"),
        (VERSION_1[..12].to_vec(), "cut short"),
        ([&VERSION_1[..12], &[0]].concat(), "checksum"),
        (changed(2, 3), "of version 3"),
        (changed(5, 2), "no meaning"),
        (changed(7, 0x30), "no meaning"),
        (saved(&Mouse16::new()), "the saved map is 16 by 16, but the maze is 3 by 2"),
    ] {
        let error = sample().load(&bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(sample().save(&mut [0; 12]), Err(ErrorKind::ShortOutput));
}
