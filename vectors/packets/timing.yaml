# CBR, TSC, MTC, TMA and CYC.
format: 1
topic: packets
vectors:
  - id: packets/cbr-smallest
    about: The lowest ratio that a running core can have.
    rules: [PKT-CBR-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 03 01 00
    context: {before: none, after: none, keeps: true}
    packets: cbr ratio=1

  - id: packets/cbr-pattern
    about: The ratio is the third byte.
    rules: [PKT-CBR-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 03 a6 00
    context: {before: none, after: none, keeps: true}
    packets: cbr ratio=166

  - id: packets/cbr-largest
    about: The ratio fills its byte.
    rules: [PKT-CBR-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 03 ff 00
    context: {before: none, after: none, keeps: true}
    packets: cbr ratio=255

  - id: packets/cbr-reserved-bits
    about: The last byte is reserved and no part of the ratio.
    rules: [PKT-CBR-1, PKT-GEN-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 03 25 ff
    context: {before: none, after: none, keeps: true}
    packets: cbr ratio=37

  - id: packets/cbr-zero
    about: A ratio of zero is still a whole packet.
    rules: [PKT-CBR-1, DIS-24]
    level: unspecified
    needs: [packets]
    origin: rule
    packet: 02 03 00 00
    context: {before: none, after: none, keeps: true}
    packets: cbr ratio=0

  - id: packets/tsc-smallest
    about: A TSC whose value is zero.
    rules: [PKT-TSC-1, TIME-15]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 19 00 00 00 00 00 00 00
    context: {before: none, after: none, keeps: true}
    packets: tsc tsc=0x0

  - id: packets/tsc-pattern
    about: A TSC whose value is seven different bytes.
    rules: [PKT-TSC-1, TIME-15]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 19 a1 b2 c3 d4 e5 f6 97
    context: {before: none, after: none, keeps: true}
    packets: tsc tsc=0x97f6e5d4c3b2a1

  - id: packets/tsc-largest
    about: A TSC whose value is 56 ones.
    rules: [PKT-TSC-1, TIME-15]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 19 ff ff ff ff ff ff ff
    context: {before: none, after: none, keeps: true}
    packets: tsc tsc=0xffffffffffffff

  - id: packets/mtc-smallest
    about: An MTC whose payload is 0x00.
    rules: [PKT-MTC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 59 00
    context: {before: none, after: none, keeps: true}
    packets: mtc ctc=0x0

  - id: packets/mtc-pattern
    about: An MTC whose payload is 0xa6.
    rules: [PKT-MTC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 59 a6
    context: {before: none, after: none, keeps: true}
    packets: mtc ctc=0xa6

  - id: packets/mtc-largest
    about: An MTC whose payload is 0xff.
    rules: [PKT-MTC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 59 ff
    context: {before: none, after: none, keeps: true}
    packets: mtc ctc=0xff

  - id: packets/tma-smallest
    about: A TMA of all zeros.
    rules: [PKT-TMA-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 02 73 00 00 00 00 00
    context: {before: none, after: none, keeps: true}
    packets: tma ctc=0x0 fc=0x0

  - id: packets/tma-pattern
    about: CTC is bytes 2 and 3, and the fast counter starts at byte 5.
    rules: [PKT-TMA-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 02 73 a1 b2 00 c3 00
    context: {before: none, after: none, keeps: true}
    packets: tma ctc=0xb2a1 fc=0xc3

  - id: packets/tma-fc-bit-8
    about: The fast counter's ninth bit is in the last byte.
    rules: [PKT-TMA-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 02 73 34 12 00 00 01
    context: {before: none, after: none, keeps: true}
    packets: tma ctc=0x1234 fc=0x100

  - id: packets/tma-largest
    about: CTC has 16 bits and the fast counter 9.
    rules: [PKT-TMA-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 02 73 ff ff 00 ff 01
    context: {before: none, after: none, keeps: true}
    packets: tma ctc=0xffff fc=0x1ff

  - id: packets/tma-reserved-byte-4
    about: Reserved bits in a TMA's fifth byte may be ignored or taken for corruption.
    rules: [DIS-7, PKT-GEN-3]
    level: unspecified
    needs: [packets, timing]
    origin: rule
    packet: 02 73 a1 b2 fe c3 00
    context: {before: none, after: none, keeps: true}
    packets: tma ctc=0xb2a1 fc=0xc3

  - id: packets/tma-reserved-byte-6
    about: Reserved bits in a TMA's last byte may be ignored or taken for corruption.
    rules: [DIS-7, PKT-GEN-3]
    level: unspecified
    needs: [packets, timing]
    origin: rule
    packet: 02 73 a1 b2 00 c3 fe
    context: {before: none, after: none, keeps: true}
    packets: tma ctc=0xb2a1 fc=0xc3

  - id: packets/cyc-zero
    about: A CYC of no cycles.
    rules: [PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: "03"
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0

  - id: packets/cyc-1-smallest
    about: One cycle is bit 3 of the header.
    rules: [PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: "0b"
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=1

  - id: packets/cyc-1-pattern
    about: The count is the header's top five bits.
    rules: [PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: "b3"
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=22

  - id: packets/cyc-1-largest
    about: The most that one byte holds.
    rules: [PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: "fb"
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=31

  - id: packets/cyc-2-smallest
    about: The least count that needs 2 bytes.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 07 02
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x20

  - id: packets/cyc-2-pattern
    about: Each of the 2 bytes has its own place in the count.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 77 d2
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0xd2e

  - id: packets/cyc-2-largest
    about: The most that 2 bytes hold.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: ff fe
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0xfff

  - id: packets/cyc-3-smallest
    about: The least count that needs 3 bytes.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 07 01 02
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x1000

  - id: packets/cyc-3-pattern
    about: Each of the 3 bytes has its own place in the count.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 7f 71 d2
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x6970f

  - id: packets/cyc-3-largest
    about: The most that 3 bytes hold.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: ff ff fe
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x7ffff

  - id: packets/cyc-4-pattern
    about: Each of the 4 bytes has its own place in the count.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 97 7d 71 d2
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x34b87d2

  - id: packets/cyc-5-smallest
    about: The least count that needs 5 bytes.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 07 01 01 01 02
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x4000000

  - id: packets/cyc-5-pattern
    about: Each of the 5 bytes has its own place in the count.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 47 97 7d 71 d2
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x1a5c3e968

  - id: packets/cyc-5-largest
    about: The most that 5 bytes hold.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: ff ff ff ff fe
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x1ffffffff

  - id: packets/cyc-6-smallest
    about: The least count that needs 6 bytes.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: 07 01 01 01 01 02
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x200000000

  - id: packets/cyc-6-pattern
    about: Each of the 6 bytes has its own place in the count.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: required
    needs: [packets, timing]
    origin: rule
    packet: f7 43 97 7d 71 d2
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0xd2e1f4b43e

  - id: packets/cyc-7-pattern
    about: Each of the 7 bytes has its own place in the count.
    rules: [PKT-CYC-3, PKT-CYC-2]
    level: recommended
    needs: [packets, timing]
    origin: rule
    packet: 57 f5 43 97 7d 71 d2
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x6970fa5a1f4a

  - id: packets/cyc-8-pattern
    about: Each of the 8 bytes has its own place in the count.
    rules: [PKT-CYC-3, PKT-CYC-2]
    level: recommended
    needs: [packets, timing]
    origin: rule
    packet: 4f 57 f5 43 97 7d 71 d2
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x34b87d2d0fa569

  - id: packets/cyc-9-smallest
    about: The least count that needs 9 bytes.
    rules: [PKT-CYC-3, PKT-CYC-2]
    level: recommended
    needs: [packets, timing]
    origin: rule
    packet: 07 01 01 01 01 01 01 01 02
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x40000000000000

  - id: packets/cyc-9-pattern
    about: Each of the 9 bytes has its own place in the count.
    rules: [PKT-CYC-3, PKT-CYC-2]
    level: recommended
    needs: [packets, timing]
    origin: rule
    packet: 8f 4f 57 f5 43 97 7d 71 d2
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x1a5c3e9687d2b4f1

  - id: packets/cyc-9-largest
    about: The most that 9 bytes hold.
    rules: [PKT-CYC-3, PKT-CYC-2]
    level: recommended
    needs: [packets, timing]
    origin: rule
    packet: ff ff ff ff ff ff ff ff fe
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0x1fffffffffffffff

  - id: packets/cyc-leading-zeros
    about: A later byte may add only zeros to the count.
    rules: [PKT-CYC-2, PKT-CYC-3]
    level: recommended
    needs: [packets, timing]
    origin: rule
    packet: af 01 00
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=21

  - id: packets/cyc-10
    about: Ten bytes hold more than 64 bits; no source says what becomes of them.
    rules: [DIS-4, PKT-CYC-3]
    level: unspecified
    needs: [packets, timing]
    origin: rule
    packet: ff ff ff ff ff ff ff ff ff 0e
    context: {before: none, after: none, keeps: true}
    packets: cyc cycles=0xffffffffffffffff

  - id: packets/cyc-11
    about: A CYC of eleven bytes is too long.
    rules: [PKT-CYC-3]
    level: recommended
    needs: [packets, errors]
    origin: rule
    packet: ff ff ff ff ff ff ff ff ff ff 02
    packets: error

  - id: packets/tma-reserved-byte-5-size
    about: A decoder may refuse a TMA with reserved bits set, but otherwise it has seven bytes.
    rules: [PKT-TMA-1, PKT-GEN-3, DIS-7]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      19 00 10 00 00 00 00 00      # tsc tsc=0x1000
      02 73 11 22 fe 44 01         # tma ctc=0x2211 fc=0x144
      59 06                        # mtc ctc=0x6
      59 07                        # mtc ctc=0x7
    packets: |
      psb
      psbend
      tsc tsc=0x1000
      error optional=1
      tma ctc=0x2211 fc=0x144
      mtc ctc=6
      mtc ctc=7

  - id: packets/tma-reserved-byte-7-size
    about: A decoder may refuse a TMA with reserved bits set, but otherwise it has seven bytes.
    rules: [PKT-TMA-1, PKT-GEN-3, DIS-7]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      19 00 10 00 00 00 00 00      # tsc tsc=0x1000
      02 73 11 22 00 44 ff         # tma ctc=0x2211 fc=0x144
      59 06                        # mtc ctc=0x6
      59 07                        # mtc ctc=0x7
    packets: |
      psb
      psbend
      tsc tsc=0x1000
      error optional=1
      tma ctc=0x2211 fc=0x144
      mtc ctc=6
      mtc ctc=7
