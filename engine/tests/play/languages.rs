use fourcast_engine::coach::{Hint, LanguageError, Languages, hint};
use fourcast_engine::lookahead::Lookahead;

use crate::{standard, unproven};

fn block(languages: &Languages, tag: &str) -> Hint {
    let position = standard("12121");
    hint(
        &position,
        &unproven(&position),
        &Lookahead::new(&position),
        languages.get(tag).unwrap(),
        &mut |_| false,
    )
    .unwrap()
}

#[test]
fn a_tag_is_read_in_any_case_and_with_any_region() {
    let tag = |text| {
        Languages::embedded()
            .get(text)
            .map(|language| language.tag())
    };
    assert_eq!(
        ["pt-BR", "PT_br", " pt ", "pt-Latn-BR"].map(tag),
        [Some("pt"); 4]
    );
    assert_eq!(["tlh", "", "pt-", "portuguese!"].map(tag), [None; 4]);
}

#[test]
fn a_file_rewords_a_language_or_adds_one_and_leaves_the_rest() {
    let mut languages = Languages::embedded().clone();
    languages
        .add(
            "en",
            "\u{feff}-disc = token\r\nstep_move = Drop a { -disc } on { $move }!\r\n",
        )
        .unwrap();
    languages.add("it", "step_move = Gioca { $move }.").unwrap();
    languages
        .add("pt_pt", "step_move = Joga { $move }.")
        .unwrap();
    let texts =
        ["en", "it-CH", "pt-PT", "pt-BR"].map(|tag| block(&languages, tag).steps[2].text.clone());
    assert_eq!(
        texts,
        ["Drop a token on a4!", "Gioca a4.", "Joga a4.", "Jogue a4."]
    );
    assert_eq!(
        block(&languages, "it").reasons,
        block(Languages::embedded(), "en").reasons
    );
    assert_eq!(
        block(&languages, "pt-PT").reasons,
        block(Languages::embedded(), "pt").reasons
    );
    assert_eq!(
        languages.tags().collect::<Vec<_>>(),
        ["en", "es", "fr", "de", "pt", "ja", "it", "pt-PT"]
    );
}

#[test]
fn a_faulty_file_is_refused_by_its_cause() {
    let refusal = |tag, source| Languages::embedded().clone().add(tag, source).unwrap_err();
    assert!(matches!(refusal("my words", ""), LanguageError::Tag(_)));
    assert!(matches!(
        refusal("it", "wins = a\nblocks = { $move"),
        LanguageError::Syntax { line: 2, .. }
    ));
    assert!(matches!(
        refusal("it", "wins = a\r\n# Blocks\rblocks = b\r"),
        LanguageError::Syntax { line: 2, .. }
    ));
    assert_eq!(
        refusal("it", "block = a"),
        LanguageError::UnknownMessage("block".into())
    );
    assert!(
        refusal("it", "blocks = { $cell }")
            .to_string()
            .starts_with("blocks has no variable $cell")
    );
}

#[test]
fn a_tag_is_negotiated_by_its_likely_script_and_without_its_extensions() {
    let mut languages = Languages::embedded().clone();
    for tag in ["zh", "zh-Hant", "sv-SE"] {
        languages.add(tag, "").unwrap();
    }
    for (wanted, served) in [
        ("zh-TW", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("zh-CN", "zh"),
        ("sv", "sv-SE"),
        ("en-US-u-ca-gregory", "en"),
        ("de-DE-1996-x-mine", "de"),
    ] {
        assert_eq!(languages.get(wanted).unwrap().tag(), served, "{wanted}");
    }
}

#[test]
fn a_file_can_format_numbers_and_pass_arguments_to_its_terms() {
    let mut languages = Languages::embedded().clone();
    let source = "-disc = { $case ->\n *[one] pedina\n  [many] pedine\n }\n\
                  look_theirs = { NUMBER($count, minimumFractionDigits: 1) } { -disc(case: \"many\") }\n";
    languages.add("it", source).unwrap();
    assert_eq!(block(&languages, "it").steps[1].text, "3.0 pedine");
}

#[test]
fn a_reference_that_could_not_be_filled_in_is_refused() {
    for (source, cause) in [
        (
            "-disc = a\nblocks = { -dics }",
            "-dics, which this file does not define",
        ),
        ("blocks = { wins }", "wins, which this file does not define"),
        (
            "-disc = a\nblocks = { -disc.gender ->\n *[f] b\n }",
            "-disc.gender, which",
        ),
        ("blocks = { UPPER($move) }", "the only function is NUMBER()"),
        ("blocks = { NUMBER($move) }", "needs a count"),
        ("blocks = { NUMBER($count) }", "has no variable $count"),
        ("blocks = { { $cell } }", "has no variable $cell"),
        (
            "-here = { $move }\nblocks = { -here }",
            "-here has no variable $move",
        ),
        (
            "blocks = { quiet }\nquiet = { blocks }",
            "refers back to itself",
        ),
    ] {
        let refusal = Languages::embedded().clone().add("it", source).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn a_japanese_list_has_one_kind_of_link() {
    let japanese = &block(Languages::embedded(), "ja").steps[1].text;
    assert!(japanese.starts_with("a1、a2、a3に"), "{japanese}");
}
