//! Showing and converting records.

use crate::{json, run};

#[test]
fn show_reads_standard_input_and_links_and_names_a_fault() {
    let (code, json, remark) = run(&["show", "-", "--json"], "1. e3 2. swap");
    assert_eq!(
        (code, json.trim()),
        (0, r#"{"black":[],"height":11,"to_move":"black","white":["c5"],"width":11,"winner":null}"#)
    );
    assert!(remark.contains("11x11"));
    assert!(run(&["show", "https://hexworld.org/board/#5,a1:rw"], "").1.contains("black has won"));
    assert_eq!(
        run(&["show", "-", "--size", "3"], "d4").2,
        "hex-cli: standard input: line 1, column 1: move 1 is illegal: d4 is off the 3x3 board\n"
    );
    let (code, _, error) = run(&["show", "missing.sgf"], "");
    assert!(code == 1 && error.contains("cannot read missing.sgf"));
}

#[test]
fn convert_writes_each_format_and_refuses_what_one_cannot_hold() {
    let convert = |format, input| run(&["convert", "-", "--to", format], input);
    assert_eq!(convert("moves", "#7,d4:sc3").1, "d4 swap-pieces c3\n");
    assert_eq!(
        convert("hexworld", "(;GM[11]SZ[7];B[d4];W[resign])").1,
        "https://hexworld.org/board/#7,d4:rw\n"
    );
    assert!(convert("sgf", "#7,d4:S").1.contains(";B[d4];W[swap-sides]"));
    assert!(convert("svg", "(;GM[11]PB[<i>];B[d4])").1.contains("&lt;i&gt;"));
    let (code, output, error) = convert("moves", "(;GM[11]AB[a1][b2];W[c3])");
    assert!(code == 1 && output.is_empty() && error.contains("set-up"), "{error}");
}

#[test]
fn a_record_of_go_needs_a_flag_and_threads_are_capped() {
    let record = "(;GM[1]SZ[3];B[bb])";
    assert!(run(&["show", "-"], record).2.contains("add --as-hex"));
    assert_eq!(json("show - --as-hex --json", record)["black"][0], "b2");
    let (code, _, remark) = run(&["analyse", "#3,b2", "--threads", "1000000"], "");
    assert!(code == 0 && remark.contains("the limit"), "{remark}");
    assert!(run(&["convert", "#3,b2", "--to", "html"], "").1.starts_with("<!doctype html>"));
}
