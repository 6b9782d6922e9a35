//! The threads' priority and the allocator's habits, where the system lets them be set.

/// Lets every other thread go first, so that this one delays no ball.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "only libc sets a thread's priority")]
pub(super) fn lower_this_threads_priority() {
    // SAFETY: it takes no pointer, and on Linux it concerns the calling thread alone.
    unsafe { libc::nice(10) };
}

/// Left to itself, glibc keeps every large block that a thread has once used.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "only libc tunes its allocator")]
pub(crate) fn return_freed_memory() {
    // SAFETY: it takes no pointer, and locks the allocator itself.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20) };
}

#[cfg(not(target_os = "linux"))]
pub(super) fn lower_this_threads_priority() {}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(crate) fn return_freed_memory() {}
