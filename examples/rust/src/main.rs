//! An adapter in Rust for a decoder that fills a coverage map. Put yours in place of `decoder`.
//!
//!     cargo build --release
//!     ptconform run -- target/release/example-adapter
mod decoder;

use ptconform::{Adapter, Edge, Output, Request};

/// A decoder that has caches goes in here. It is kept for as long as the image stays the same.
struct Example;

impl Adapter for Example {
    const HELLO: &'static str = "name=example-rust version=1 views=coverage map-size=65536 \
        edges=indirect,return,far,async features=unfiltered,code32,code16,deferred-tip";

    /// The code is in `request.image`, and the CPU and filter ranges in `request.config`.
    fn new(_request: &Request) -> Self {
        Example
    }

    fn decode(&mut self, request: &Request, output: &mut Output) {
        let mut map = vec![0; decoder::MAP_SIZE];
        if let Err(reason) = decoder::decode(&request.trace, &mut map) {
            output.error(reason);
        }
        output.map(&map);
    }

    /// Only the hash: it decodes nothing.
    fn cells(&mut self, edges: &[Edge], output: &mut Output) {
        let mut map = vec![0; decoder::MAP_SIZE];
        for edge in edges {
            decoder::count(&mut map, edge.to);
        }
        output.map(&map);
    }
}

fn main() {
    ptconform::serve::<Example>();
}
