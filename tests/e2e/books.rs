//! `fourcast book` and `fourcast train`, and the service's `--book` and `--net`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use fourcast_engine::book::Book;
use fourcast_engine::bookmaking::{Draft, positions_met};
use fourcast_engine::network::Network;
use fourcast_engine::solver::{Goal, Solver, SolverOptions};
use fourcast_engine::{Position, Rules, Score};

use crate::harness::{binary, eventually};

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Runs the words of `command` in the folder, and returns whether it succeeded and what it said.
fn run(folder: &Path, command: &str) -> (bool, String) {
    let output = binary()
        .current_dir(folder)
        .args(command.split(' '))
        .stdin(Stdio::null())
        .output()
        .unwrap();
    (
        output.status.success(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[track_caller]
fn succeeds(folder: &Path, command: &str) {
    let (succeeded, said) = run(folder, command);
    assert!(succeeded, "{said}");
}

#[track_caller]
fn refuses(folder: &Path, command: &str, cause: &str) {
    let (succeeded, said) = run(folder, command);
    assert!(
        !succeeded && said.contains(cause) && said.lines().count() == 1,
        "{said}"
    );
}

fn draft_with_empty_board(rules: Rules, ply: u8, score: i8) -> Book {
    let mut draft = Draft::new(rules, ply).unwrap();
    draft.insert(&Position::new(rules), Score(score)).unwrap();
    draft.to_book()
}

#[test]
fn merged_shards_equal_the_whole_book_and_verify() {
    let folder = folder("shards");
    let build = "book build --width=5 --height=4 --ply=4";
    succeeds(&folder, &format!("{build} --output=whole"));
    succeeds(&folder, &format!("{build} --output=a --shard=1/3"));
    succeeds(
        &folder,
        &format!("{build} --output=b --shard=1/3 --shard-base=0 --workers=1"),
    );
    succeeds(&folder, &format!("{build} --output=c --shard=3/3"));
    succeeds(&folder, "book merge --output=merged c a b");
    assert_eq!(
        fs::read(folder.join("merged")).unwrap(),
        fs::read(folder.join("whole")).unwrap()
    );
    succeeds(&folder, "book verify merged --sample=1000");
    refuses(
        &folder,
        &format!("{build} --output=d --shard=0/3"),
        "from 1 to 3",
    );
    refuses(
        &folder,
        "book build --ply=4 --output=whole",
        "whole is for other rules",
    );
    refuses(
        &folder,
        "book build --width=9 --ply=2 --output=wide",
        "8 columns",
    );
}

#[tokio::test]
async fn a_killed_build_keeps_what_it_had_solved() {
    let folder = folder("killed");
    let saved = || Book::open(&folder.join("book.partial")).map_or(0, |book| book.entry_count());
    let mut before = 0;
    for _ in 0..2 {
        let arguments = [
            "book",
            "build",
            "--rules=standard",
            "--ply=7",
            "--workers=1",
            "--output=book",
        ];
        let mut build = binary()
            .current_dir(&folder)
            .args(arguments)
            .spawn()
            .unwrap();
        eventually("more is saved", async || (saved() > before).then_some(())).await;
        let second = "book build --rules=standard --ply=7 --output=book";
        let rivals = [
            second,
            "book merge --output=book other",
            "train --output=book",
        ];
        let said = rivals.map(|command| run(&folder, command).1);
        build.kill().unwrap();
        build.wait().unwrap();
        before = saved();
        for said in said {
            assert!(said.contains("another command is writing book"), "{said}");
        }
    }
    assert!(!folder.join("book").exists());
}

#[test]
fn a_build_goes_on_from_its_partial_file() {
    // No search gives this score, so it can only have been kept.
    let folder = folder("resumed");
    let planted = draft_with_empty_board(Rules::SMALL, 0, 7);
    fs::write(folder.join("book.partial"), planted.as_bytes()).unwrap();
    succeeds(&folder, "book build --rules=small --ply=0 --output=book");
    assert_eq!(Book::open(&folder.join("book")).unwrap(), planted);
    assert!(!folder.join("book.partial").exists());
    refuses(&folder, "book verify book", "as 7, but the search proves 0");
}

#[test]
fn a_damaged_book_is_refused_by_name() {
    let folder = folder("damaged");
    let mut bytes = draft_with_empty_board(Rules::SMALL, 0, 0)
        .as_bytes()
        .to_vec();
    bytes[15] ^= 1;
    fs::write(folder.join("broken.book"), bytes).unwrap();
    for command in [
        "--listen=127.0.0.1:0 --book=broken.book",
        "solve --book=broken.book",
        "book verify broken.book",
    ] {
        refuses(&folder, command, "broken.book: it is damaged");
    }
    refuses(
        &folder,
        "solve --book=missing.book",
        "cannot read the book missing.book",
    );
}

#[test]
fn the_shards_of_a_book_of_games_together_answer_every_hint_and_verify() {
    let folder = folder("games");
    let build = "book build --kind=games --games=4 --width=5 --height=5 --ply=6";
    succeeds(&folder, &format!("{build} --output=a --shard=1/2"));
    succeeds(&folder, &format!("{build} --output=b --shard=2/2"));
    succeeds(&folder, "book merge --output=merged a b");
    let [a, merged] = ["a", "merged"].map(|name| Book::open(&folder.join(name)).unwrap());
    assert!(
        merged.entries().any(|(_, it)| it.bounds.score().is_none()),
        "some entries have only bounds"
    );

    let solver = |books| {
        Solver::new(SolverOptions {
            books,
            table_mb: 1,
            ..SolverOptions::default()
        })
        .unwrap()
    };
    let positions = positions_met(&solver(Vec::new()), merged.rules(), 6, 4);
    let answered = [a, merged].map(|book| {
        let solver = solver(vec![book]);
        positions
            .iter()
            .filter(|position| solver.proof(position, Goal::Hint).unwrap().is_complete())
            .count()
    });
    assert!(
        answered[0] < answered[1] && answered[1] == positions.len(),
        "{answered:?} of {}",
        positions.len()
    );
    succeeds(&folder, "book verify merged --sample=1000");
}

#[test]
fn a_proof_says_whether_the_first_player_wins() {
    let folder = folder("proof");
    let prove = |connect| {
        run(
            &folder,
            &format!("book build --kind=proof --ply=2 --width=5 --height=4 --connect={connect} --output={connect}"),
        )
        .1
    };
    assert!(prove(3).contains("The first player wins."));
    assert!(prove(4).contains("The first player cannot force a win."));
    succeeds(&folder, "book verify --walk --table-mb=8 3");
    refuses(&folder, "book verify --walk --table-mb=8 4", "does not win");
    succeeds(
        &folder,
        "train --width=5 --height=4 --connect=3 --games=100 --for-proof --output=guide",
    );
    let guided = "book build --kind=proof --ply=2 --width=5 --height=4 --net=guide --output=guided";
    refuses(&folder, guided, "--net is for other rules");
    assert!(
        run(&folder, &format!("{guided} --connect=3"))
            .1
            .contains("The first player wins.")
    );
    refuses(
        &folder,
        "book build --kind=proof --ply=2 --rules=no_gravity --output=free",
        "only with gravity",
    );
}

#[test]
fn a_trained_network_resumes_loads_and_is_refused_when_damaged() {
    let folder = folder("network");
    let games = || Network::open(&folder.join("small.net")).unwrap().games();
    succeeds(&folder, "train --rules=small --games=50 --output=small.net");
    assert_eq!(games(), 50);
    succeeds(
        &folder,
        "train --rules=small --games=300 --output=small.net",
    );
    assert_eq!(games(), 300);
    succeeds(&folder, "hint --rules=small --net=small.net 33");
    refuses(
        &folder,
        "train --output=small.net",
        "small.net is for other rules",
    );
    refuses(
        &folder,
        "train --rules=no_gravity --output=free.net",
        "with gravity",
    );

    let mut bytes = fs::read(folder.join("small.net")).unwrap();
    bytes[100] ^= 1;
    fs::write(folder.join("broken.net"), bytes).unwrap();
    refuses(
        &folder,
        "--listen=127.0.0.1:0 --net=broken.net",
        "broken.net: it is damaged",
    );
}

#[test]
fn no_command_replaces_a_file_that_holds_something_else() {
    let folder = folder("kept");
    let build = "book build --width=4 --height=4 --ply=2";
    let train = "train --width=4 --height=4 --games=1";
    succeeds(&folder, &format!("{build} --output=a --shard=1/2"));
    succeeds(&folder, &format!("{build} --output=b --shard=2/2"));
    succeeds(&folder, &format!("{train} --output=net"));
    fs::write(folder.join("merged.new"), "notes").unwrap();
    let contents = || ["a", "net", "merged.new"].map(|name| fs::read(folder.join(name)).unwrap());
    let before = contents();
    for command in [
        "book merge --output=net a b",
        "book merge --output=merged.new a b",
        "book merge --output=a b",
        &format!("{build} --output=net"),
        &format!("{train} --output=a"),
    ] {
        refuses(&folder, command, "will not replace");
    }
    for books in ["a", "a b", "a b", "merged a"] {
        succeeds(&folder, &format!("book merge --output=merged {books}"));
    }
    assert_eq!(contents(), before);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
}

#[test]
fn books_that_contradict_each_other_stop_the_start_by_name() {
    let folder = folder("contradicting");
    for (name, score) in [("true.book", 0), ("false.book", 7)] {
        let book = draft_with_empty_board(Rules::SMALL, 0, score);
        fs::write(folder.join(name), book.as_bytes()).unwrap();
    }
    succeeds(&folder, "solve --table-mb=8 --book=true.book");
    refuses(
        &folder,
        "--listen=127.0.0.1:0 --book=false.book",
        "false.book: it contradicts the embedded small book",
    );
    refuses(
        &folder,
        "solve --no-book --book=true.book,false.book",
        "false.book: it contradicts true.book",
    );
}

#[test]
#[cfg(target_os = "linux")]
fn no_command_panics_when_its_streams_are_full() {
    let folder = folder("full");
    let full = || fs::File::options().write(true).open("/dev/full").unwrap();
    for (command, code) in [
        ("book build --width=4 --height=4 --ply=2 --output=book", 0),
        ("book verify book", 0),
        ("train --width=4 --height=4 --games=1 --output=net", 0),
        ("book verify missing", 1),
        ("hint --table-mb=8 44", 1),
        ("openapi", 1),
        ("--no-such-flag", 2),
    ] {
        let status = binary()
            .current_dir(&folder)
            .args(command.split(' '))
            .stdout(full())
            .stderr(full())
            .status();
        assert_eq!(status.unwrap().code(), Some(code), "{command}");
    }
}
