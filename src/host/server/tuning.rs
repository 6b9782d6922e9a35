//! Asking the system to spare the machine, where it has a way to.

/// Lets every other thread go first, so that a backup delays no ball.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "only libc sets a thread's priority")]
pub(super) fn work_in_the_background() {
    // SAFETY: it takes no pointer, and on Linux it concerns the calling thread alone.
    unsafe { libc::nice(10) };
}

/// Left to itself, glibc keeps every large block that a thread has once used.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "only libc tunes its allocator")]
pub fn return_freed_memory() {
    // SAFETY: it takes no pointer, and locks the allocator itself.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20) };
}

#[cfg(not(target_os = "linux"))]
pub(super) fn work_in_the_background() {}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_freed_memory() {}
