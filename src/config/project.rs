//! Where the project is, and where in it plans go.

use std::io;
use std::path::{Component, Path, PathBuf};

use super::{Config, PROJECT_FILE};

/// Why plans cannot go where the config says.
#[derive(Debug, thiserror::Error)]
#[error("{}; {}", self.what(), self.fix())]
pub enum FolderFault {
    Outside { folder: PathBuf, target: PathBuf },
    Unusable { folder: PathBuf, cause: io::Error },
}

impl FolderFault {
    pub fn what(&self) -> String {
        match self {
            Self::Outside { folder, target } => format!(
                "the plan folder {} leads outside the project, to {}",
                folder.display(),
                target.display()
            ),
            Self::Unusable { folder, cause } => {
                format!("cannot use the plan folder {}: {cause}", folder.display())
            }
        }
    }

    pub fn fix(&self) -> String {
        let set = format!("set `planOutput.directory` in {PROJECT_FILE}");
        match self {
            Self::Outside { .. } => format!("{set} to a folder inside it"),
            Self::Unusable { .. } => format!("repair it, or {set} to another"),
        }
    }
}

/// The project that holds the current folder, or else that folder.
pub fn project_root() -> io::Result<PathBuf> {
    let current = std::env::current_dir()?;
    Ok(project_holding(&current).unwrap_or(current))
}

/// The nearest folder, from `folder` up, that is marked as a project. The search ends below the
/// home folder, whose `.git` or `.omc` says nothing about the folders in it.
pub fn project_holding(folder: &Path) -> Option<PathBuf> {
    let home = std::env::home_dir().and_then(|home| dunce::canonicalize(home).ok());
    let folder = dunce::canonicalize(folder).ok()?;
    let marks = [".omc", PROJECT_FILE, ".git"];
    folder
        .ancestors()
        .take_while(|&above| Some(above) != home.as_deref())
        .find(|above| marks.iter().any(|mark| above.join(mark).exists()))
        .map(Path::to_owned)
}

impl Config {
    /// The absolute path of the plan folder, which need not exist yet. It begins with `project`
    /// as the caller spells it, and has no link after that.
    pub fn plan_folder(&self, project: &Path) -> Result<PathBuf, FolderFault> {
        let folder = project.join(&self.plan_directory);
        let unusable = |cause| FolderFault::Unusable {
            folder: folder.clone(),
            cause,
        };
        let root = dunce::canonicalize(project).map_err(unusable)?;
        let target = follow_links(&root, &self.plan_directory).map_err(unusable)?;
        match target.strip_prefix(&root) {
            Ok(inside) => std::path::absolute(project.join(inside)).map_err(unusable),
            Err(_) => Err(FolderFault::Outside { folder, target }),
        }
    }
}

/// Like `canonicalize`, for a folder whose last parts may be missing.
fn follow_links(root: &Path, path: &Path) -> io::Result<PathBuf> {
    let mut real = root.to_owned();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = real.pop(),
            Component::Prefix(_) | Component::RootDir => real.push(component),
            Component::Normal(name) => {
                real.push(name);
                let mut metadata = match real.symlink_metadata() {
                    Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                    found => found?,
                };
                if metadata.is_symlink() {
                    real = dunce::canonicalize(&real).map_err(|error| {
                        io::Error::other(format!("{} is a broken link ({error})", real.display()))
                    })?;
                    metadata = real.metadata()?;
                }
                if !metadata.is_dir() {
                    return Err(io::Error::other(format!(
                        "{} is not a folder",
                        real.display()
                    )));
                }
            }
        }
    }
    Ok(real)
}
