# CFE, EVD and TRIG.
format: 1
topic: packets
vectors:
  - id: packets/cfe-intr
    about: A CFE of type 1 with its IP bit clear.
    rules: [PKT-CFE-2, PKT-CFE-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 01 a6
    packets: cfe ipbit=0 type=1 vector=166

  - id: packets/cfe-iret
    about: A CFE of type 2 with its IP bit set.
    rules: [PKT-CFE-2, PKT-CFE-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 82 00
    packets: cfe ipbit=1 type=2

  - id: packets/cfe-smi
    about: A CFE of type 3 with its IP bit set.
    rules: [PKT-CFE-2, PKT-CFE-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 83 00
    packets: cfe ipbit=1 type=3

  - id: packets/cfe-rsm
    about: A CFE of type 4 with its IP bit clear.
    rules: [PKT-CFE-2, PKT-CFE-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 04 00
    packets: cfe ipbit=0 type=4

  - id: packets/cfe-sipi
    about: A CFE of type 5 with its IP bit clear.
    rules: [PKT-CFE-2, PKT-CFE-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 05 59
    packets: cfe ipbit=0 type=5 vector=89

  - id: packets/cfe-init
    about: A CFE of type 6 with its IP bit clear.
    rules: [PKT-CFE-2, PKT-CFE-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 06 00
    packets: cfe ipbit=0 type=6

  - id: packets/cfe-vmentry
    about: A CFE of type 7 with its IP bit set.
    rules: [PKT-CFE-2, PKT-CFE-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 87 00
    packets: cfe ipbit=1 type=7

  - id: packets/cfe-vmexit
    about: A CFE of type 8 with its IP bit clear.
    rules: [PKT-CFE-2, PKT-CFE-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 08 00
    packets: cfe ipbit=0 type=8

  - id: packets/cfe-vmexit-intr
    about: A CFE of type 9 with its IP bit set.
    rules: [PKT-CFE-2, PKT-CFE-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 89 ff
    packets: cfe ipbit=1 type=9 vector=255

  - id: packets/cfe-shutdown
    about: A CFE of type 10 with its IP bit clear.
    rules: [PKT-CFE-2, PKT-CFE-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 0a 00
    packets: cfe ipbit=0 type=10

  - id: packets/cfe-user-interrupt
    about: A CFE of type 12 with its IP bit clear.
    rules: [PKT-CFE-3, PKT-CFE-1]
    level: recommended
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 0c 21
    packets: cfe ipbit=0 type=12 vector=33

  - id: packets/cfe-uiret
    about: A CFE of type 13 with its IP bit set.
    rules: [PKT-CFE-3, PKT-CFE-1]
    level: recommended
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 8d 00
    packets: cfe ipbit=1 type=13

  - id: packets/cfe-software-interrupt
    about: A CFE of type 14 with its IP bit set.
    rules: [PKT-CFE-3, PKT-CFE-1]
    level: recommended
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 8e 80
    packets: cfe ipbit=1 type=14 vector=128

  - id: packets/cfe-syscall
    about: A CFE of type 15 with its IP bit clear.
    rules: [PKT-CFE-3, PKT-CFE-1]
    level: recommended
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 0f 00
    packets: cfe ipbit=0 type=15

  - id: packets/cfe-smallest
    about: Type 0 is reserved, but the packet's size does not depend on it.
    rules: [PKT-CFE-1, EVT-4]
    level: recommended
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 00 00
    packets: cfe ipbit=0 type=0

  - id: packets/cfe-largest
    about: The type has five bits. Type 31 is reserved, but the size does not depend on it.
    rules: [PKT-CFE-1, EVT-4]
    level: recommended
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 9f ff
    packets: cfe ipbit=1 type=31

  - id: packets/cfe-reserved-bits
    about: Bits 6:5 belong to neither the type nor the IP bit.
    rules: [PKT-GEN-3, PKT-CFE-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 13 61 0e
    packets: cfe ipbit=0 type=1 vector=14

  - id: packets/evd-smallest
    about: A page fault at address zero.
    rules: [PKT-EVD-1, PKT-EVD-2]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 53 00 00 00 00 00 00 00 00 00
    packets: evd type=0 payload=0x0

  - id: packets/evd-qualification
    about: A VM exit's qualification, in eight different bytes.
    rules: [PKT-EVD-1, PKT-EVD-2]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 53 01 a1 b2 c3 d4 e5 f6 97 88
    packets: evd type=1 payload=0x8897f6e5d4c3b2a1

  - id: packets/evd-reason
    about: A VM exit's reason, with a payload of all ones.
    rules: [PKT-EVD-1, PKT-EVD-2]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 53 02 ff ff ff ff ff ff ff ff
    packets: evd type=2 payload=0xffffffffffffffff

  - id: packets/evd-type-31
    about: A reserved type does not change the size.
    rules: [PKT-EVD-1, PKT-EVD-2, EVT-4]
    level: recommended
    needs: [packets, event-trace]
    origin: rule
    packet: 02 53 1f 34 12 00 00 00 00 00 00
    packets: evd type=31 payload=0x1234

  - id: packets/evd-largest
    about: The type has six bits.
    rules: [DIS-2, PKT-EVD-1]
    level: recommended
    needs: [packets, event-trace]
    origin: rule
    packet: 02 53 3f 34 12 00 00 00 00 00 00
    packets: evd type=63 payload=0x1234

  - id: packets/evd-reserved-bits
    about: Bits 7:6 are no part of the type.
    rules: [PKT-GEN-3, PKT-EVD-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    packet: 02 53 c1 34 12 00 00 00 00 00 00
    packets: evd type=1 payload=0x1234

  - id: packets/trig-smallest
    about: Without ICNTV a TRIG is three bytes long.
    rules: [PKT-TRIG-1, DIS-8]
    level: recommended
    needs: [packets, trig]
    origin: rule
    packet: d9 00 01
    packets: trig ipbit=0 icntv=0 mult=0 trbv=0x1

  - id: packets/trig-mult
    about: MULT is bit 5 and adds no bytes.
    rules: [PKT-TRIG-1, DIS-8]
    level: recommended
    needs: [packets, trig]
    origin: rule
    packet: d9 20 a6
    packets: trig ipbit=0 icntv=0 mult=1 trbv=0xa6

  - id: packets/trig-count
    about: With ICNTV a 16-bit count follows.
    rules: [PKT-TRIG-1, DIS-8]
    level: recommended
    needs: [packets, trig]
    origin: rule
    packet: d9 40 59 a1 b2
    packets: trig ipbit=0 icntv=1 mult=0 trbv=0x59 icnt=0xb2a1

  - id: packets/trig-ip
    about: The IP bit is bit 7.
    rules: [PKT-TRIG-1, DIS-8]
    level: recommended
    needs: [packets, trig]
    origin: rule
    packet: d9 c0 02 00 00
    packets: trig ipbit=1 icntv=1 mult=0 trbv=0x2 icnt=0

  - id: packets/trig-largest
    about: Every field of a TRIG at its highest.
    rules: [PKT-TRIG-1, DIS-8]
    level: recommended
    needs: [packets, trig]
    origin: rule
    packet: d9 e0 ff ff ff
    packets: trig ipbit=1 icntv=1 mult=1 trbv=0xff icnt=0xffff

  - id: packets/trig-reserved-bits
    about: The low five flag bits mean nothing.
    rules: [PKT-TRIG-1, DIS-8]
    level: recommended
    needs: [packets, trig]
    origin: rule
    packet: d9 1f 04
    packets: trig ipbit=0 icntv=0 mult=0 trbv=0x4
