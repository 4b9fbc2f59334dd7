//! The callback that feeds a watchdog, or stops a long job.

use core::ffi::{c_int, c_void};
use core::ptr::null_mut;

use crate::pointers::input;
use crate::status::Status;

/// `oddsmith_watch`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Watch {
    proceed: Option<unsafe extern "C" fn(context: *mut c_void) -> c_int>,
    context: *mut c_void,
}

impl Watch {
    pub const NONE: Self = Self {
        proceed: None,
        context: null_mut(),
    };

    /// A null pointer is no watch.
    ///
    /// # Safety
    ///
    /// The pointer keeps the crate's contract, and its function may be called with its context.
    pub unsafe fn read(watch: *const Self) -> Result<Self, Status> {
        if watch.is_null() {
            return Ok(Self::NONE);
        }
        // SAFETY: as this function asks.
        let watch = *unsafe { input(watch) }?;
        watch.proceed.map(|_| watch).ok_or(Status::NULL)
    }
}

impl oddsmith_core::Watch for Watch {
    fn proceed(&self, _work: u64) -> bool {
        // SAFETY: `read` asked for this.
        self.proceed
            .is_none_or(|proceed| unsafe { proceed(self.context) } != 0)
    }
}
