//! This computer's disks, as far as the second copy cares.

use std::path::{Path, PathBuf};

/// Where systems other than Windows put the disks that are plugged in.
const MOUNTS: [&str; 4] = ["/media", "/run/media", "/Volumes", "/mnt"];

#[cfg(unix)]
pub(super) fn is_same_disk(a: &Path, b: &Path) -> bool {
    let device =
        |path: &Path| path.metadata().ok().map(|file| std::os::unix::fs::MetadataExt::dev(&file));
    device(a) == device(b)
}

#[cfg(not(unix))]
pub(super) fn is_same_disk(a: &Path, b: &Path) -> bool {
    let drive =
        |path: &Path| Some(path.canonicalize().ok()?.components().next()?.as_os_str().to_owned());
    drive(a) == drive(b)
}

/// The top folder of the disk that a path is on, or would be made on.
pub(super) fn root_of(path: &Path) -> Option<PathBuf> {
    let real = path.ancestors().find_map(|place| place.canonicalize().ok())?;
    real.ancestors().take_while(|above| is_same_disk(above, &real)).last().map(Into::into)
}

/// Which is no stick, even when the data is on another.
pub(super) fn is_the_systems(root: &Path) -> bool {
    root == Path::new("/")
}

/// Whether the path is where a disk would be, and no disk is there.
pub(super) fn is_bare_mount_point(path: &Path) -> bool {
    let has_no_disk = |mounts: &Path| {
        root_of(path).is_some_and(|root| root != mounts && mounts.starts_with(root))
    };
    let real = path.ancestors().find_map(|place| place.canonicalize().ok()).unwrap_or_default();
    MOUNTS.iter().map(Path::new).any(|mounts| real.starts_with(mounts) && has_no_disk(mounts))
}

/// Those that may be a stick: where each system shows the disks that are plugged in.
pub(crate) fn other_disks(own: &Path) -> Vec<PathBuf> {
    let inside = |folder: PathBuf| {
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
    };
    let places: Vec<PathBuf> = if cfg!(windows) {
        ('D'..='Z').map(|letter| format!("{letter}:\\").into()).collect()
    } else {
        let of_each_user =
            ["/media", "/run/media"].into_iter().flat_map(|root| inside(root.into()));
        of_each_user.chain(["/Volumes".into()]).flat_map(inside).collect()
    };
    places.into_iter().filter(|place| place.is_dir() && !is_same_disk(place, own)).collect()
}
