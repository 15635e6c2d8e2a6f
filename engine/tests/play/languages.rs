use fourcast_engine::coach::{Advice, LanguageError, Languages, advise};
use fourcast_engine::lookahead::Lookahead;

use crate::{standard, unproven};

fn block(languages: &Languages, tag: &str) -> Advice {
    let position = standard("12121");
    advise(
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
