//! All that the workflow may look at besides its state and the event.

use std::path::{Path, PathBuf};

use super::reply::{Reply, Write};
use crate::config::Config;

/// Look-ups only. Changes leave the workflow as [`Write`]s.
pub trait World {
    fn config(&self) -> &Config;
    fn config_faults(&self) -> Vec<String>;
    fn session(&self) -> &str;
    /// The working folder of the agent that caused the event.
    fn cwd(&self) -> &Path;
    /// The project, or the worktree that the conversation is in.
    fn root(&self) -> PathBuf;
    fn plan_folder(&self, root: &Path) -> Result<PathBuf, String>;
    fn in_plan_mode(&self) -> bool;
    /// Where the client's own plan mode keeps its plans.
    fn client_plans(&self) -> Option<PathBuf>;
    /// Our state and the client's transcripts, which hold every review.
    fn private_folders(&self) -> Vec<PathBuf>;
    fn executable(&self) -> PathBuf;
    fn brief_path(&self) -> PathBuf;
    /// `Ok(None)` if there is no such file.
    fn read(&self, path: &Path) -> Result<Option<String>, String>;
    fn exists(&self, path: &Path) -> bool;
    /// The absolute path with links followed, as far as it exists.
    fn resolve(&self, path: &Path) -> PathBuf;

    fn is_same(&self, one: &Path, other: &Path) -> bool {
        one == other || self.resolve(one) == self.resolve(other)
    }

    fn is_inside(&self, path: &Path, folder: &Path) -> bool {
        self.resolve(path).starts_with(self.resolve(folder))
    }
}

/// The world, and the reply that is being built for one event.
pub(super) struct Scene<'a> {
    pub world: &'a dyn World,
    pub reply: Reply,
}

impl Scene<'_> {
    /// A file as it will be once the writes so far are done.
    pub fn read(&self, wanted: &Path) -> Result<Option<String>, String> {
        let pending = self.reply.writes.iter().find_map(|write| match write {
            Write::InProject { path, text, .. } if path == wanted => Some(text.clone()),
            _ => None,
        });
        pending.map_or_else(|| self.world.read(wanted), |text| Ok(Some(text)))
    }

    pub fn write(&mut self, root: &Path, path: PathBuf, text: String) {
        let writes = &mut self.reply.writes;
        writes.retain(|write| !matches!(write, Write::InProject { path: old, .. } if *old == path));
        let root = root.to_owned();
        writes.push(Write::InProject { root, path, text });
    }

    pub fn report_config_faults(&mut self) {
        for fault in self.world.config_faults() {
            self.reply.notify(format_args!("config left out: {fault}"));
        }
    }
}
