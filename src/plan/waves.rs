//! The order of steps, and which of them can run side by side.

use std::collections::BTreeMap;

use super::step::Area;
use super::{Step, StepId};

/// Groups of at most `workers` steps that need nothing from each other and share no file.
/// Steps that share a file keep their order, since the first may create it.
pub fn waves(steps: &[Step], workers: usize) -> Vec<Vec<StepId>> {
    let mut waves: Vec<Vec<StepId>> = Vec::new();
    let mut placed: Vec<(StepId, Vec<Area>, usize)> = Vec::new();
    for step in order(steps).0.into_iter().map(|at| &steps[at]) {
        let areas: Vec<_> = step.files.iter().map(|file| Area::of(&file.path)).collect();
        let shares = |others: &[Area]| {
            others
                .iter()
                .any(|other| areas.iter().any(|area| area.overlaps(other)))
        };
        let before = placed
            .iter()
            .filter(|(id, others, _)| step.after.contains(id) || shares(others));
        let earliest = before.map(|(.., wave)| wave + 1).max().unwrap_or(0);
        let with_room = (earliest..waves.len()).find(|&wave| waves[wave].len() < workers);
        let wave = with_room.unwrap_or(waves.len());
        waves.resize(waves.len().max(wave + 1), Vec::new());
        waves[wave].push(step.id);
        placed.push((step.id, areas, wave));
    }
    waves
}

/// Every index of `steps`, as written but each after those that it needs, and the first cycle.
/// A cycle is cut, so that no step is lost.
pub(super) fn order(steps: &[Step]) -> (Vec<usize>, Option<Vec<usize>>) {
    let index: BTreeMap<_, _> = steps
        .iter()
        .enumerate()
        .map(|(at, step)| (step.id, at))
        .collect();
    let (mut order, mut cycle) = (Vec::new(), None);
    let mut met = vec![false; steps.len()];
    for first in 0..steps.len() {
        if std::mem::replace(&mut met[first], true) {
            continue;
        }
        let mut path = vec![(first, steps[first].after.iter())];
        while let Some((at, needs)) = path.last_mut() {
            match needs.find_map(|id| index.get(id).copied()) {
                None => {
                    order.push(*at);
                    path.pop();
                }
                Some(need) if !met[need] => {
                    met[need] = true;
                    path.push((need, steps[need].after.iter()));
                }
                Some(need) if cycle.is_none() => {
                    let start = path.iter().position(|(at, _)| *at == need);
                    cycle = start.map(|start| path[start..].iter().map(|(at, _)| *at).collect());
                }
                Some(_) => {}
            }
        }
    }
    (order, cycle)
}
