//! The commands other than serving.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::harness::{ENDGAME, Service, binary, eventually};

pub struct Ran {
    pub status: Option<i32>,
    pub lines: Vec<String>,
    pub errors: String,
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let piped = Stdio::piped;
    let mut process = binary()
        .args(arguments)
        .stdin(piped())
        .stdout(piped())
        .stderr(piped())
        .spawn()
        .unwrap();
    // A command that refuses its flags reads nothing.
    let _ = process.stdin.take().unwrap().write_all(input.as_ref());
    let output = process.wait_with_output().unwrap();
    let lines = output.stdout.lines().map(Result::unwrap).collect();
    Ran {
        status: output.status.code(),
        lines,
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Ran {
    /// The moves and score of each line, having checked that two counts follow them. An error line is kept whole.
    pub fn scores(&self) -> Vec<String> {
        let score = |line: &String| match line.split(' ').collect::<Vec<_>>()[..] {
            ["error:", ..] => line.clone(),
            [moves, score, nodes, time]
                if nodes.parse::<u64>().and(time.parse::<u64>()).is_ok() =>
            {
                format!("{moves} {score}")
            }
            _ => panic!("not a line of a benchmark: {line}"),
        };
        self.lines.iter().map(score).collect()
    }

    #[track_caller]
    pub fn shows(&self, text: &str) {
        let shown = self.lines.join("\n");
        assert!(
            self.status == Some(0) && shown.contains(text),
            "no {text:?} in\n{shown}\n{}",
            self.errors
        );
    }
}

#[test]
fn solve_answers_every_line_in_order_and_a_bad_one_in_its_place() {
    let ran = run(
        &["solve"],
        "\u{feff}121212 18\r\n\r\n4444444\r\nd1 d2 e1 e2\r\n1212121\r\n44556\t-18",
    );
    assert_eq!(
        ran.scores(),
        [
            "121212 18",
            "error: line 3: Move 7 drops into column 4, which is full. Open columns: 1, 2, 3, 5, 6, 7.",
            "4455 18",
            "error: line 5: The game is over, so there is nothing to solve.",
            "44556 -18",
        ]
    );
    assert_eq!(
        (ran.status, ran.errors.as_str()),
        (Some(1), "error: 2 of 5 lines could not be answered\n")
    );
}

#[test]
fn solve_takes_the_rules_as_flags() {
    let noughts_and_crosses = [
        "solve",
        "--rules",
        "No-Gravity",
        "--width",
        "3",
        "--height=3",
        "--connect=3",
    ];
    let ran = run(&noughts_and_crosses, "-\nb2 b1\n");
    assert_eq!(
        (ran.scores(), ran.status),
        (vec!["- 0".into(), "b2,b1 2".into()], Some(0))
    );
    assert_eq!(
        run(&noughts_and_crosses, "\n").scores(),
        ["- 0"],
        "a lone blank line is the empty board"
    );
}

#[test]
fn solve_answers_a_line_before_the_next_has_come() {
    let mut process = binary()
        .arg("solve")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = process.stdin.take().unwrap();
    let mut output = BufReader::new(process.stdout.take().unwrap()).lines();
    for moves in ["121212", "4455"] {
        writeln!(input, "{moves}").unwrap();
        assert!(
            output
                .next()
                .unwrap()
                .unwrap()
                .starts_with(&format!("{moves} 18 "))
        );
    }
    drop(input);
    assert!(process.wait().unwrap().success());
}

#[tokio::test]
async fn jsonl_gives_the_results_of_a_batch() {
    let items = [
        json!({"solve": {"moves": ENDGAME, "scope": "line"}}),
        json!({"state": {"moves": "8"}}),
        json!({"move": {"rules": "small", "level": "hard", "seed": 7}}),
        json!({"hint": {"mvoes": "4"}}),
    ];
    let batch = Service::start(&[])
        .await
        .post("/v1/batch", json!({"requests": items}))
        .await
        .answer();
    let ran = run(
        &["solve", "--jsonl"],
        items.map(|item| format!("{item}\r\n\n")).concat(),
    );
    let results: Value = ran
        .lines
        .iter()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .collect();
    assert_eq!((&results, ran.status), (&batch["results"], Some(1)));
}

#[test]
fn hint_shows_the_board_and_the_move() {
    let ran = run(
        &["hint", "1", "2", "1", "2", "1", "2", "--time-limit-ms=50"],
        "",
    );
    ran.shows(" 4  *  .  .  .  .  .  .\n 3  x  o  .  .  .  .  .");
    ran.shows("To move: first (x).\nHint: a4 (column 1), win at once (+18).");
}

#[test]
fn review_gives_each_move_one_verdict() {
    let ran = run(
        &[
            "review",
            "b2 b1 a1 c3 a3 a2 c1",
            "--gravity=false",
            "--width=3",
            "--height=3",
            "--connect=3",
        ],
        "",
    );
    ran.shows("Won by first (x).");
    ran.shows("  2  o b1    mistake");
    ran.shows("2. b1: mistake. Better: a1.");
    ran.shows("Accuracy of first (x): 100%.");
}

#[test]
fn report_names_a_habit_and_a_missed_win() {
    let games = ["second:4142434", "second:3132373", "first:4142431"];
    let ran = run(&[&["report"], &games[..]].concat(), "");
    ran.shows("Won 0, drawn 0, lost 2.");
    ran.shows("See game 1 move 6, game 2 move 6.");
    ran.shows("Game 3 move 7, a win in 1: d4.");
}

#[test]
fn puzzle_keeps_its_solution_until_asked() {
    run(&["puzzle", "--seed=5", "--win-in=2"], "")
        .shows("Win in 2 moves. For the answer, add --seed 5 --solution.");
    let ran = run(
        &[
            "puzzle",
            "--seed=5",
            "--win-in=2",
            "--solution",
            "--lang=de",
        ],
        "",
    );
    ran.shows("Solution: ");
    ran.shows("Spiele ");
}

#[test]
fn a_command_that_cannot_run_says_why_on_one_line() {
    let cases: [(&[&str], &[u8], i32, &str); _] = [
        (&["solve", "--wokers=2"], b"", 2, "'--workers'"),
        (
            &["solve", "--rules=huge"],
            b"",
            2,
            "standard, small, large, no_gravity",
        ),
        (&["solve", "--jsonl", "--rules=small"], b"", 2, "--jsonl"),
        (&["solve", "--width=16"], b"", 2, "from 3 to 15"),
        (&["solve", "--book=missing.book"], b"", 1, "missing.book"),
        (&["solve"], b"\xff\xfe4\x004\x00\n\x00", 1, "UTF-16"),
        (
            &["solve", "--jsonl"],
            b"[\n{\"state\":{}},\n{\"state\":{}}\n]",
            1,
            "JSON array",
        ),
        (&["hint", "1212121"], b"", 1, "The game is over"),
        (&["review", "408"], b"", 1, "from 1"),
        (&["report", "4453"], b"", 1, "as in first:4453"),
    ];
    for (arguments, input, status, cause) in cases {
        let ran = run(arguments, input);
        assert_eq!(
            (ran.status, ran.lines.len(), ran.errors.lines().count()),
            (Some(status), 0, 1),
            "{}",
            ran.errors
        );
        assert!(
            ran.errors.starts_with("error: ") && ran.errors.contains(cause),
            "{}",
            ran.errors
        );
    }
}

#[tokio::test]
async fn health_follows_readiness() {
    let service = Service::start(&["--shutdown-delay=60"]).await;
    let every_interface = service.address.replace("127.0.0.1", "0.0.0.0");
    let health = || {
        binary()
            .arg("health")
            .env("FOURCAST_LISTEN", &every_interface)
            .output()
            .unwrap()
    };
    assert!(health().status.success());
    service.terminate();
    let failed = eventually("a failed check", async || {
        Some(health()).filter(|ran| !ran.status.success())
    })
    .await;
    assert!(String::from_utf8_lossy(&failed.stderr).contains("503"));
}

#[test]
fn openapi_prints_the_committed_document() {
    assert_eq!(
        run(&["openapi"], "").lines.join("\n"),
        include_str!("../../openapi.json").trim_end()
    );
}
