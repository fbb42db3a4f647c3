//! Puts an Intel PT decoder behind ptconform's adapter protocol. Implement [`Adapter`], and call
//! [`serve`] from `main`. ptconform's docs/adapters.md explains the views and has an example.
#![deny(missing_docs)]

#[cfg(fuzzing)]
mod fuzzing;
mod json;
mod output;
mod request;

pub use output::Output;
pub use request::{Config, Edge, EdgeKind, Request, Section};

use json::Json;
use std::{cell::RefCell, panic};

/// A decoder for one image. It is kept, with its caches, for as long as the image stays the same.
pub trait Adapter {
    /// What follows the word `hello`, as in `name=mine version=1 views=targets edges=indirect`.
    const HELLO: &'static str;

    /// A decoder for the request's image and config.
    fn new(request: &Request) -> Self;

    /// Decodes the request's trace, in the request's view.
    fn decode(&mut self, request: &Request, output: &mut Output);

    /// For the coverage view: gives the map that an empty one would be after these edges.
    fn cells(&mut self, _edges: &[Edge], _output: &mut Output) {
        panic!("the view 'coverage' needs Adapter::cells");
    }
}

struct Session<A> {
    adapter: Option<A>,
    image_id: Option<String>,
}

thread_local! {
    static PANIC_MESSAGE: RefCell<String> = RefCell::default();
}

impl<A: Adapter> Session<A> {
    fn new() -> Self {
        panic::set_hook(Box::new(|info| {
            PANIC_MESSAGE.with(|message| *message.borrow_mut() = info.to_string());
            if !cfg!(fuzzing) {
                eprintln!("{}", info.to_string().replace('\n', " "));
            }
        }));
        Session { adapter: None, image_id: None }
    }

    fn dispatch(&mut self, json: &Json, output: &mut Output) -> Result<(), String> {
        match json.text("request")? {
            "hello" => {
                output.record(format_args!("hello {}", A::HELLO));
            }
            "decode" => {
                let request = Request::from_json(json)?;
                let image_id = json.text("image_id").ok().map(String::from);
                if image_id.is_none() || image_id != self.image_id {
                    self.adapter = None;
                }
                self.image_id = image_id;
                *output = Output::new(json.number("budget").unwrap_or(u64::MAX));
                self.adapter.get_or_insert_with(|| A::new(&request)).decode(&request, output);
            }
            "cells" => {
                let edges = request::each(json.list("edges"), Edge::from_json)?;
                let adapter = self.adapter.get_or_insert_with(|| A::new(&Request::default()));
                adapter.cells(&edges, output);
            }
            other => return Err(format!("{other}: no such request")),
        }
        Ok(())
    }

    /// The records so far, and what kept the answer from being complete, if anything did.
    fn answer(&mut self, line: &str) -> (String, Option<Failure>) {
        let mut output = Output::new(u64::MAX);
        let work = || self.dispatch(&Json::parse(line)?, &mut output);
        let failure = match panic::catch_unwind(panic::AssertUnwindSafe(work)) {
            Ok(result) => result.err().map(Failure::BadRequest),
            Err(_) => Some(Failure::Panic(PANIC_MESSAGE.with(RefCell::take))),
        };
        (output.into_text(), failure)
    }
}

#[derive(Debug, PartialEq)]
enum Failure {
    BadRequest(String),
    Panic(String),
}

/// Answers requests on standard input until it ends. What the decoder prints goes to standard
/// error. A panic ends the process, so that ptconform reports a crash with its message.
///
/// Built with `--cfg fuzzing`, the program is a libFuzzer target instead.
pub fn serve<A: Adapter + 'static>() {
    #[cfg(fuzzing)]
    fuzzing::run(Session::<A>::new());
    #[cfg(not(fuzzing))]
    if let Err(error) = serve_standard_input(Session::<A>::new()) {
        eprintln!("{error}");
        std::process::exit(2);
    }
}

#[cfg(not(fuzzing))]
fn serve_standard_input<A: Adapter>(
    mut session: Session<A>,
) -> Result<(), Box<dyn std::error::Error>> {
    use std::io::Write;
    use std::os::unix::io::AsFd;
    extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
    }
    let mut replies = std::fs::File::from(std::io::stdout().as_fd().try_clone_to_owned()?);
    // SAFETY: it touches no memory, and standard output stays an open descriptor.
    unsafe { dup2(2, 1) };

    for line in std::io::stdin().lines() {
        let line = line?;
        if line.trim().is_empty() {
            continue;
        }
        let (records, failure) = session.answer(&line);
        replies.write_all((records + if failure.is_none() { "end\n" } else { "" }).as_bytes())?;
        match failure {
            Some(Failure::BadRequest(problem)) => Err(format!("bad request: {problem}"))?,
            Some(Failure::Panic(_)) => std::process::exit(101),
            None => {}
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
