//! `tryback maze`, and its reader.

mod common;

use common::{corpus, piped, tryback};
use serde_json::json;
use tryback::maze::{Query, Shortest, Tiles};
use tryback::{Cell, prelude::*};
use tryback_cli::readers::maze::{MazeFile, read};

const TEXTBOOK: &str = "1,0,0,0\n1,1,1,1\n0,0,1,0\n0,1,1,1\n";
const WALLS: &str = "\
+---+---+---+
| G         |
+---+---+   +
| S         |
+---+---+---+
";

#[track_caller]
fn maze(text: impl AsRef<[u8]>) -> MazeFile {
    read(text.as_ref()).unwrap()
}

fn fewest_moves(maze: &MazeFile, start: Cell, goals: &[Cell]) -> i64 {
    let grid = maze.grid();
    let mut map = vec![0; Tiles::words(grid.rows(), grid.cols(), grid.layout())];
    let mut space = vec![0; Shortest::words(grid.rows(), grid.cols())];
    let query = Query { start, goals, right_down: false };
    let mut search = Shortest::new(Tiles::new(grid, &mut map).unwrap(), query, &mut space).unwrap();
    search.next_solution().unwrap();
    search.path().map_or(-1, |path| path.count() as i64 - 1)
}

#[test]
fn a_path_in_each_form() {
    let answer = |args| piped(args, TEXTBOOK).answer();
    assert_eq!(answer("maze"), "moves: 6\nS###\n***.\n##*#\n#.*G\n");
    assert_eq!(answer("maze - --any --matrix"), "1 0 0 0\n1 1 1 0\n0 0 1 0\n0 0 1 1\n");
    assert_eq!(answer("maze --right-down --path"), "0,0 1,0 1,1 1,2 2,2 3,2 3,3\n");
    let nearest = piped("maze --from 1,3 --to 3,1 --to 1,1 --json", TEXTBOOK).json();
    assert_eq!(nearest, [json!({"path": [[1, 3], [1, 2], [1, 1]], "moves": 2})]);
    let drawn =
        "moves: 5\n+---+---+---+\n| G * * * * |\n+---+---+ * +\n| S * * * * |\n+---+---+---+\n";
    assert_eq!(piped("maze", WALLS).answer(), drawn);
    assert_eq!(piped("maze", drawn).answer(), drawn);
    assert_eq!(piped("maze", answer("maze")).answer(), answer("maze"));
}

#[test]
fn only_a_plain_row_is_read_in_bulk() {
    let good = ["101", "1,0,1", "1 0 1", "1\t0\t1", "1, 0, 1"];
    for row in good.into_iter().chain(["121", "1,0;1", "1-0-1", "1,0,2", "10101", "1,0", "1, 0,11"])
    {
        let cells =
            read(format!("1,1,1\n{row}").as_bytes()).ok().map(|it| it.grid().cells().to_vec());
        let is_good = good.contains(&row);
        assert_eq!(cells, is_good.then(|| vec![1, 1, 1, 1, 0, 1]), "{row}");
    }
}

