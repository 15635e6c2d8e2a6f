//! The questions as a WebAssembly module. Its only caller is `src/engine.ts`.
//!
//! Bytes pass both ways through one buffer, so no pointer from outside is ever followed. A question is answered a step
//! at a time, so that its host can cancel it, or attend to other things between the steps.

#![cfg(target_family = "wasm")]
#![allow(unsafe_code, reason = "naming an import or an export counts as unsafe")]

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use fourcast_engine::book::Book;
use fourcast_engine::solver::{Solver, SolverOptions};
use fourcast_questions::{Error, Local, Problem, Reply, to_json};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The milliseconds since some fixed moment.
    safe fn now() -> f64;
    /// A number from 0 up to 1.
    safe fn random() -> f64;
}

/// The entries of a book that are compared with the positions one disc away. More would slow the start.
const CHECKED_ENTRIES: usize = 500;

type Answering = Pin<Box<dyn Future<Output = Result<Reply, Error>>>>;

#[derive(Default)]
struct Module {
    buffer: Vec<u8>,
    books: Vec<Book>,
    /// Made by the first question after a book has come, since a solver is given its books at the start.
    runner: Option<Local>,
    questions: BTreeMap<u32, Answering>,
}

thread_local! {
    static MODULE: RefCell<Module> = RefCell::default();
}

/// Makes the buffer so long, and returns where the host may fill it.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    MODULE.with_borrow_mut(|module| {
        module.buffer = vec![0; length];
        module.buffer.as_mut_ptr()
    })
}

/// Where the last call left its output.
#[unsafe(no_mangle)]
pub extern "C" fn output() -> *const u8 {
    MODULE.with_borrow(|module| module.buffer.as_ptr())
}

/// The length of the last call's output.
#[unsafe(no_mangle)]
pub extern "C" fn output_length() -> usize {
    MODULE.with_borrow(|module| module.buffer.len())
}

/// Takes the input as a book. If that fails, the output says why.
#[unsafe(no_mangle)]
pub extern "C" fn add_book() -> bool {
    attempt(|module| {
        let book = Book::from_bytes(std::mem::take(&mut module.buffer))?;
        if !module.books.contains(&book) {
            book.check(&module.books, CHECKED_ENTRIES).map_err(|found| match found.other {
                Some(_) => "it contradicts a book that was loaded before it; `fourcast book verify` can show which is wrong",
                None => "it contradicts itself or the rules; build it again",
            })?;
            module.books.push(book);
            module.runner = None;
        }
        Ok(())
    })
}

/// Begins the question in the input: a path and its query string, a line end, and a body. If the search tables cannot
/// be had, the output says why.
#[unsafe(no_mangle)]
pub extern "C" fn begin(id: u32, table_mb: usize) -> bool {
    attempt(|module| {
        let runner = match &module.runner {
            Some(runner) => runner.clone(),
            None => {
                let options = SolverOptions {
                    table_mb,
                    books: module.books.clone(),
                    ..SolverOptions::default()
                };
                let clock = || Duration::from_secs_f64(now() / 1000.0);
                module
                    .runner
                    .insert(Local::new(
                        Solver::new(options)?,
                        1,
                        random().to_bits(),
                        clock,
                    ))
                    .clone()
            }
        };
        let request = std::mem::take(&mut module.buffer);
        let answering = async move {
            let mut parts = request.splitn(2, |&byte| byte == b'\n');
            let target = String::from_utf8_lossy(parts.next().unwrap_or_default());
            let (path, query) = target.split_once('?').unwrap_or((&target, ""));
            fourcast_questions::ask(path, query, parts.next().unwrap_or_default(), |cost| {
                runner.start(cost)
            })
            .await
        };
        module.questions.insert(id, Box::pin(answering));
        Ok(())
    })
}

/// Works on a question for one slice. Returns 0 if there is more to do, and else the HTTP status, with the media type,
/// a line end and the body as the output.
#[unsafe(no_mangle)]
pub extern "C" fn step(id: u32) -> u16 {
    MODULE.with_borrow_mut(|module| {
        let question = module
            .questions
            .get_mut(&id)
            .expect("the question has begun");
        let (status, media_type, body) = match question
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Pending => return 0,
            Poll::Ready(Ok(reply)) => (200, reply.media_type, reply.body),
            Poll::Ready(Err(error)) => (
                error.code().status(),
                Problem::MEDIA_TYPE,
                to_json(&Problem::from(&error)),
            ),
        };
        module.buffer = [media_type.as_bytes(), b"\n", &body].concat();
        status
    })
}

/// Forgets a question, answered or not.
#[unsafe(no_mangle)]
pub extern "C" fn end(id: u32) {
    MODULE.with_borrow_mut(|module| module.questions.remove(&id));
}

fn attempt(work: impl FnOnce(&mut Module) -> Result<(), Box<dyn std::error::Error>>) -> bool {
    MODULE.with_borrow_mut(|module| {
        work(module)
            .map_err(|error| module.buffer = error.to_string().into())
            .is_ok()
    })
}
