//! `tryback ip`.

mod common;

use common::{piped, tryback};

#[test]
fn it_prints_every_address() {
    assert_eq!(tryback("ip 25525511135").answer(), "255.255.111.35\n255.255.11.135\n");
    assert_eq!(tryback("ip 0000 --json").json()[0]["address"], "0.0.0.0");
    assert_eq!(tryback("ip 11111111 --count").answer(), "19\n");
    assert!(tryback("ip 1234 --trace").answer().contains("try octet 4 = 4"));
    assert_eq!(tryback("ip 25525511135 --limit 1").answer(), "255.255.111.35\n");
    assert_eq!(piped("ip --count --limit 5", "11111111").answer(), "11111111\t5\n");
    tryback("ip 123").ends(1, "no solution");
    tryback("ip -1111").ends(2, "'-'");
    tryback("ip 12a45").ends(2, "'a'");
    tryback("ip 1.92168E+11").ends(2, "lost digits");
}

#[test]
fn a_column_reads_the_same_however_it_was_saved() {
    let utf16 =
        "\u{feff}0000\r\n1921681001\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = piped("ip", "0000\n1921681001\n").answer();
    assert!(clean.starts_with("0000\t0.0.0.0\n1921681001\t192.168.100.1"));
    let saved = [
        "\u{feff}0000\r\n1921681001",
        "0000\n1921681001.0\n",
        "0000\n1.921681001000e+09\n",
        "```csv\n0000\n\"1,921,681,001\"\n```\n",
        "0000\n1\u{202f}921\u{202f}681\u{202f}001\n",
        "0000\r1921681001\r",
        "Hosts, 2024-05-01\naddress\n\n\"0000\",,\n,,\n 1921681001;\n",
    ];
    for bytes in saved.map(Vec::from).into_iter().chain([utf16]) {
        assert_eq!(piped("ip -", bytes).answer(), clean);
    }
}

#[test]
fn a_bad_row_loses_no_other_and_stays_text() {
    let run = piped("ip", "1111\r\n\r\n1.92168E+11\r\n=1+1\r\n12\r\n2222\r\n");
    run.ends(2, "line 3: E notation has lost digits");
    let rows = Vec::from_iter(run.out.lines().map(|line| line.split_once('\t').unwrap()));
    assert_eq!(
        [rows[0], rows[3], rows[4]],
        [("1111", "1.1.1.1"), ("12", "no solution"), ("2222", "2.2.2.2")]
    );
    assert!(rows[1].1.starts_with("error: ") && rows[2].0 == "'=1+1");
    assert_eq!(piped("ip", "1111\n12\n").status, 1);
    assert_eq!(piped("ip --json", "1111\n").json()[0]["addresses"][0], "1.1.1.1");
}

#[test]
fn every_row_of_data_gets_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hosts.csv");
    std::fs::write(&path, "address\nn/a\n10.0.0.0\n7,192,168\n#N/A\n").unwrap();
    let run = tryback(&format!("ip {}", path.display()));
    let rows = Vec::from_iter(run.out.lines().map(|line| line.split_once('\t').unwrap()));
    assert_eq!((rows.len(), rows[1]), (4, ("10.0.0.0", "10.0.0.0")));
    assert!([0, 2, 3].iter().all(|&row| rows[row].1.starts_with("error: ")));
    piped("ip", "#N/A\n1111\n").ends(2, "error: line 1");
    piped("ip", "address\n").ends(2, "no digits");
}

#[test]
fn a_bad_value_stays_text_in_any_column() {
    let out = piped("ip", "1,=cmd()\n2; +1\n3,\"@x\",-4\n").out;
    assert_eq!(out.lines().count(), 3);
    for field in out.split(['\n', '\t', ',', ';']) {
        assert!(!field.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']), "{out}");
    }
}

#[test]
fn a_value_is_the_same_in_a_file_and_as_an_argument() {
    for value in
        ["10.0.0.1", "1921681001.0", "\"1,921,681,001\"", "1'921'681'001", "10001;", "1,921", "12"]
    {
        let (argument, row) = (tryback(&format!("ip {value}")), piped("ip", value));
        assert_eq!(argument.status, row.status, "{value}");
        if row.status == 0 {
            let addresses = row.out.split_once('\t').unwrap().1.replace(' ', "\n");
            assert_eq!(argument.out, addresses);
        }
    }
}
