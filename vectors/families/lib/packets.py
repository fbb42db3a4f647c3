"""Packets as bytes, from the layouts in SDM 35.4.2."""
from dataclasses import dataclass, field

# Opcode, size, and for each field its first byte, first bit and width. Other bits are reserved.
Layout = tuple[str, int, dict[str, tuple[int, int, int]]]
LAYOUTS: dict[str, Layout] = {
    "pad": ("00", 1, {}),
    "psb": ("0282" * 8, 16, {}),
    "psbend": ("0223", 2, {}),
    "ovf": ("02f3", 2, {}),
    "stop": ("0283", 2, {}),
    "mode.exec": ("99", 2, {"csl": (1, 0, 1), "csd": (1, 1, 1), "if": (1, 2, 1)}),
    "mode.tsx": ("9920", 2, {"intx": (1, 0, 1), "abort": (1, 1, 1)}),
    "pip": ("0243", 8, {"cr3": (2, 1, 47), "nr": (2, 0, 1)}),
    "vmcs": ("02c8", 7, {"pointer": (2, 0, 40)}),
    "cbr": ("0203", 4, {"ratio": (2, 0, 8)}),
    "tsc": ("19", 8, {"tsc": (1, 0, 56)}),
    "mtc": ("59", 2, {"ctc": (1, 0, 8)}),
    "tma": ("0273", 7, {"ctc": (2, 0, 16), "fc": (5, 0, 9)}),
    "mnt": ("02c388", 11, {"payload": (3, 0, 64)}),
    "ptw": ("0212", 6, {"ipbit": (1, 7, 1), "payloadbytes": (1, 5, 1), "payload": (2, 0, 64)}),
    "exstop": ("0262", 2, {"ipbit": (1, 7, 1)}),
    "mwait": ("02c2", 10, {"hints": (2, 0, 8), "ext": (6, 0, 2)}),
    "pwre": ("0222", 4, {"hw": (2, 7, 1), "cstate": (3, 4, 4), "substate": (3, 0, 4)}),
    "pwrx": ("02a2", 7, {"last": (2, 4, 4), "deepest": (2, 0, 4), "wake": (3, 0, 4)}),
    "bbp": ("0263", 3, {"sz": (2, 7, 1), "type": (2, 0, 5)}),
    "bip": ("04", 9, {"id": (0, 3, 5), "payload": (1, 0, 64)}),
    "bep": ("0233", 2, {"ipbit": (1, 7, 1)}),
    "cfe": ("0213", 4, {"ipbit": (2, 7, 1), "type": (2, 0, 5), "vector": (3, 0, 8)}),
    "evd": ("0253", 11, {"type": (2, 0, 6), "payload": (3, 0, 64)}),
    "trig": ("d9", 3, {"ipbit": (1, 7, 1), "icntv": (1, 6, 1), "mult": (1, 5, 1),
                       "trbv": (2, 0, 8), "icnt": (3, 0, 16)}),
}
# The packet leaves out these low bits of the field.
DROPPED_BITS = {"cr3": 5, "pointer": 12}
DECIMAL = {"ratio", "cycles", "type", "vector", "id", "bits", "size", "icnt"}

IP_OPCODES = {"tip": 0x0d, "tip.pge": 0x11, "tip.pgd": 0x01, "fup": 0x1d}
# How many bytes of the address each value of IPBytes carries (PKT-TIP-2).
IP_PAYLOAD_SIZES = {0: 0, 1: 2, 2: 4, 3: 6, 4: 6, 6: 8}

FEATURES = {kind: feature for feature, kinds in {
    "timing": "tsc tma mtc cyc", "overflow": "ovf", "trace-stop": "stop", "ptwrite": "ptw",
    "power": "exstop mwait pwre pwrx", "blocks": "bbp bip bep", "event-trace": "cfe evd",
    "trig": "trig"}.items() for kind in kinds.split()}


def record(kind: str, **fields: int) -> str:
    """A line in the grammar of docs/records.md."""
    return " ".join([kind, *(f"{key}={value if value < 10 or key in DECIMAL else hex(value)}"
                             for key, value in fields.items())])


@dataclass
class Packet:
    kind: str
    data: bytes
    comment: str
    fields: dict[str, int] = field(default_factory=dict)
    count: int = 1  # how often it is repeated


def packet(kind: str, size: int = 0, reserved: str = "", **fields: int) -> Packet:
    """`size` picks another than the usual form, and `reserved` is hex to add to the bytes."""
    opcode, usual_size, layout = LAYOUTS[kind]
    value = int.from_bytes(bytes.fromhex(opcode), "little")
    value |= int.from_bytes(bytes.fromhex(reserved), "little")
    for key, content in fields.items():
        byte, bit, width = layout[key]
        content >>= DROPPED_BITS.get(key, 0)
        assert content < 1 << width, f"{kind}: {key} does not fit"
        value |= content << 8 * byte + bit
    comment = record(kind, **fields) + (", with reserved bits set" if reserved else "")
    return Packet(kind, value.to_bytes(size or usual_size, "little"), comment, fields)


def tnt(outcomes: str, long: bool = False) -> Packet:
    """A stop bit, then the outcomes from the oldest on (PKT-TNT-3)."""
    value = int("1" + outcomes.replace("T", "1").replace("N", "0"), 2)
    return Packet("tnt", b"\x02\xa3" + value.to_bytes(6, "little") if long else bytes([value << 1]),
                  f"tnt {outcomes}")


def cyc(cycles: int) -> Packet:
    """Five bits of the count, then seven in each further byte (PKT-CYC-2)."""
    rest = cycles >> 5
    data = [(cycles & 0x1f) << 3 | (4 if rest else 0) | 3]
    while rest:
        data.append((rest & 0x7f) << 1 | (rest > 0x7f))
        rest >>= 7
    return Packet("cyc", bytes(data), record("cyc", cycles=cycles), {"cycles": cycles})


def rebuild(ipbytes: int, payload: int, last_ip: int) -> int:
    """The address that an IP packet stands for (PKT-TIP-2)."""
    if ipbytes == 3:
        return payload | (0xffff << 48 if payload >> 47 else 0)
    bits = 8 * IP_PAYLOAD_SIZES[ipbytes]
    return last_ip >> bits << bits | payload


def payload_of(ipbytes: int, address: int) -> int:
    return address & (1 << 8 * IP_PAYLOAD_SIZES[ipbytes]) - 1


def ip_packet(kind: str, ipbytes: int, address: int = 0) -> Packet:
    payload = payload_of(ipbytes, address).to_bytes(IP_PAYLOAD_SIZES[ipbytes], "little")
    return Packet(kind, bytes([ipbytes << 5 | IP_OPCODES[kind]]) + payload,
                  f"{kind} {address:x}" if ipbytes else f"{kind}, no address")