#[test]
fn no_path_is_not_bad_input() {
    piped("maze", "01\n11").ends(1, "the start (0,0) is blocked");
    piped("maze --any", "11\n10").ends(1, "the goal (1,1) is blocked");
    piped("maze --right-down", WALLS).ends(1, "no solution");
    assert_eq!(piped("maze --count", "10\n01").answer(), "0\n");
    piped("maze --to 4,0", TEXTBOOK).ends(2, "(4,0) is outside a maze of 4 by 4");
    piped("maze", r#"{"maze":[[1]],"start":[1,0]}"#).ends(2, "column 23: (1,0) is outside");
    piped("maze", r#"{"maze":[[1]],"goal":[[0,1]]}"#).ends(2, "column 22: (0,1) is outside");
}

#[test]
fn lists_and_counts() {
    let open = |side: usize| ("1".repeat(side) + "\n").repeat(side);
    let count = |args: &str, side| piped(&format!("maze --count {args}"), open(side));
    let number = |args: &str, side| count(args, side).answer().trim().parse::<u64>().unwrap();
    assert_eq!(number("", 5), 8512);
    assert_eq!((0..3).map(|i| number(&format!("--shard {i}/3"), 5)).sum::<u64>(), 8512);
    assert_eq!(number("--right-down", 21), 137_846_528_820);
    let shares = (0..3).map(|i| number(&format!("--right-down --shard {i}/3"), 21));
    assert_eq!(shares.sum::<u64>(), 137_846_528_820);
    assert_eq!(number("--right-down --limit 99", 50), 99);
    count("--right-down", 50).ends(2, "too many paths");
    count("--timeout 0.05", 12).ends(3, "stopped early");
    assert_eq!(piped("maze --all --seed 4 --json", open(3)).json().len(), 12);
}

#[test]
fn a_trace_backs_out_of_a_dead_end() {
    let trace = piped("maze --trace", TEXTBOOK).answer();
    assert!(trace.contains("   4 try (1,3)\n   4 dead end\n   4 undo (1,3)\n"), "{trace}");
}

#[test]
fn a_picture_has_the_route() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze.svg");
    piped(&format!("maze --svg {}", file.display()), WALLS).answer();
    assert!(std::fs::read_to_string(file).unwrap().contains("0.5,1.5 1.5,1.5 2.5,1.5 2.5,0.5"));
}

#[test]
fn a_new_maze_can_be_read_back_in_each_form() {
    let new = |form| tryback(&format!("maze generate 6x9 --seed 7 {form}")).answer();
    for form in ["", "--json", "--blocks", "--blocks --json"] {
        assert_eq!(piped("maze --count", new(form)).answer(), "1\n");
    }
    assert_eq!(piped("maze", new("")), piped("maze", new("--json")));
    assert_ne!(piped("maze --count", new("--loops 30")).answer(), "1\n");
    tryback("maze generate 0x4").ends(2, "each from 1 to 65535");
}

#[test]
fn grids_as_people_save_them() {
    let utf16: Vec<u8> =
        format!("\u{feff}{TEXTBOOK}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(maze(utf16), maze(TEXTBOOK));
    let each_row = |before: &str, between: &str, after: &str| {
        TEXTBOOK
            .lines()
            .map(|row| format!("{before}{}{after}", row.replace(',', between)))
            .collect()
    };
    let forms: [String; _] = [
        each_row("", "", "\r\n"),
        each_row("", ";", ";;\r"),
        each_row("  ", "  ", " \n\n"),
        each_row("", "\t", "\n\t\t\t\n"),
        each_row("\"", "\", \"", "\"\n"),
        each_row("| ", " | ", " |\n|---|---|---|---|\n"),
        each_row(",,", ",", ",\n"),
        each_row("", ".0,", ".0\n"),
        each_row("", "E+00,", "E+00\n"),
        format!("Try this:\n```csv\n{TEXTBOOK}```\n"),
        each_row("", ",00;", ",00\n"),
        format!("[{}]", each_row("[", " ", "]\n")),
        format!("Maze 1, by Ann\n\nA,B,C,D\n{TEXTBOOK}"),
        format!("2027-01-02\n# 4 by 4\n{TEXTBOOK}"),
        TEXTBOOK.replace('1', "TRUE").replace('0', "false"),
        TEXTBOOK.replace('1', ".").replace('0', "#"),
        format!("4\n{TEXTBOOK}"),
        format!("4 4\n{TEXTBOOK}"),
        format!("maze = [{}]", each_row("[", ", ", "],\n")),
        format!("maze = np.array([\n{}])\n", each_row("[", ", ", "],\n")),
        format!("int maze[4][4] = {{\n{}}};\n", each_row("{", ", ", "},\n")),
        "[[1,0,0,0],[1,1,1,1],[0,0,1,0],[0,1,1,1]]".into(),
        r#"["1000", "1111", "0010", "0111"]"#.into(),
        r#"{"name": "[x]", "Grid": [[1,0,0,0],[1,1,1,1],[0,0,1,0],[0,1,1,1]], "goal": [3,3]}"#
            .into(),
        "A maze\n  s###  \n  ....\n\n  ##.#\n  #..g\n".into(),
        "S###\n    \n## #\n#  E\n".into(),
        "S # # #\n. . . .\n# # . #\n# . . G\n".into(),
        r####"["S###", "    ", "## #", "#  G"]"####.into(),
        "type octile\nheight 4\nwidth 4\nmap\n.@@T\n.GS.\nOW.@\n@...\n".into(),
    ];
    for form in forms {
        assert_eq!(read(form.as_bytes()).map_err(|e| e.to_string()), Ok(maze(TEXTBOOK)), "{form}");
    }
}

#[test]
fn walls_as_people_save_them() {
    let route = |text: &str| piped("maze --from 1,0 --to 0,0", text).answer();
    for form in [
        WALLS.replace('+', "o").replace('\n', "  \r\n\r\n").to_lowercase(),
        format!("Contest 1\n{WALLS}"),
        "  +-+-+-+\n  |     |\n  +.+-+ +\n  |     |\n  +-+-+-+\n".into(),
        "X,Y,N,E,S,W\n0,0,1,0,1,1\n0,1,1,0,1,1\n1,0,1,0,1,0\n1,1,1,0,1,0\n2,0,0,1,1,0\n2,1,1,1,0,0"
            .into(),
        r#"{"walls": [[4, 4, 0], [0, 0, 0]]}"#.into(),
    ] {
        assert_eq!(route(&form), route(WALLS), "{form}");
    }
}

#[test]
fn ends_that_a_file_implies() {
    let ends = |maze: MazeFile| (maze.start, maze.goals);
    let expected = |start: (u16, u16), goal: (u16, u16)| (start.into(), vec![goal.into()]);
    assert_eq!(ends(maze("# ###\n#   #\n### #\n")), expected((0, 1), (2, 3)));
    assert_eq!(ends(maze("####\n   #\n##  \n####\n")), expected((1, 0), (2, 3)));
    assert_eq!(ends(maze("+--+--+\n   |  |\n+  +  +\n|\n+--+--+\n")), expected((0, 0), (1, 1)));
    assert_eq!(ends(maze(r#"{"maze": [[1,1,1]], "exit": [0,1]}"#)), expected((0, 0), (0, 1)));
    assert_eq!(ends(maze("0 0 1 1 1 1")), expected((0, 0), (0, 0)));
    assert_eq!(ends(maze("1 0 1 1 1 1")), expected((0, 0), (0, 5)));

    // In a .maz file the second byte is the cell north of the start.
    let mut binary = [0; 256];
    binary[1] = 4;
    let binary = maze(binary);
    assert_eq!((binary.start, binary.goals.len()), (Cell::new(15, 0), 4));
    assert_eq!(fewest_moves(&binary, binary.start, &[Cell::new(14, 0)]), 3);
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, cause) in [
        ("1,1,1\r\n1,1\r\n", "line 2, column 4: this row ends after 2 of its 3 cells"),
        ("11\n111\n", "line 2, column 3: this row is longer"),
        ("1,1\n\n1,2\n", "line 3, column 3: found \"2\""),
        ("1,x,1\n1,1,1\n", "line 1, column 3: found \"x\""),
        ("x,y,1\n1,1,1\n", "line 1, column 1: found \"x\""),
        ("2,2,2\n1,1,1\n", "line 1, column 1: found \"2\""),
        ("1xx\n111\n", "line 1, column 2: found \"x\""),
        ("1,,1\n1,1,1\n", "line 1, column 3: a cell"),
        ("1,1,,\n,1,1,\n,,1,1\n", "line 2, column 1: a cell"),
        ("\t1\t1\n1\t1\t\n", "line 1, column 1: a cell"),
        ("*****\n*S G*\n*****\n", "line 1, column 1: found \"*\""),
        ("{\"maze\": [[1,1]], \"cheese\": [0,0]}", "if \"cheese\" is an end of the route"),
        ("1 01\n1 1\n", "line 1, column 3: found \"01\""),
        ("S.#\n.?G\n", "line 2, column 2: found \"?\""),
        ("S.xx#\n....G\n", "line 1, column 3: found \"x\""),
        ("S.WWW\n....G\n", "line 1, column 3: found \"W\""),
        ("XXX\nS.G\n", "line 1, column 1: found \"X\""),
        ("3 2\n1 1\n1 1\n", "line 1, column 1: found \"3\""),
        ("S.#\n.G\n", "line 2, column 3: this row ends"),
        ("S.S\n..G\n", "line 1, column 3: a second start"),
        ("[[1,1],\n [1,null]]", "line 2, column 5: found \"null\""),
        ("[[1,1],[1,1]", "line 1, column 13: the ] that ends the maze is missing"),
        ("{\"maze\": [[1]], \"start\": [-1, 0]}", "line 1, column 26"),
        (&WALLS.replace("| S ", "| ? "), "line 4, column 3: found \"?\""),
        (&WALLS.replace("S         |", "S"), "line 4, column 4: this line is shorter"),
        ("0 0 1 1 1 1\n0 2 1 1 1 1\n0 3 1 1 1 1\n", "no line lists the cell at x 0, y 1"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n", "the map ends after 1 of its 2 rows"),
        ("", "there is no maze here"),
    ] {
        let error = read(text.as_bytes()).expect_err(text).to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn two_mazes_are_not_read_as_one() {
    let twice = |maze: &str, between: &str| format!("{maze}{between}{maze}");
    let drawn = "#.#\n#.#\n#.#\n";
    for (text, place) in [
        (twice(TEXTBOOK, "\n"), "line 6, column 1"),
        (twice(TEXTBOOK, ",,,\n"), "line 6, column 1"),
        (twice(TEXTBOOK, "-------\n"), "line 6, column 1"),
        (twice(&TEXTBOOK.replace('\n', "\n\n"), "\n"), "line 10, column 1"),
        (twice(&format!("```\n{TEXTBOOK}```\n"), "Or:\n"), "line 9, column 1"),
        (twice(drawn, "\n"), "line 5, column 1"),
        (twice(&drawn.replace('.', " "), "   \n"), "line 5, column 1"),
        (format!("S.#\n#.G\n\n{drawn}"), "line 4, column 1"),
        (twice(WALLS, "\n"), "line 7, column 1"),
        (twice(WALLS, ""), "line 6, column 1"),
    ] {
        piped("maze", text).ends(2, &format!("{place}: a second maze"));
    }
    // A size shows that the gap is inside one maze.
    assert_eq!(maze(format!("4 4\n{}", TEXTBOOK.replace("1\n", "1\n\n"))), maze(TEXTBOOK));
}

#[test]
fn the_corpus_agrees_in_moves() {
    for folder in ["micromouse", "maz", "num", "irregular", "movingai"] {
        let Some(table) = corpus::text(&format!("maze/{folder}/expected.tsv")) else { return };
        let rows = Vec::from_iter(table.lines().skip(1).map(|row| Vec::from_iter(row.split('\t'))));
        for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
            let file = corpus::path(&format!("maze/{folder}/{}", rows[0][0])).unwrap();
            let maze = maze(std::fs::read(file).unwrap());
            for row in rows {
                let cell =
                    |x: usize| Cell::new(row[x + 1].parse().unwrap(), row[x].parse().unwrap());
                let (moves, expected) = match folder {
                    "movingai" => (fewest_moves(&maze, cell(1), &[cell(3)]), row[5]),
                    _ => (fewest_moves(&maze, maze.start, &maze.goals), row[6]),
                };
                assert_eq!(moves.to_string(), expected, "{folder}: {row:?}");
            }
        }
    }
}
