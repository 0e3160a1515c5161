//! What holds for any text, task and steps.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ralplan::plan::{Depth, Document, slug, waves};

use crate::{FORMAT_1, PLAN, step};

/// The sample, with pieces of Markdown put in anywhere.
fn damaged_plan() -> impl Strategy<Value = String> {
    let piece = r"(\n|\r|\n- |\n### |\n\|a\|b\|\n\|-\|-\|\n|```|\*\*|---|Verify:|Files:|After:|[`()（：、—_|\\ 1-3]|\PC){1,5}";
    prop::collection::vec((0..PLAN.len(), piece), 0..40).prop_map(|pieces| {
        pieces
            .into_iter()
            .fold(format!("{FORMAT_1}{PLAN}"), |mut plan, (at, piece)| {
                plan.insert_str(plan.floor_char_boundary(at), &piece);
                plan
            })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_linted_and_survives_a_rewrite(text in damaged_plan()) {
        let inside = |path: &str| !path.starts_with('/') && path.split('/').all(|part| part != "..");
        let report = Document::lint_text(&text, Depth::Deliberate, &inside);
        prop_assert!(report.faults.iter().all(|fault| !fault.is_missing_file()));
        if let Ok(document) = Document::parse(&text) {
            prop_assert!(text.ends_with(&document.body));
            prop_assert_eq!(Document::parse(&document.to_string()), Ok(document));
        }
    }

    #[test]
    fn any_task_has_a_safe_slug(task in any::<String>()) {
        let slug = slug(&task);
        prop_assert!((1..=48).contains(&slug.len()) && !slug.ends_with('-'));
        prop_assert!(slug.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c > '¡'));
    }

    #[test]
    fn waves_run_each_step_once_and_safely(shapes in prop::collection::vec(("[a-f]", 0..12_u32), 1..12), workers in 1..5_usize) {
        let steps: Vec<_> = (0..).zip(&shapes).map(|(id, (file, after))| step(id, &[file], &Vec::from_iter((*after < id).then_some(*after)))).collect();
        let waves = waves(&steps, workers);
        let wave_of = |id| waves.iter().position(|wave| wave.contains(&id)).unwrap();
        prop_assert_eq!(waves.concat().len(), steps.len());
        prop_assert!(waves.iter().all(|wave| (1..=workers).contains(&wave.len())));
        for (at, step) in steps.iter().enumerate() {
            for earlier in steps[..at].iter().filter(|other| other.files == step.files || step.after.contains(&other.id)) {
                prop_assert!(wave_of(earlier.id) < wave_of(step.id));
            }
        }
    }
}
