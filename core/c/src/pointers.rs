//! C's pointers, checked as far as they can be.

use core::ffi::c_void;
use core::mem::MaybeUninit;
use core::slice;

use oddsmith_core::Error;

use crate::status::Status;

fn check<T>(pointer: *const T) -> Result<(), Status> {
    if pointer.is_null() {
        Err(Status::NULL)
    } else if pointer.is_aligned() {
        Ok(())
    } else {
        Err(Status::MISALIGNED)
    }
}

/// # Safety
///
/// The pointer keeps the crate's contract.
pub unsafe fn input<'a, T>(pointer: *const T) -> Result<&'a T, Status> {
    check(pointer)?;
    // SAFETY: it is aligned and not null.
    Ok(unsafe { &*pointer })
}

/// # Safety
///
/// The pointer keeps the crate's contract, for `len` items.
pub unsafe fn inputs<'a, T>(pointer: *const T, len: usize) -> Result<&'a [T], Status> {
    check(pointer)?;
    // SAFETY: it is aligned and not null.
    Ok(unsafe { slice::from_raw_parts(pointer, len) })
}

/// The places for `len` answers.
///
/// # Safety
///
/// The pointer keeps the crate's contract, for `len` items.
pub unsafe fn outputs<'a, T>(
    pointer: *mut T,
    len: usize,
) -> Result<&'a mut [MaybeUninit<T>], Status> {
    check(pointer)?;
    // SAFETY: it is aligned and not null, and any bytes are a `MaybeUninit`.
    Ok(unsafe { slice::from_raw_parts_mut(pointer.cast(), len) })
}

/// The place for an answer.
///
/// # Safety
///
/// The pointer keeps the crate's contract.
pub unsafe fn output<'a, T>(pointer: *mut T) -> Result<&'a mut MaybeUninit<T>, Status> {
    check(pointer)?;
    // SAFETY: it is aligned and not null, and any bytes are a `MaybeUninit`.
    Ok(unsafe { &mut *pointer.cast() })
}

/// The caller's memory, to be cut into typed parts.
pub struct Memory<'a>(&'a mut [MaybeUninit<u8>]);

impl<'a> Memory<'a> {
    /// Takes `needed` bytes: what the header's macro asks, even where fewer would do.
    ///
    /// # Safety
    ///
    /// The pointer keeps the crate's contract, for `size` bytes and for all of `'a`.
    pub unsafe fn new(memory: *mut c_void, size: usize, needed: usize) -> Result<Self, Status> {
        check(memory.cast::<u64>())?;
        if size < needed {
            return Err(Error::ShortBuffer.into());
        }
        // SAFETY: it is not null, it has at least `needed` bytes, and they may hold anything.
        let bytes = unsafe { slice::from_raw_parts_mut(memory.cast(), needed) };
        // A handle that lived here ends now, even if the call fails later.
        bytes
            .iter_mut()
            .take(size_of::<usize>())
            .for_each(|byte| *byte = MaybeUninit::new(0));
        Ok(Self(bytes))
    }

    /// The next `len` values, each set to `value`.
    pub fn filled<T: Copy>(&mut self, len: usize, value: T) -> Result<&'a mut [T], Status> {
        let slots = self.slots(len)?;
        slots.fill(MaybeUninit::new(value));
        // SAFETY: every slot was just written.
        Ok(unsafe { slice::from_raw_parts_mut(slots.as_mut_ptr().cast(), slots.len()) })
    }

    /// Room for a [`Handle`].
    pub fn handle<T>(&mut self) -> Result<&'a mut MaybeUninit<Handle<T>>, Status> {
        self.slots(1)?.first_mut().ok_or(Error::Internal.into())
    }

    fn slots<T>(&mut self, len: usize) -> Result<&'a mut [MaybeUninit<T>], Status> {
        let padding = self.0.as_ptr().addr().wrapping_neg() % align_of::<T>();
        self.0.split_off_mut(..padding).ok_or(Error::Internal)?;
        let bytes = self
            .0
            .split_off_mut(..len.saturating_mul(size_of::<T>()))
            .ok_or(Error::Internal)?;
        // SAFETY: these bytes are aligned for `len` slots, which may hold anything, and are lent once.
        Ok(unsafe { slice::from_raw_parts_mut(bytes.as_mut_ptr().cast(), len) })
    }
}

/// What a kind of handle holds.
pub trait Held {
    /// Tells the kinds apart.
    const KIND: usize;
}

/// A value that lives in the caller's memory between calls.
#[repr(C)]
pub struct Handle<T> {
    /// Its kind and its own address, so that stray memory and copies are noticed.
    seal: usize,
    value: T,
}

impl<T: Held> Handle<T> {
    /// It is inlined, so that a large `value` is built in its place and not on the stack.
    #[inline(always)]
    pub fn start(place: &mut MaybeUninit<Self>, value: T) -> *mut Self {
        let handle = place.as_mut_ptr();
        // SAFETY: these are the fields of a place that is ours to write.
        unsafe {
            (&raw mut (*handle).value).write(value);
            (&raw mut (*handle).seal).write(Self::seal(handle));
        }
        handle
    }

    /// # Safety
    ///
    /// The pointer keeps the crate's contract, and a started handle's memory is untouched.
    pub unsafe fn open<'a>(handle: *mut Self) -> Result<&'a mut T, Status> {
        check(handle)?;
        // SAFETY: the seal comes first, and C's memory always holds some value.
        if unsafe { handle.cast::<usize>().read_volatile() } != Self::seal(handle) {
            return Err(Status::NOT_STARTED);
        }
        // SAFETY: only `start` writes this seal, and it writes the value too.
        Ok(unsafe { &mut (*handle).value })
    }

    fn seal(place: *const Self) -> usize {
        T::KIND ^ place.addr()
    }
}
