//! Languages, reviews, reports and puzzles. What the coach says is tested in the engine.

use std::fs;
use std::path::PathBuf;

use serde_json::json;

use crate::harness::{ENDGAME, Service, binary};

fn folder(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    files
        .iter()
        .for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    folder
}

#[tokio::test]
async fn only_lang_chooses_the_language() {
    let service = Service::start(&[]).await;
    let path = format!("/v1/hint?moves={ENDGAME}&time_limit_ms=30000");
    let english = service.get(&path).await.answer();
    assert_eq!(
        service
            .get_with(&path, "accept-language", "de")
            .await
            .answer(),
        english
    );
    let german = service.get(&format!("{path}&lang=DE-at")).await.answer();
    assert_eq!(
        german["reasons"][0]["cells"],
        english["reasons"][0]["cells"]
    );
    assert!(
        german["steps"][2]["text"]
            .as_str()
            .unwrap()
            .starts_with("Spiele ")
    );
    for question in ["hint", "review", "puzzle"] {
        let problem = service
            .get(&format!("/v1/{question}?lang=tlh"))
            .await
            .refusal(400, "invalid_value");
        assert!(
            problem.ends_with("one of en, es, fr, de, pt, ja."),
            "{problem}"
        );
    }
}

#[tokio::test]
async fn locales_add_a_language_and_reword_one() {
    let files: [(&str, &[u8]); 5] = [
        ("it.ftl", b"step_move = Gioca { $move }."),
        ("it-CH.ftl", b"nudge_win = Vinci subito."),
        ("en.ftl", b"\xef\xbb\xbfstep_move = Go to { $move }!\r\n"),
        ("._en.ftl", b"\xff"),
        ("README.md", b"Not a language."),
    ];
    let service = Service::start(&["--locales", folder("locales", &files).to_str().unwrap()]).await;
    let languages = json!(["en", "es", "fr", "de", "pt", "ja", "it", "it-CH"]);
    assert_eq!(
        service.get("/v1/rules").await.answer()["languages"],
        languages
    );
    for (lang, text) in [
        ("", "Go to a4!"),
        ("it", "Gioca a4."),
        ("it-CH", "Gioca a4."),
    ] {
        let hint = service
            .get(&format!(
                "/v1/hint?moves=121212&time_limit_ms=20&lang={lang}"
            ))
            .await
            .answer();
        assert_eq!(hint["steps"][2]["text"], text);
    }
}

#[test]
fn faulty_locales_stop_the_start_and_name_the_cause() {
    for (file, bytes, cause) in [
        (
            "it.ftl",
            &b"win = Vinci."[..],
            "it.ftl for --locales: there is no message win",
        ),
        ("it.ftl", b"wins = { -dics }", "wins uses -dics"),
        ("it.ftl", b"wins = \xe8", "UTF-8"),
        ("it.txt", b"", "it has no file such as it.ftl"),
    ] {
        let output = binary()
            .arg("--locales")
            .arg(folder("faulty-locales", &[(file, bytes)]))
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && errors.contains(cause),
            "{errors}"
        );
    }
}

#[tokio::test]
async fn a_review_finds_a_fork_in_no_time_and_speaks_to_its_player() {
    let service = Service::start(&[]).await;
    let path = "/v1/review?width=9&height=9&moves=5566473&player=second&time_limit_ms=1";
    let review = service.get(path).await.answer();
    assert_eq!(review["reviewed_moves"][3]["verdict"], "blunder");
    assert_eq!(review["reviewed_moves"][3]["evaluation"]["plies"], 4);
    let summary = review["summary"].as_str().unwrap();
    assert!(summary.contains("move 4, when you chose f2"), "{summary}");
}

#[tokio::test]
async fn a_report_is_the_same_alone_and_in_a_batch() {
    let service = Service::start(&[]).await;
    let games = [
        json!({"moves": "4142434", "player": "second"}),
        json!({"moves": "3132373", "player": "second"}),
        json!({"moves": "3031320", "player": "first", "base": 0}),
    ];
    let request = json!({"games": games});
    let report = service.post("/v1/report", request.clone()).await.answer();
    assert_eq!(report["losses"], 2);
    assert_eq!(report["habits"][0]["key"], "missed_block");
    assert_eq!(report["puzzles"][0]["state"]["moves"], "303132");

    let batch = json!({"requests": [{"report": request}]});
    let results = service.post("/v1/batch", batch).await.answer();
    assert_eq!(results["results"][0]["report"], report);
}

#[tokio::test]
async fn a_puzzle_may_be_cached_if_its_seed_was_given() {
    let service = Service::start(&[]).await;
    let drawn = service.get("/v1/puzzle").await;
    assert_eq!(drawn.header("cache-control"), "no-store");
    let puzzle = drawn.answer();
    assert_eq!(
        (
            &puzzle["win_in"],
            puzzle["solution"].as_array().unwrap().len()
        ),
        (&json!(3), 5)
    );
    let again = service
        .get(&format!("/v1/puzzle?seed={}", puzzle["seed"]))
        .await;
    assert!(again.header("cache-control").starts_with("public"));
    assert_eq!(again.answer(), puzzle);
}

#[tokio::test]
async fn a_puzzle_that_cannot_be_had_is_refused_with_the_fix() {
    let service = Service::start(&[]).await;
    for (query, code, words) in [
        ("win_in=8", "invalid_value", "from 2 to 7"),
        (
            "width=3&height=3&connect=3&win_in=7",
            "invalid_value",
            " works.",
        ),
        ("moves=44", "unknown_field", "moves"),
    ] {
        let problem = service
            .get(&format!("/v1/puzzle?{query}"))
            .await
            .refusal(400, code);
        assert!(problem.contains(words), "{problem}");
    }
}
