//! Finds the plan that a task names, as opposed to any other Markdown file in it.

use super::plan_file::PlanFile;
use super::world::Scene;
use crate::gate;
use crate::plan::{Depth, PREFIX, REVIEWS_SUFFIX};

/// A plan is named up front, not somewhere in a paste.
const WITHIN_BYTES: usize = 1024;
const EXTENSION: &str = ".md";

pub struct Mention {
    pub plan: PlanFile,
    /// The task is to run the plan, and not to delete it, say.
    pub is_order: bool,
}

impl Mention {
    pub fn in_task(task: &str, scene: &Scene) -> Option<Self> {
        let line = task[..task.floor_char_boundary(WITHIN_BYTES)]
            .lines()
            .next()?;
        let (front, after) = task.split_at(line.find(EXTENSION)? + EXTENSION.len());
        if front.ends_with(REVIEWS_SUFFIX) {
            return None;
        }
        // The project's own path may hold spaces.
        let root = scene.world.root();
        let front = front.replace(&*root.to_string_lossy(), ".");
        let is_edge = |mark: char| mark.is_whitespace() || "\"'`@「“(".contains(mark);
        let word = front.rsplit(is_edge).next()?;
        // CJK text touches a path with no space.
        let unglued = word.trim_start_matches(|letter: char| !letter.is_ascii());
        let mut spellings = [&*front, word, unglued].into_iter();
        let (plan, path) = match spellings.find_map(|path| Some((PlanFile::at(path, scene)?, path)))
        {
            Some((file, path)) => (Some(file).filter(|file| is_plan(file, scene))?, path),
            // Its name alone is enough, and one that is not there gets a clear message.
            None => {
                let folder = scene.world.plan_folder(&root).ok()?;
                let name = word.rsplit(['/', '\\']).next()?;
                let path = match name.find(PREFIX) {
                    Some(start) => folder.join(&name[start..]),
                    None => Some(root.join(unglued)).filter(|it| it.parent() == Some(&folder))?,
                };
                (PlanFile { root, path }, unglued)
            }
        };
        let before = &front[..front.len() - path.len()];
        let is_order = gate::only_says_go_on(before) && gate::first_says_go_on(after);
        Some(Self { plan, is_order })
    }
}

fn is_plan(file: &PlanFile, scene: &Scene) -> bool {
    let has_steps = |document| !file.lint(&document, Depth::Steps, scene).steps.is_empty();
    file.is_in_plan_folder(scene) || file.load(scene).is_ok_and(has_steps)
}
