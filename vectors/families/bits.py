"""Payloads that tell each bit of a field from every other, in two packets for each doubling of its
width."""
from collections.abc import Iterable, Iterator
from itertools import cycle

from .lib import packets
from .lib.packets import DROPPED_BITS, LAYOUTS, Packet, packet, record
from .lib.vector import RECOMMENDED, REQUIRED, File, block, commented, label


def patterns(width: int) -> list[int]:
    """Bit n is set in the k-th pair's first value if bit k of n is, and else in its second."""
    masks = (sum(1 << n for n in range(width) if n >> k & 1)
             for k in range(max(width - 1, 1).bit_length()))
    return [value for mask in masks for value in (mask, mask ^ (1 << width) - 1)]


def varied(kind: str, keys: str, size: int = 0, **fixed: int) -> list[Packet]:
    """These fields take the patterns together, so that their bits differ from one another's too."""
    widths = {key: 32 if key == "payload" and size in (5, 6) else LAYOUTS[kind][2][key][2]
              for key in keys.split()}
    made = []
    for value in patterns(sum(widths.values())):
        fields = dict(fixed)
        for key, width in widths.items():
            fields[key] = (value & (1 << width) - 1) << DROPPED_BITS.get(key, 0)
            value >>= width
        made.append(packet(kind, size, "", **fields))
    return made


def tnts() -> Iterator[Packet]:
    for width in 6, 47:
        for value in patterns(width):
            outcomes = f"{value:0{width}b}".replace("1", "T").replace("0", "N")
            yield Packet("tnt", packets.tnt(outcomes, width > 6).data, f"tnt outcomes={outcomes}")


def ip_packets() -> Iterator[Packet]:
    kinds, last_ip = cycle(packets.IP_OPCODES), 0
    for ipbytes in 6, 4, 3, 2, 1:
        for payload in patterns(8 * packets.IP_PAYLOAD_SIZES[ipbytes]):
            kind, last_ip = next(kinds), packets.rebuild(ipbytes, payload, last_ip)
            yield Packet(kind, packets.ip_packet(kind, ipbytes, payload).data,
                         record(kind, ipbytes=ipbytes, payload=payload, ip=last_ip))


def blocks() -> Iterator[Packet]:
    for narrow, size in (0, 9), (1, 5):
        yield packet("bbp", sz=narrow, type=16)
        yield from varied("bip", "id payload", size)
    yield packet("bep", ipbit=0)


# What is varied, the rules, and the packets. Fields on which decoders differ are left alone.
ROWS: dict[str, tuple[str, str, Iterable[Packet]]] = {
    "tsc": ("TSC", "PKT-TSC-1", varied("tsc", "tsc")),
    "mtc-cbr": ("MTC and CBR", "PKT-MTC-1 PKT-CBR-1", varied("mtc", "ctc") +
                varied("cbr", "ratio")),
    "tma": ("TMA", "PKT-TMA-1", varied("tma", "ctc fc")),
    "cyc": ("a CYC of 61 bits", "PKT-CYC-2 PKT-CYC-1 PKT-CYC-3",
            list(map(packets.cyc, patterns(61)))),
    "pip-vmcs": ("PIP and VMCS", "PKT-PIP-1 PKT-VMCS-1",
                 varied("pip", "nr cr3") + varied("vmcs", "pointer")),
    "mnt": ("MNT", "PKT-MNT-1", varied("mnt", "payload")),
    "tnt": ("a short and a long TNT", "PKT-TNT-3 PKT-TNT-1 PKT-TNT-2", list(tnts())),
    "ip": ("each form of address", "PKT-TIP-2 IP-2 IP-8", list(ip_packets())),
    "ptw": ("both sizes of PTW", "PKT-PTW-1", varied("ptw", "payload", 6, ipbit=0, payloadbytes=0) +
            varied("ptw", "payload", 10, ipbit=0, payloadbytes=1)),
    "power": ("MWAIT, PWRE and PWRX", "PKT-MWAIT-1 PKT-PWRE-1 PKT-PWRX-1",
              varied("mwait", "hints ext") + varied("pwre", "cstate substate", hw=0) +
              varied("pwrx", "last deepest", wake=1)),
    "bip": ("both sizes of BIP", "PKT-BIP-1 BLK-2", list(blocks())),
    "event": ("EVD and CFE", "PKT-EVD-1 PKT-CFE-1",
              varied("evd", "payload", type=0) + varied("cfe", "vector", ipbit=0, type=1)),
    "trig": ("TRIG", "PKT-TRIG-1", varied("trig", "trbv icnt", 5, ipbit=0, icntv=1, mult=0)),
}


def vectors() -> Iterator[str]:
    for name, (text, rules, row) in ROWS.items():
        sent = [packet("psb"), packet("psbend"), *row]
        needs = {packets.FEATURES.get(each.kind, "timing") for each in sent} - {"timing"}
        yield "\n".join([
            *label(f"packets/each-bit-{name}", f"In {text}, each bit is set and cleared, and "
                   "differs once from every other bit.", rules,
                   RECOMMENDED if name in ("cyc", "trig") else REQUIRED,
                   ["packets", *sorted(needs)]),
            *block("trace", (commented(each.data, 1, each.kind) for each in sent)),
            *block("packets", (each.comment for each in sent)), ""])


def files() -> Iterator[File]:
    yield File("packets/each-bit", __doc__, vectors())
