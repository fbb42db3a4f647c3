use super::*;

/// Lists how many traces it has seen, then each byte of the trace. It panics on 0xff.
struct Counter(u64);

impl Adapter for Counter {
    const HELLO: &'static str = "name=counter views=targets";

    fn new(_: &Request) -> Self {
        Counter(0)
    }

    fn decode(&mut self, request: &Request, output: &mut Output) {
        self.0 += 1;
        output.target(self.0);
        for &byte in &request.trace {
            assert!(byte != 0xff, "out of cheese");
            output.insn(byte.into());
        }
    }

    fn cells(&mut self, edges: &[Edge], output: &mut Output) {
        let mut map = [0u16; 200];
        edges.iter().for_each(|edge| map[(edge.ip + edge.size) as usize] += 300);
        output.map(&map);
    }
}

fn decode(rest: &str) -> String {
    format!(r#"{{"request":"decode","view":"targets",{rest}}}"#)
}

#[test]
fn the_adapter_is_kept_only_while_the_image_id_is_the_same() {
    let mut session = Session::<Counter>::new();
    let ids = [r#","image_id":"a""#, r#","image_id":"a""#, r#","image_id":"b""#, "", ""];
    for (id, count) in ids.iter().zip([1, 2, 1, 1, 1]) {
        let (records, _) = session.answer(&decode(&format!(r#""trace":""{id}"#)));
        assert_eq!(records, format!("target ip=0x{count}\n"));
    }
}

#[test]
fn the_budget_ends_the_records() {
    let answer = Session::<Counter>::new().answer(&decode(r#""budget":2,"trace":"0A0b0c""#));
    assert_eq!(answer, ("target ip=0x1\ninsn ip=0xa\n".into(), None));
}

#[test]
fn a_panic_keeps_its_message_and_the_records_before_it() {
    let (records, failure) = Session::<Counter>::new().answer(&decode(r#""trace":"ff""#));
    assert_eq!(records, "target ip=0x1\n");
    assert!(matches!(failure, Some(Failure::Panic(text)) if text.contains("out of cheese")));
}

#[test]
fn cells_gives_the_map() {
    let line = r#"{"request":"cells","edges":[{"ip":"0x80","to":"0x1","kind":"taken","size":2}]}"#;
    assert_eq!(Session::<Counter>::new().answer(line).0, "cell index=130 count=300\n");
}

#[test]
fn a_request_is_read_whole_and_unknown_keys_are_passed_over() {
    let line = decode(
        r#""new": [null, -1.5e3, {"a\"\u00e9\n": true}], "trace": "02",
        "image": [{"at": "0x11", "bytes": "c3"}, {"at": "0x10", "bytes": "90"},
                  {"at": "0x12", "bytes": "f4", "cr3": "0x5000", "bits": 32}],
        "config": {"cpu": "6/92", "filter": ["0x10-0x1f"], "erratum": ["XYZ001"], "mtc-freq": 3}"#,
    );
    let request = Request::from_json(&Json::parse(&line).unwrap()).unwrap();
    assert_eq!(request.code_at(0x10), Some(&[0x90, 0xc3][..]));
    assert_eq!((request.image[1].cr3, request.image[1].bits), (Some(0x5000), 32));
    let (filter, errata) = (vec![0x10..=0x1f], vec!["XYZ001".into()]);
    let (cpu, mtc_freq) = (Some((6, 92, 0)), Some(3));
    assert_eq!(request.config, Config { cpu, filter, errata, mtc_freq, ..Config::default() });
}

#[test]
fn no_damage_to_a_request_is_a_panic() {
    let line = decode(r#""trace":"0a","image":[{"at":"0x1","bytes":"90"}],"x":"\u00e9\\é""#);
    let mut session = Session::<Counter>::new();
    for (at, _) in line.char_indices() {
        assert!(matches!(session.answer(&line[..at]).1, Some(Failure::BadRequest(_))));
        for mark in ["\\", "\"", "é", "[", "0", "\\u"] {
            let (_, failure) = session.answer(&[&line[..at], mark, &line[at..]].concat());
            assert!(!matches!(failure, Some(Failure::Panic(_))), "{mark} at {at}");
        }
    }
    assert!(Json::parse(&"[".repeat(100_000)).is_err());
}
