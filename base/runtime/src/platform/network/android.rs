//! Requests through Android's own client, in `xtask/android/online/Requests.java`.

use super::threaded::{self, Wish};
use super::{Answer, Failure, Pending, Request};
use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jobject};
use macroquad::miniquad::native::android::{attach_jni_env, ndk_utils};
use std::ffi::c_int;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering::SeqCst};

static REQUESTS: AtomicPtr<std::ffi::c_void> = AtomicPtr::new(null_mut());

/// Call it on Java's main thread, as no other can find the app's classes.
pub(in crate::platform) fn prepare() {
    // SAFETY: packaging adds the class to any game that names it.
    unsafe {
        let env = attach_jni_env();
        let requests = ndk_utils::new_object!(env, "game/Requests", "()V");
        REQUESTS.store(ndk_utils::new_global_ref!(env, requests).cast(), SeqCst);
    }
}

pub(super) fn send(request: Request) -> Box<dyn Pending> {
    threaded::start(request, fetch)
}

fn fetch(request: &Request, _: &Wish) -> Answer {
    let head = [request.method, &request.url, &request.header_lines()].join("\n");
    let milliseconds = (request.time_limit * 1000.0) as c_int;
    let most_bytes = c_int::try_from(request.size_limit).unwrap_or(c_int::MAX);
    // SAFETY: the signature is that of `Requests.send`, which never throws or gives null.
    let mut answer = unsafe {
        let env = attach_jni_env();
        let answer = ndk_utils::call_object_method!(
            env,
            REQUESTS.load(SeqCst).cast(),
            "send",
            "([B[BII)[B",
            to_java(env, head.as_bytes()),
            to_java(env, &request.body),
            milliseconds,
            most_bytes
        );
        let answer = from_java(env, answer);
        detach(env);
        answer
    };
    let body = answer.split_off(2);
    Failure::or_response(u16::from_be_bytes([answer[0], answer[1]]), body)
}

const IN_JNI: &str = "every version of JNI has it";

unsafe fn to_java(env: *mut JNIEnv, bytes: &[u8]) -> jobject {
    let length = bytes.len() as c_int;
    // SAFETY: `env` is this thread's, and the array is as long as the slice.
    unsafe {
        let array = (**env).NewByteArray.expect(IN_JNI)(env, length);
        (**env).SetByteArrayRegion.expect(IN_JNI)(env, array, 0, length, bytes.as_ptr().cast());
        array
    }
}

unsafe fn from_java(env: *mut JNIEnv, array: jobject) -> Vec<u8> {
    // SAFETY: as in `to_java`.
    unsafe {
        let length = (**env).GetArrayLength.expect(IN_JNI)(env, array);
        let mut bytes = vec![0_u8; length as usize];
        let start = bytes.as_mut_ptr().cast();
        (**env).GetByteArrayRegion.expect(IN_JNI)(env, array, 0, length, start);
        bytes
    }
}

/// Android ends an app whose thread exits while it is attached. This frees the arrays too.
unsafe fn detach(env: *mut JNIEnv) {
    let mut machine = null_mut();
    // SAFETY: `env` is this thread's, and is not used again.
    unsafe {
        (**env).GetJavaVM.expect(IN_JNI)(env, &mut machine);
        (**machine).DetachCurrentThread.expect(IN_JNI)(machine);
    }
}
