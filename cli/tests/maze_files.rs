//! The maze reader, on files as people save, type and damage them.

mod common;

use common::{piped, tryback};
use tryback::{Cell, Random};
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

/// What a file says, whatever its format.
fn content(maze: MazeFile) -> (u16, Vec<u8>, Cell, Vec<Cell>) {
    (maze.grid().cols(), maze.grid().cells().to_vec(), maze.start, maze.goals)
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
        format!("0,1,2,3\n{TEXTBOOK}"),
        format!("// 1011\n{TEXTBOOK}"),
        ",0,1,2,3\n0,1,0,0,0\n1,1,1,1,1\n2,0,0,1,0\n3,0,1,1,1\n".into(),
        r#"["S\u2588\u2588\u2588", "....", "\u2588\u2588.\u2588", "\u2588..G"]"#.into(),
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
        let found = read(form.as_bytes()).map(content).map_err(|error| error.to_string());
        assert_eq!(found, Ok(content(maze(TEXTBOOK))), "{form}");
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
    assert_eq!(ends(maze("1 0 1 1 1 1")), expected((0, 0), (0, 5)));

    // In a .maz file the second byte is the cell north of the start.
    let mut binary = [0; 256];
    binary[1] = 4;
    let binary = maze(binary);
    assert_eq!((binary.start, binary.goals.len()), (Cell::new(15, 0), 4));
    assert!(binary.grid().passage(binary.start, tryback::maze::Direction::North).is_none());
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, cause) in [
        ("1,1,1\r\n1,1\r\n", "line 2, column 4: this row ends after 2 of its 3 cells"),
        ("11\n111\n", "line 2, column 3: this row is longer"),
        ("1,1\n\n1,2\n", "line 3, column 3: found \"2\""),
        ("1,x,1\n1,1,1\n", "line 1, column 3: found \"x\""),
        ("1,null,1\n1,1,1\n", "line 1, column 1: this line looks like a row"),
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
        ("[[1,1],[1,1]", "line 1, column 13: the closing ] is missing"),
        ("{\"maze\": [[1]], \"start\": [-1, 0]}", "line 1, column 26"),
        (&WALLS.replace("| S ", "| ? "), "line 4, column 3: found \"?\""),
        (&WALLS.replace("S         |", "S"), "line 4, column 4: this line is shorter"),
        ("0 0 1 1 1 1\n0 2 1 1 1 1\n0 3 1 1 1 1\n", "no line lists the cell at x 0, y 1"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n", "and 2 rows must follow"),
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
fn stated_ends_are_used_wherever_they_stand() {
    let (table, list) = ("1,1,1\n1,0,1\n1,1,1\n", "[[1,1,1],[1,0,1],[1,1,1]]");
    for text in [
        format!("{table}\nstart: 0,2\nEND: (2, 0)\n"),
        format!("Start,0,2\nGoal,2,0\n{table}"),
        format!("Go from (0,2) to (2,0)\n```\n{table}```\n"),
        format!("maze = {list}\nstart_pos = [0, 2]  # top right\ngoal = (2, 0)\n"),
        format!("start = {{\"row\": 0, \"col\": 2}}\n{table}goal: row 2, column 0\n"),
        format!("\"start\",\"0\",\"2\"\n\"goal\",\"2\",\"0\"\n{table}"),
        format!("sep=,\nstart = (0.0, 2.0)\ngoal = (2, 0)\n{table}"),
        format!("Start position: 0 2, exit: 2 0\n{table}"),
        format!(r#"{{"from": "0,2", "Targets": [{{"col": 0, "row": 2}}], "maze": {list}}}"#),
    ] {
        let maze = maze(&text);
        assert_eq!((maze.start, maze.goals), (Cell::new(0, 2), vec![Cell::new(2, 0)]), "{text}");
    }
    for (text, cause) in [
        (format!("start_row = 1\n{table}"), "line 1, column 1: write an end whole"),
        (format!("start: (x=0, y=2)\n{table}"), "a cell as [row, col]"),
        (format!("start = (0, 3)\n{table}"), "(0,3) is outside"),
        (format!("start, end = (0, 2), (2, 0)\n{table}"), "line 1"),
        (format!(r#"{{"maze": {list}, "startRow": 1}}"#), "if \"startRow\" is an end"),
        (format!(r#"{{"maze": {list}, "start": {{"x": 0, "y": 1}}}}"#), "a cell as [row, col]"),
        (format!(r#"{{"maze": {list}, "maze": {list}}}"#), "only one"),
    ] {
        piped("maze", text).ends(2, cause);
    }
    piped("maze", format!(r#"{{"maze": {list}, "wall": 1}}"#))
        .ends(0, "the key \"wall\" is not used");
}

#[test]
fn zero_can_be_the_open_value() {
    let path = |text| piped("maze --path --open 0", text).answer();
    assert_eq!(path("0,1\n0,0\n"), "0,0 1,0 1,1\n");
    assert_eq!(path("[[0,0],[1,0]]"), "0,0 0,1 1,1\n");
    assert_eq!(path("1 0 1\n1 0 0\n1 1 1\n"), "0,1 1,1 1,2\n");
    piped("maze --open 0", "S.\n#G\n").ends(2, "only for tables of 0 and 1");
}

#[test]
fn heavy_no_row_vanishes_without_a_message() {
    let (mut random, mut refused) = (Random::new(15), 0);
    for size in ["2x2", "3x5", "8x8"] {
        let new = |form| tryback(&format!("maze generate {size} --seed 7 {form}")).answer();
        let drawn = new("--blocks");
        let table = |between: &str| {
            let cell = |c| if c == '#' { "0" } else { "1" };
            let row = |row: &str| Vec::from_iter(row.chars().map(cell)).join(between) + "\n";
            String::from_iter(drawn.lines().map(row))
        };
        let mut files = Vec::from(["", ",", " ", "\t"].map(table));
        files.extend([new(""), new("--json"), new("--blocks --json"), drawn.clone()]);
        for file in files.iter().flat_map(|file| std::iter::repeat_n(file, 300)) {
            let (mut text, at) = (file.clone(), random.below(file.len() as u32) as usize);
            let slips = ["", "O", "x", "?", "2", "  note", "row: ", ",", " ", "\""];
            let slip = slips[random.below(slips.len() as u32) as usize];
            let end = at + usize::from(!text[at..].starts_with('\n')) * random.below(2) as usize;
            match slip {
                "  note" => text.insert_str(at + text[at..].find('\n').unwrap(), slip),
                "row: " => text.insert_str(text[..at].rfind('\n').map_or(0, |at| at + 1), slip),
                _ => text.replace_range(at..end, slip),
            }
            match read(text.as_bytes()) {
                Ok(damaged) => {
                    assert_eq!(damaged.grid().rows(), maze(file).grid().rows(), "\n{text}")
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 3000, "only {refused} files were refused");
}

#[test]
fn a_tiny_list_of_walls_is_told_from_a_table_by_its_outer_wall() {
    let size = |text| (maze(text).grid().rows(), maze(text).grid().cols());
    assert_eq!(size("0 0 1 1 1 1\n"), (1, 1));
    assert_eq!(size("0 0 1 0 1 1\n1 0 1 1 1 0\n"), (1, 2));
    assert_eq!(size("0 0 1 0 1 1\n1 0 1 0 1 0\n"), (2, 6));
}
