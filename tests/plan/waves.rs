//! Which steps run side by side.

use ralplan::plan::{Step, waves};

use crate::{sample_report, step};

fn wave_numbers(steps: &[Step], workers: usize) -> Vec<Vec<u32>> {
    waves(steps, workers)
        .iter()
        .map(|wave| wave.iter().map(|id| id.0).collect())
        .collect()
}

#[test]
fn waves_follow_after_files_and_workers() {
    assert_eq!(
        wave_numbers(&sample_report().steps, 3),
        [vec![1, 2], vec![3]]
    );
    assert_eq!(wave_numbers(&sample_report().steps, 0), [[1], [2], [3]]);
    for (first, second, count) in [
        ("src/a.rs", "SRC/A.rs", 2),
        ("src", "src/a.rs", 2),
        ("src/*.rs", "src/a.rs", 2),
        (".", "a", 2),
        ("src", "src2/a.rs", 1),
        ("src/*.rs", "tests/*.rs", 1),
    ] {
        assert_eq!(
            waves(&[step(1, &[first], &[]), step(2, &[second], &[])], 3).len(),
            count,
            "{first}"
        );
    }
    // Step 3 is free to start, but step 2 creates its file.
    let steps = [
        step(1, &[], &[]),
        step(2, &["a+"], &[1]),
        step(3, &["a"], &[]),
    ];
    assert_eq!(wave_numbers(&steps, 3), [[1], [2], [3]]);
}
