use crate::json::Json;
use std::ops::RangeInclusive;

/// A trace to decode, with its code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// One of the views in the adapter's `hello`.
    pub view: String,
    /// The packets. Decoding starts at the first PSB.
    pub trace: Vec<u8>,
    /// The code, by address. Sections that touch are joined, so no instruction spans two.
    pub image: Vec<Section>,
    /// What the trace does not say.
    pub config: Config,
}

/// A stretch of code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    /// The address of the first byte.
    pub at: u64,
    /// The code.
    pub bytes: Vec<u8>,
    /// 16, 32 or 64: what the code's file would say.
    pub bits: u32,
    /// Set if the code is in only one address space.
    pub cr3: Option<u64>,
    /// Set if the code is in only one guest.
    pub vmcs: Option<u64>,
}

/// The processor and its settings. A number is `None` if it is not known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    /// Family, model and stepping.
    pub cpu: Option<(u16, u8, u8)>,
    /// The ranges that are traced; none if all addresses are.
    pub filter: Vec<RangeInclusive<u64>>,
    /// The TraceStop ranges.
    pub stop: Vec<RangeInclusive<u64>>,
    /// Workarounds to turn on beside those of the processor, such as `SKL181`.
    pub errata: Vec<String>,
    /// MTCFreq.
    pub mtc_freq: Option<u64>,
    /// The maximum non-turbo ratio.
    pub nom_freq: Option<u64>,
    /// EAX of CPUID leaf 15H.
    pub cpuid_15_eax: Option<u64>,
    /// EBX of CPUID leaf 15H.
    pub cpuid_15_ebx: Option<u64>,
    /// A whole TSC from near the time of the trace.
    pub tsc_near: Option<u64>,
    /// The base of the segment of 16-bit code.
    pub cs_base: Option<u64>,
    /// Whether the trace was made without TNT packets.
    pub dis_tnt: bool,
}

/// The kinds that `edges=` declares in `hello`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum EdgeKind {
    Direct,
    Taken,
    NotTaken,
    Indirect,
    Return,
    Far,
    Async,
    Start,
}

/// An edge of a `cells` request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The branch, or the instruction that was interrupted; 0 for a start.
    pub ip: u64,
    /// Where it led.
    pub to: u64,
    /// The size of the branch; 0 for an interrupt or a start.
    pub size: u64,
    /// One of the declared kinds.
    pub kind: EdgeKind,
}

impl Request {
    /// The code from an address to the end of its section, in whichever address space has some.
    pub fn code_at(&self, address: u64) -> Option<&[u8]> {
        self.image.iter().find_map(|section| {
            let offset = usize::try_from(address.checked_sub(section.at)?).ok()?;
            section.bytes.get(offset..).filter(|code| !code.is_empty())
        })
    }

    pub(crate) fn from_json(json: &Json) -> Result<Request, String> {
        let mut image = each(json.list("image"), Section::from_json)?;
        image.sort_by_key(|section| (section.cr3, section.vmcs, section.at));
        image.dedup_by(|next, last| {
            let touches = last.at.checked_add(last.bytes.len() as u64) == Some(next.at)
                && (last.bits, last.cr3, last.vmcs) == (next.bits, next.cr3, next.vmcs);
            if touches {
                last.bytes.append(&mut next.bytes);
            }
            touches
        });
        Ok(Request {
            view: json.text("view")?.into(),
            trace: bytes(json, "trace", "trace_file")?,
            image,
            config: Config::from_json(json.get("config").unwrap_or(&Json::Other))?,
        })
    }
}

impl Section {
    fn from_json(json: &Json) -> Result<Section, String> {
        Ok(Section {
            at: address(json.text("at")?)?,
            bytes: bytes(json, "bytes", "file")?,
            bits: json.number("bits").unwrap_or(64) as u32,
            cr3: optional(json, "cr3", address)?,
            vmcs: optional(json, "vmcs", address)?,
        })
    }
}

impl Config {
    fn from_json(json: &Json) -> Result<Config, String> {
        Ok(Config {
            cpu: optional(json, "cpu", |text| cpu(text).ok_or(format!("{text}: not a CPU")))?,
            filter: each(json.list("filter"), range)?,
            stop: each(json.list("stop"), range)?,
            errata: each(json.list("erratum"), |name| name.as_text().map(String::from))?,
            mtc_freq: json.number("mtc-freq"),
            nom_freq: json.number("nom-freq"),
            cpuid_15_eax: json.number("cpuid-0x15.eax"),
            cpuid_15_ebx: json.number("cpuid-0x15.ebx"),
            tsc_near: optional(json, "tsc-near", address)?,
            cs_base: optional(json, "cs-base", address)?,
            dis_tnt: json.number("dis-tnt") == Some(1),
        })
    }
}

impl Edge {
    pub(crate) fn from_json(json: &Json) -> Result<Edge, String> {
        let kind = match json.text("kind")? {
            "direct" => EdgeKind::Direct,
            "taken" => EdgeKind::Taken,
            "not-taken" => EdgeKind::NotTaken,
            "indirect" => EdgeKind::Indirect,
            "return" => EdgeKind::Return,
            "far" => EdgeKind::Far,
            "async" => EdgeKind::Async,
            "start" => EdgeKind::Start,
            other => return Err(format!("{other}: no such kind of edge")),
        };
        let (ip, to) = (address(json.text("ip")?)?, address(json.text("to")?)?);
        Ok(Edge { ip, to, size: json.number("size").unwrap_or(0), kind })
    }
}

type Read<T> = Result<T, String>;

pub(crate) fn each<T>(items: &[Json], read: impl Fn(&Json) -> Read<T>) -> Read<Vec<T>> {
    items.iter().map(read).collect()
}

fn optional<T>(json: &Json, key: &str, read: impl Fn(&str) -> Read<T>) -> Read<Option<T>> {
    json.get(key).map(|value| read(value.as_text()?)).transpose()
}

fn address(text: &str) -> Read<u64> {
    u64::from_str_radix(text.trim_start_matches("0x"), 16)
        .map_err(|_| format!("{text}: not a hex address"))
}

fn range(json: &Json) -> Read<RangeInclusive<u64>> {
    let (low, high) = json.as_text()?.split_once('-').ok_or("a range needs two addresses")?;
    Ok(address(low)?..=address(high)?)
}

fn cpu(text: &str) -> Option<(u16, u8, u8)> {
    let mut parts = text.split('/');
    let (family, model) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    Some((family, model, parts.next().unwrap_or("0").parse().ok()?))
}

fn bytes(json: &Json, hex_key: &str, file_key: &str) -> Read<Vec<u8>> {
    if let Ok(path) = json.text(file_key) {
        return std::fs::read(path).map_err(|error| format!("{path}: {error}"));
    }
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let pairs = json.text(hex_key)?.as_bytes().chunks(2);
    let bytes = pairs.map(|pair| Some((digit(&pair[0])? << 4 | digit(pair.get(1)?)?) as u8));
    bytes.collect::<Option<_>>().ok_or(format!("'{hex_key}' is not pairs of hex digits"))
}
