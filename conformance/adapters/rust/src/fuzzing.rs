//! The adapter as a libFuzzer target. Requests and answers are the same text as between two
//! processes; fuzz/targets/text_adapter.c is the other end.
use crate::{Adapter, Failure, Session};
use std::ffi::{c_void, CStr, CString};
use std::os::{raw::c_char, unix::ffi::OsStringExt};

type Answer = unsafe extern "C" fn(*mut c_void, *const c_char, *mut bool) -> *const c_char;
type Test = unsafe extern "C" fn(*const u8, usize) -> i32;

extern "C" {
    fn ptc_link_text_adapter(answer: Answer, context: *mut c_void);
    fn LLVMFuzzerTestOneInput(data: *const u8, size: usize) -> i32;
    fn LLVMFuzzerRunDriver(argc: *mut i32, argv: *mut *mut *mut c_char, test: Test) -> i32;
}

struct Target<A> {
    session: Session<A>,
    reply: String,
}

unsafe extern "C" fn answer<A: Adapter>(
    target: *mut c_void,
    request: *const c_char,
    crashed: *mut bool,
) -> *const c_char {
    let target = &mut *target.cast::<Target<A>>();
    let (mut reply, failure) = target.session.answer(&CStr::from_ptr(request).to_string_lossy());
    *crashed = failure.is_some();
    if let Some(Failure::BadRequest(message) | Failure::Panic(message)) = failure {
        reply += &format!("error # {}", message.replace('\n', " "));
    }
    target.reply = reply + "\0";
    target.reply.as_ptr().cast()
}

pub(crate) fn run<A: Adapter + 'static>(session: Session<A>) {
    let target = Box::into_raw(Box::new(Target { session, reply: String::new() }));
    let words = std::env::args_os().map(|word| CString::new(word.into_vec()).unwrap().into_raw());
    let mut argv: Vec<_> = words.chain([std::ptr::null_mut()]).collect();
    let mut argc = argv.len() as i32 - 1;
    // SAFETY: the target and the arguments outlive the driver, which uses them from this thread.
    std::process::exit(unsafe {
        ptc_link_text_adapter(answer::<A>, target.cast());
        LLVMFuzzerRunDriver(&mut argc, &mut argv.as_mut_ptr(), LLVMFuzzerTestOneInput)
    });
}
