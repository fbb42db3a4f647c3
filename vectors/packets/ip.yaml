# TIP, TIP.PGE, TIP.PGD and FUP in each form of address.
format: 1
topic: packets
vectors:
  - id: packets/tip-no-address
    about: A TIP with IPBytes 0 is one byte long and has no address.
    rules: [PKT-TIP-1, PKT-TIP-2, IP-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "0d"
    packets: tip ipbytes=0

  - id: packets/tip-ipbytes-1
    about: A TIP with IPBytes 1 and a 2-byte payload whose bytes all differ.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 2d a1 b2
    packets: tip ipbytes=1 payload=0xb2a1

  - id: packets/tip-ipbytes-1-largest
    about: A TIP with IPBytes 1 and a 2-byte payload of all ones.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 2d ff ff
    packets: tip ipbytes=1 payload=0xffff

  - id: packets/tip-ipbytes-1-zero
    about: A TIP with IPBytes 1 and a 2-byte payload of zero, which is still an address.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 2d 00 00
    packets: tip ipbytes=1 payload=0x0

  - id: packets/tip-ipbytes-2
    about: A TIP with IPBytes 2 and a 4-byte payload whose bytes all differ.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 4d a1 b2 c3 d4
    packets: tip ipbytes=2 payload=0xd4c3b2a1

  - id: packets/tip-ipbytes-2-largest
    about: A TIP with IPBytes 2 and a 4-byte payload of all ones.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 4d ff ff ff ff
    packets: tip ipbytes=2 payload=0xffffffff

  - id: packets/tip-ipbytes-2-zero
    about: A TIP with IPBytes 2 and a 4-byte payload of zero, which is still an address.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 4d 00 00 00 00
    packets: tip ipbytes=2 payload=0x0

  - id: packets/tip-ipbytes-3
    about: A TIP with IPBytes 3 and a 6-byte payload whose bytes all differ.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 6d a1 b2 c3 d4 e5 f6
    packets: tip ipbytes=3 payload=0xf6e5d4c3b2a1 ip=0xfffff6e5d4c3b2a1

  - id: packets/tip-ipbytes-3-largest
    about: A TIP with IPBytes 3 and a 6-byte payload of all ones.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 6d ff ff ff ff ff ff
    packets: tip ipbytes=3 payload=0xffffffffffff ip=0xffffffffffffffff

  - id: packets/tip-ipbytes-3-zero
    about: A TIP with IPBytes 3 and a 6-byte payload of zero, which is still an address.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 6d 00 00 00 00 00 00
    packets: tip ipbytes=3 payload=0x0 ip=0x0

  - id: packets/tip-ipbytes-3-positive
    about: A TIP with IPBytes 3 and a 6-byte payload with bit 47 clear.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 6d a0 b1 c2 d3 e4 75
    packets: tip ipbytes=3 payload=0x75e4d3c2b1a0 ip=0x75e4d3c2b1a0

  - id: packets/tip-ipbytes-4
    about: A TIP with IPBytes 4 and a 6-byte payload whose bytes all differ.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 8d a1 b2 c3 d4 e5 f6
    packets: tip ipbytes=4 payload=0xf6e5d4c3b2a1

  - id: packets/tip-ipbytes-4-largest
    about: A TIP with IPBytes 4 and a 6-byte payload of all ones.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 8d ff ff ff ff ff ff
    packets: tip ipbytes=4 payload=0xffffffffffff

  - id: packets/tip-ipbytes-4-zero
    about: A TIP with IPBytes 4 and a 6-byte payload of zero, which is still an address.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 8d 00 00 00 00 00 00
    packets: tip ipbytes=4 payload=0x0

  - id: packets/tip-ipbytes-6
    about: A TIP with IPBytes 6 and a 8-byte payload whose bytes all differ.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: cd a1 b2 c3 d4 e5 f6 97 88
    packets: tip ipbytes=6 payload=0x8897f6e5d4c3b2a1 ip=0x8897f6e5d4c3b2a1

  - id: packets/tip-ipbytes-6-largest
    about: A TIP with IPBytes 6 and a 8-byte payload of all ones.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: cd ff ff ff ff ff ff ff ff
    packets: tip ipbytes=6 payload=0xffffffffffffffff ip=0xffffffffffffffff

  - id: packets/tip-ipbytes-6-zero
    about: A TIP with IPBytes 6 and a 8-byte payload of zero, which is still an address.
    rules: [PKT-TIP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: cd 00 00 00 00 00 00 00 00
    packets: tip ipbytes=6 payload=0x0 ip=0x0

  - id: packets/tip-ipbytes-5
    about: IPBytes 5 is reserved, so this TIP has no size.
    rules: [PKT-TIP-3]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: ad 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/tip-ipbytes-7
    about: IPBytes 7 is reserved, so this TIP has no size.
    rules: [PKT-TIP-3]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: ed 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/pge-no-address
    about: A TIP.PGE with IPBytes 0 is one byte long and has no address.
    rules: [PKT-PGE-1, PKT-TIP-2, IP-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "11"
    packets: tip.pge ipbytes=0

  - id: packets/pge-ipbytes-1
    about: A TIP.PGE with IPBytes 1 and a 2-byte payload whose bytes all differ.
    rules: [PKT-PGE-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 31 a1 b2
    packets: tip.pge ipbytes=1 payload=0xb2a1

  - id: packets/pge-ipbytes-1-zero
    about: A TIP.PGE with IPBytes 1 and a 2-byte payload of zero, which is still an address.
    rules: [PKT-PGE-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 31 00 00
    packets: tip.pge ipbytes=1 payload=0x0

  - id: packets/pge-ipbytes-2
    about: A TIP.PGE with IPBytes 2 and a 4-byte payload whose bytes all differ.
    rules: [PKT-PGE-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 51 a1 b2 c3 d4
    packets: tip.pge ipbytes=2 payload=0xd4c3b2a1

  - id: packets/pge-ipbytes-3
    about: A TIP.PGE with IPBytes 3 and a 6-byte payload whose bytes all differ.
    rules: [PKT-PGE-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 71 a1 b2 c3 d4 e5 f6
    packets: tip.pge ipbytes=3 payload=0xf6e5d4c3b2a1 ip=0xfffff6e5d4c3b2a1

  - id: packets/pge-ipbytes-3-positive
    about: A TIP.PGE with IPBytes 3 and a 6-byte payload with bit 47 clear.
    rules: [PKT-PGE-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 71 a0 b1 c2 d3 e4 75
    packets: tip.pge ipbytes=3 payload=0x75e4d3c2b1a0 ip=0x75e4d3c2b1a0

  - id: packets/pge-ipbytes-4
    about: A TIP.PGE with IPBytes 4 and a 6-byte payload whose bytes all differ.
    rules: [PKT-PGE-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 91 a1 b2 c3 d4 e5 f6
    packets: tip.pge ipbytes=4 payload=0xf6e5d4c3b2a1

  - id: packets/pge-ipbytes-6
    about: A TIP.PGE with IPBytes 6 and a 8-byte payload whose bytes all differ.
    rules: [PKT-PGE-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: d1 a1 b2 c3 d4 e5 f6 97 88
    packets: tip.pge ipbytes=6 payload=0x8897f6e5d4c3b2a1 ip=0x8897f6e5d4c3b2a1

  - id: packets/pge-ipbytes-6-largest
    about: A TIP.PGE with IPBytes 6 and a 8-byte payload of all ones.
    rules: [PKT-PGE-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: d1 ff ff ff ff ff ff ff ff
    packets: tip.pge ipbytes=6 payload=0xffffffffffffffff ip=0xffffffffffffffff

  - id: packets/pge-ipbytes-5
    about: IPBytes 5 is reserved, so this TIP.PGE has no size.
    rules: [PKT-TIP-3]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: b1 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/pge-ipbytes-7
    about: IPBytes 7 is reserved, so this TIP.PGE has no size.
    rules: [PKT-TIP-3]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: f1 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/pgd-no-address
    about: A TIP.PGD with IPBytes 0 is one byte long and has no address.
    rules: [PKT-PGD-1, PKT-TIP-2, IP-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "01"
    packets: tip.pgd ipbytes=0

  - id: packets/pgd-ipbytes-1
    about: A TIP.PGD with IPBytes 1 and a 2-byte payload whose bytes all differ.
    rules: [PKT-PGD-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 21 a1 b2
    packets: tip.pgd ipbytes=1 payload=0xb2a1

  - id: packets/pgd-ipbytes-1-zero
    about: A TIP.PGD with IPBytes 1 and a 2-byte payload of zero, which is still an address.
    rules: [PKT-PGD-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 21 00 00
    packets: tip.pgd ipbytes=1 payload=0x0

  - id: packets/pgd-ipbytes-2
    about: A TIP.PGD with IPBytes 2 and a 4-byte payload whose bytes all differ.
    rules: [PKT-PGD-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 41 a1 b2 c3 d4
    packets: tip.pgd ipbytes=2 payload=0xd4c3b2a1

  - id: packets/pgd-ipbytes-3
    about: A TIP.PGD with IPBytes 3 and a 6-byte payload whose bytes all differ.
    rules: [PKT-PGD-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 61 a1 b2 c3 d4 e5 f6
    packets: tip.pgd ipbytes=3 payload=0xf6e5d4c3b2a1 ip=0xfffff6e5d4c3b2a1

  - id: packets/pgd-ipbytes-3-positive
    about: A TIP.PGD with IPBytes 3 and a 6-byte payload with bit 47 clear.
    rules: [PKT-PGD-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 61 a0 b1 c2 d3 e4 75
    packets: tip.pgd ipbytes=3 payload=0x75e4d3c2b1a0 ip=0x75e4d3c2b1a0

  - id: packets/pgd-ipbytes-4
    about: A TIP.PGD with IPBytes 4 and a 6-byte payload whose bytes all differ.
    rules: [PKT-PGD-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 81 a1 b2 c3 d4 e5 f6
    packets: tip.pgd ipbytes=4 payload=0xf6e5d4c3b2a1

  - id: packets/pgd-ipbytes-6
    about: A TIP.PGD with IPBytes 6 and a 8-byte payload whose bytes all differ.
    rules: [PKT-PGD-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: c1 a1 b2 c3 d4 e5 f6 97 88
    packets: tip.pgd ipbytes=6 payload=0x8897f6e5d4c3b2a1 ip=0x8897f6e5d4c3b2a1

  - id: packets/pgd-ipbytes-6-largest
    about: A TIP.PGD with IPBytes 6 and a 8-byte payload of all ones.
    rules: [PKT-PGD-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: c1 ff ff ff ff ff ff ff ff
    packets: tip.pgd ipbytes=6 payload=0xffffffffffffffff ip=0xffffffffffffffff

  - id: packets/pgd-ipbytes-5
    about: IPBytes 5 is reserved, so this TIP.PGD has no size.
    rules: [PKT-TIP-3]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: a1 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/pgd-ipbytes-7
    about: IPBytes 7 is reserved, so this TIP.PGD has no size.
    rules: [PKT-TIP-3]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: e1 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/fup-no-address
    about: A FUP with IPBytes 0 is one byte long and has no address.
    rules: [PKT-FUP-1, PKT-TIP-2, IP-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "1d"
    context: {before: none, after: none, keeps: true}
    packets: fup ipbytes=0

  - id: packets/fup-ipbytes-1
    about: A FUP with IPBytes 1 and a 2-byte payload whose bytes all differ.
    rules: [PKT-FUP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 3d a1 b2
    context: {before: none, after: none, keeps: true}
    packets: fup ipbytes=1 payload=0xb2a1

  - id: packets/fup-ipbytes-1-zero
    about: A FUP with IPBytes 1 and a 2-byte payload of zero, which is still an address.
    rules: [PKT-FUP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 3d 00 00
    context: {before: none, after: none, keeps: true}
    packets: fup ipbytes=1 payload=0x0

  - id: packets/fup-ipbytes-2
    about: A FUP with IPBytes 2 and a 4-byte payload whose bytes all differ.
    rules: [PKT-FUP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 5d a1 b2 c3 d4
    context: {before: none, after: none, keeps: true}
    packets: fup ipbytes=2 payload=0xd4c3b2a1

  - id: packets/fup-ipbytes-3
    about: A FUP with IPBytes 3 and a 6-byte payload whose bytes all differ.
    rules: [PKT-FUP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 7d a1 b2 c3 d4 e5 f6
    context: {before: none, after: none, keeps: true}
    packets: fup ipbytes=3 payload=0xf6e5d4c3b2a1 ip=0xfffff6e5d4c3b2a1

  - id: packets/fup-ipbytes-3-positive
    about: A FUP with IPBytes 3 and a 6-byte payload with bit 47 clear.
    rules: [PKT-FUP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 7d a0 b1 c2 d3 e4 75
    context: {before: none, after: none, keeps: true}
    packets: fup ipbytes=3 payload=0x75e4d3c2b1a0 ip=0x75e4d3c2b1a0

  - id: packets/fup-ipbytes-4
    about: A FUP with IPBytes 4 and a 6-byte payload whose bytes all differ.
    rules: [PKT-FUP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 9d a1 b2 c3 d4 e5 f6
    context: {before: none, after: none, keeps: true}
    packets: fup ipbytes=4 payload=0xf6e5d4c3b2a1

  - id: packets/fup-ipbytes-6
    about: A FUP with IPBytes 6 and a 8-byte payload whose bytes all differ.
    rules: [PKT-FUP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: dd a1 b2 c3 d4 e5 f6 97 88
    context: {before: none, after: none, keeps: true}
    packets: fup ipbytes=6 payload=0x8897f6e5d4c3b2a1 ip=0x8897f6e5d4c3b2a1

  - id: packets/fup-ipbytes-6-largest
    about: A FUP with IPBytes 6 and a 8-byte payload of all ones.
    rules: [PKT-FUP-1, PKT-TIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: dd ff ff ff ff ff ff ff ff
    context: {before: none, after: none, keeps: true}
    packets: fup ipbytes=6 payload=0xffffffffffffffff ip=0xffffffffffffffff

  - id: packets/fup-ipbytes-5
    about: IPBytes 5 is reserved, so this FUP has no size.
    rules: [PKT-TIP-3]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: bd 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/fup-ipbytes-7
    about: IPBytes 7 is reserved, so this FUP has no size.
    rules: [PKT-TIP-3]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: fd 00 00 00 00 00 00 00 00
    packets: error
