use std::fmt::{Arguments, Debug, Write};

/// The records of an answer. Each method returns false once the budget is spent: stop decoding
/// then, if the decoder can be stopped. Further records are dropped.
pub struct Output {
    text: String,
    budget: u64,
}

impl Output {
    pub(crate) fn new(budget: u64) -> Output {
        Output { text: String::new(), budget }
    }

    pub(crate) fn into_text(self) -> String {
        self.text
    }

    /// How many more records are taken.
    pub fn budget(&self) -> u64 {
        self.budget
    }

    /// Any record of docs/records.md, as in `output.record(format_args!("cbr ratio={ratio}"))`.
    pub fn record(&mut self, record: Arguments) -> bool {
        if self.budget > 0 {
            let start = self.text.len();
            self.text.write_fmt(record).expect("a record could not be formatted");
            if self.text[start..].contains(['\r', '\n']) {
                let lines = self.text.split_off(start);
                self.text += &lines.replace(['\r', '\n'], " ");
            }
            self.text.push('\n');
            self.budget -= 1;
        }
        self.budget > 0
    }

    /// An instruction ran.
    pub fn insn(&mut self, ip: u64) -> bool {
        self.record(format_args!("insn ip={ip:#x}"))
    }

    /// A branch, and where it led.
    pub fn edge(&mut self, ip: u64, to: u64) -> bool {
        self.record(format_args!("edge ip={ip:#x} to={to:#x}"))
    }

    /// Where a branch led: the start of a block.
    pub fn target(&mut self, ip: u64) -> bool {
        self.record(format_args!("target ip={ip:#x}"))
    }

    /// Each cell of a coverage map that is not zero.
    pub fn map<T: Copy + Into<u64>>(&mut self, map: &[T]) -> bool {
        const CHUNK: usize = 64; // most of a map is zero, and is passed over a chunk at a time
        for (number, chunk) in map.chunks(CHUNK).enumerate() {
            if chunk.iter().fold(false, |any, &cell| any | (cell.into() != 0)) {
                for (index, count) in (number * CHUNK..).zip(chunk.iter().map(|&cell| cell.into()))
                {
                    if count != 0 {
                        self.record(format_args!("cell index={index} count={count}"));
                    }
                }
            }
        }
        self.budget > 0
    }

    /// The decoder rejected the trace. The reason is shown in reports, but not judged.
    pub fn error(&mut self, reason: impl Debug) -> bool {
        self.record(format_args!("error # {:.200}", format!("{reason:?}")))
    }
}
