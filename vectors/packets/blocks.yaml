# BBP, BIP and BEP, and the block context that tells a BIP from a short TNT.
format: 1
topic: packets
vectors:
  - id: packets/bbp-8
    about: SZ clear opens a block of eight-byte items.
    rules: [PKT-BBP-1, BLK-1, DIS-3]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: 02 63 01
    context: {before: none, after: block8, keeps: false}
    packets: bbp sz=0 type=1

  - id: packets/bbp-4
    about: SZ set opens a block of four-byte items.
    rules: [PKT-BBP-1, BLK-1, DIS-3]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: 02 63 84
    context: {before: none, after: block4, keeps: false}
    packets: bbp sz=1 type=4

  - id: packets/bbp-xmm
    about: The type has five bits.
    rules: [PKT-BBP-1]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: 02 63 10
    context: {before: none, after: block8, keeps: false}
    packets: bbp sz=0 type=16

  - id: packets/bbp-lbr
    about: A block of branch records.
    rules: [PKT-BBP-1]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: 02 63 8a
    context: {before: none, after: block4, keeps: false}
    packets: bbp sz=1 type=10

  - id: packets/bbp-smallest
    about: Type 0 is reserved, but it opens a block all the same.
    rules: [PKT-BBP-1, EVT-4]
    level: recommended
    needs: [packets, blocks]
    origin: rule
    packet: 02 63 00
    context: {before: none, after: block8, keeps: false}
    packets: bbp sz=0 type=0

  - id: packets/bbp-largest
    about: Type 31 is reserved, but it opens a block all the same.
    rules: [PKT-BBP-1, EVT-4]
    level: recommended
    needs: [packets, blocks]
    origin: rule
    packet: 02 63 9f
    context: {before: none, after: block4, keeps: false}
    packets: bbp sz=1 type=31

  - id: packets/bbp-reserved-bits
    about: Bits 6:5 belong to neither SZ nor the type.
    rules: [PKT-GEN-3, PKT-BBP-1]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: 02 63 65
    context: {before: none, after: block8, keeps: false}
    packets: bbp sz=0 type=5

  - id: packets/bip-4-smallest
    about: Item 0 of a block of 4-byte items.
    rules: [PKT-BIP-1, BLK-2]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: 04 00 00 00 00
    context: {before: block4, after: block4, keeps: false}
    packets: bip id=0 payload=0x0

  - id: packets/bip-4-pattern
    about: Item 22 of a block of 4-byte items.
    rules: [PKT-BIP-1, BLK-2]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: b4 a1 b2 c3 d4
    context: {before: block4, after: block4, keeps: false}
    packets: bip id=22 payload=0xd4c3b2a1

  - id: packets/bip-4-largest
    about: Item 31 of a block of 4-byte items.
    rules: [PKT-BIP-1, BLK-2]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: fc ff ff ff ff
    context: {before: block4, after: block4, keeps: false}
    packets: bip id=31 payload=0xffffffff

  - id: packets/bep-4
    about: A BEP with its IP bit clear ends a block of 4-byte items.
    rules: [PKT-BEP-1, BLK-1]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: 02 33
    context: {before: block4, after: none, keeps: false}
    packets: bep ipbit=0

  - id: packets/bep-4-ip
    about: A BEP with its IP bit set ends a block of 4-byte items.
    rules: [PKT-BEP-1, BLK-1]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: 02 b3
    context: {before: block4, after: none, keeps: false}
    packets: bep ipbit=1

  - id: packets/bip-8-smallest
    about: Item 0 of a block of 8-byte items.
    rules: [PKT-BIP-1, BLK-2]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: 04 00 00 00 00 00 00 00 00
    context: {before: block8, after: block8, keeps: false}
    packets: bip id=0 payload=0x0

  - id: packets/bip-8-pattern
    about: Item 22 of a block of 8-byte items.
    rules: [PKT-BIP-1, BLK-2]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: b4 a1 b2 c3 d4 e5 f6 97 88
    context: {before: block8, after: block8, keeps: false}
    packets: bip id=22 payload=0x8897f6e5d4c3b2a1

  - id: packets/bip-8-largest
    about: Item 31 of a block of 8-byte items.
    rules: [PKT-BIP-1, BLK-2]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: fc ff ff ff ff ff ff ff ff
    context: {before: block8, after: block8, keeps: false}
    packets: bip id=31 payload=0xffffffffffffffff

  - id: packets/bep-8
    about: A BEP with its IP bit clear ends a block of 8-byte items.
    rules: [PKT-BEP-1, BLK-1]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: 02 33
    context: {before: block8, after: none, keeps: false}
    packets: bep ipbit=0

  - id: packets/bep-8-ip
    about: A BEP with its IP bit set ends a block of 8-byte items.
    rules: [PKT-BEP-1, BLK-1]
    level: required
    needs: [packets, blocks]
    origin: rule
    packet: 02 b3
    context: {before: block8, after: none, keeps: false}
    packets: bep ipbit=1

  - id: packets/block-same-byte
    about: The byte 0c is a TNT before a block, a BIP inside it and a TNT after it.
    rules: [BLK-2, BLK-1]
    level: required
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      0c                         # tnt TN
      02 63 81                   # bbp type 1, 4-byte items
      0c 0c 0c 0c 0c             # bip 1
      02 33                      # bep
      0c                         # tnt TN
      06                         # tnt T
    packets: |
      psb offset=0x0
      psbend offset=0x10
      tnt offset=0x12 outcomes=TN
      bbp offset=0x13 sz=1 type=1
      bip offset=0x16 id=1 payload=0xc0c0c0c
      bep offset=0x1b ipbit=0
      tnt offset=0x1d outcomes=TN
      tnt offset=0x1e outcomes=T

  - id: packets/block-empty
    about: A block need not hold any item.
    rules: [BLK-1]
    level: required
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 01                   # bbp type 1, 8-byte items
      02 63 84                   # bbp type 4, 4-byte items
      02 33                      # bep
      04                         # tnt N
      06                         # tnt T
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=0 type=1
      bbp offset=0x15 sz=1 type=4
      bep offset=0x18 ipbit=0
      tnt offset=0x1a outcomes=N
      tnt offset=0x1b outcomes=T

  - id: packets/block-size-changes
    about: Each BBP closes the block before it and sets the item size anew.
    rules: [BLK-1, PKT-BIP-1]
    level: required
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 01                   # bbp type 1, 8-byte items
      04 88 77 66 55 44 33 22 11  # bip 0
      02 63 84                   # bbp type 4, 4-byte items
      0c cc bb aa 99             # bip 1
      02 63 05                   # bbp type 5, 8-byte items
      14 11 22 33 44 55 66 77 88  # bip 2
      02 33                      # bep
      04                         # tnt N
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=0 type=1
      bip offset=0x15 id=0 payload=0x1122334455667788
      bbp offset=0x1e sz=1 type=4
      bip offset=0x21 id=1 payload=0x99aabbcc
      bbp offset=0x26 sz=0 type=5
      bip offset=0x29 id=2 payload=0x8877665544332211
      bep offset=0x32 ipbit=0
      tnt offset=0x34 outcomes=N

  - id: packets/block-every-id
    about: All 32 first bytes that end in the bits 100 are BIPs inside a block.
    rules: [BLK-2, PKT-BIP-1]
    level: required
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 90                   # bbp type 16, 4-byte items
      04 00 06 06 06             # bip 0
      0c 01 06 06 06             # bip 1
      14 02 06 06 06             # bip 2
      1c 03 06 06 06             # bip 3
      24 04 06 06 06             # bip 4
      2c 05 06 06 06             # bip 5
      34 06 06 06 06             # bip 6
      3c 07 06 06 06             # bip 7
      44 08 06 06 06             # bip 8
      4c 09 06 06 06             # bip 9
      54 0a 06 06 06             # bip 10
      5c 0b 06 06 06             # bip 11
      64 0c 06 06 06             # bip 12
      6c 0d 06 06 06             # bip 13
      74 0e 06 06 06             # bip 14
      7c 0f 06 06 06             # bip 15
      84 10 06 06 06             # bip 16
      8c 11 06 06 06             # bip 17
      94 12 06 06 06             # bip 18
      9c 13 06 06 06             # bip 19
      a4 14 06 06 06             # bip 20
      ac 15 06 06 06             # bip 21
      b4 16 06 06 06             # bip 22
      bc 17 06 06 06             # bip 23
      c4 18 06 06 06             # bip 24
      cc 19 06 06 06             # bip 25
      d4 1a 06 06 06             # bip 26
      dc 1b 06 06 06             # bip 27
      e4 1c 06 06 06             # bip 28
      ec 1d 06 06 06             # bip 29
      f4 1e 06 06 06             # bip 30
      fc 1f 06 06 06             # bip 31
      02 33                      # bep
      04                         # tnt N
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=16
      bip offset=0x15 id=0 payload=0x6060600
      bip offset=0x1a id=1 payload=0x6060601
      bip offset=0x1f id=2 payload=0x6060602
      bip offset=0x24 id=3 payload=0x6060603
      bip offset=0x29 id=4 payload=0x6060604
      bip offset=0x2e id=5 payload=0x6060605
      bip offset=0x33 id=6 payload=0x6060606
      bip offset=0x38 id=7 payload=0x6060607
      bip offset=0x3d id=8 payload=0x6060608
      bip offset=0x42 id=9 payload=0x6060609
      bip offset=0x47 id=10 payload=0x606060a
      bip offset=0x4c id=11 payload=0x606060b
      bip offset=0x51 id=12 payload=0x606060c
      bip offset=0x56 id=13 payload=0x606060d
      bip offset=0x5b id=14 payload=0x606060e
      bip offset=0x60 id=15 payload=0x606060f
      bip offset=0x65 id=16 payload=0x6060610
      bip offset=0x6a id=17 payload=0x6060611
      bip offset=0x6f id=18 payload=0x6060612
      bip offset=0x74 id=19 payload=0x6060613
      bip offset=0x79 id=20 payload=0x6060614
      bip offset=0x7e id=21 payload=0x6060615
      bip offset=0x83 id=22 payload=0x6060616
      bip offset=0x88 id=23 payload=0x6060617
      bip offset=0x8d id=24 payload=0x6060618
      bip offset=0x92 id=25 payload=0x6060619
      bip offset=0x97 id=26 payload=0x606061a
      bip offset=0x9c id=27 payload=0x606061b
      bip offset=0xa1 id=28 payload=0x606061c
      bip offset=0xa6 id=29 payload=0x606061d
      bip offset=0xab id=30 payload=0x606061e
      bip offset=0xb0 id=31 payload=0x606061f
      bep offset=0xb5 ipbit=0
      tnt offset=0xb7 outcomes=N

  - id: packets/block-4-ended-by-ovf
    about: After an OVF the block is over, so 04 is a TNT again.
    rules: [BLK-1, OVF-5]
    level: required
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      02 f3                      # ovf
      7d 00 10 00 00 00 00       # fup 1000
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      ovf offset=0x1a
      fup offset=0x1c ipbytes=3 payload=0x1000 ip=0x1000
      tnt offset=0x23 outcomes=N
      tnt offset=0x24 outcomes=T
      tnt offset=0x25 outcomes=TN

  - id: packets/block-4-with-other-packets
    about: Timing, power, MNT, FUP and PAD packets leave a block open.
    rules: [BLK-3, BLK-4]
    level: required
    needs: [packets, blocks, power, timing]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 90                   # bbp type 16, 4-byte items
      00                         # pad
      04 00 33 22 11             # bip 0
      19 00 10 00 00 00 00 00    # tsc 1000
      02 73 02 00 00 03 00       # tma ctc 2, fc 3
      0c 01 33 22 11             # bip 1
      59 04                      # mtc 4
      14 02 33 22 11             # bip 2
      27 06                      # cyc 100
      1c 03 33 22 11             # bip 3
      02 03 14 00                # cbr 20
      24 04 33 22 11             # bip 4
      02 c3 88 05 00 00 00 00 00 00 00  # mnt
      2c 05 33 22 11             # bip 5
      02 22 00 12                # pwre state 1, sub-state 2
      34 06 33 22 11             # bip 6
      02 e2                      # exstop, IP bit set
      7d 00 10 00 00 00 00       # fup 1000
      3c 07 33 22 11             # bip 7
      02 a2 12 01 00 00 00       # pwrx last 1, deepest 2, wake 1
      44 08 33 22 11             # bip 8
      02 33                      # bep
      04                         # tnt N
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=16
      bip offset=0x16 id=0 payload=0x11223300
      tsc offset=0x1b tsc=0x1000
      tma offset=0x23 ctc=0x2 fc=0x3
      bip offset=0x2a id=1 payload=0x11223301
      mtc offset=0x2f ctc=0x4
      bip offset=0x31 id=2 payload=0x11223302
      cyc offset=0x36 cycles=100
      bip offset=0x38 id=3 payload=0x11223303
      cbr offset=0x3d ratio=20
      bip offset=0x41 id=4 payload=0x11223304
      mnt offset=0x46 payload=0x5
      bip offset=0x51 id=5 payload=0x11223305
      pwre offset=0x56 hw=0 cstate=1 substate=2
      bip offset=0x5a id=6 payload=0x11223306
      exstop offset=0x5f ipbit=1
      fup offset=0x61 ipbytes=3 payload=0x1000 ip=0x1000
      bip offset=0x68 id=7 payload=0x11223307
      pwrx offset=0x6d last=1 deepest=2 wake=1
      bip offset=0x74 id=8 payload=0x11223308
      bep offset=0x79 ipbit=0
      tnt offset=0x7b outcomes=N

  - id: packets/block-8-ended-by-ovf
    about: After an OVF the block is over, so 04 is a TNT again.
    rules: [BLK-1, OVF-5]
    level: required
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 01                   # bbp type 1, 8-byte items
      04 44 33 22 11 00 00 00 00  # bip 0
      02 f3                      # ovf
      7d 00 10 00 00 00 00       # fup 1000
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=0 type=1
      bip offset=0x15 id=0 payload=0x11223344
      ovf offset=0x1e
      fup offset=0x20 ipbytes=3 payload=0x1000 ip=0x1000
      tnt offset=0x27 outcomes=N
      tnt offset=0x28 outcomes=T
      tnt offset=0x29 outcomes=TN

  - id: packets/block-8-with-other-packets
    about: Timing, power, MNT, FUP and PAD packets leave a block open.
    rules: [BLK-3, BLK-4]
    level: required
    needs: [packets, blocks, power, timing]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 10                   # bbp type 16, 8-byte items
      00                         # pad
      04 00 33 22 11 00 00 00 00  # bip 0
      19 00 10 00 00 00 00 00    # tsc 1000
      02 73 02 00 00 03 00       # tma ctc 2, fc 3
      0c 01 33 22 11 00 00 00 00  # bip 1
      59 04                      # mtc 4
      14 02 33 22 11 00 00 00 00  # bip 2
      27 06                      # cyc 100
      1c 03 33 22 11 00 00 00 00  # bip 3
      02 03 14 00                # cbr 20
      24 04 33 22 11 00 00 00 00  # bip 4
      02 c3 88 05 00 00 00 00 00 00 00  # mnt
      2c 05 33 22 11 00 00 00 00  # bip 5
      02 22 00 12                # pwre state 1, sub-state 2
      34 06 33 22 11 00 00 00 00  # bip 6
      02 e2                      # exstop, IP bit set
      7d 00 10 00 00 00 00       # fup 1000
      3c 07 33 22 11 00 00 00 00  # bip 7
      02 a2 12 01 00 00 00       # pwrx last 1, deepest 2, wake 1
      44 08 33 22 11 00 00 00 00  # bip 8
      02 33                      # bep
      04                         # tnt N
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=0 type=16
      bip offset=0x16 id=0 payload=0x11223300
      tsc offset=0x1f tsc=0x1000
      tma offset=0x27 ctc=0x2 fc=0x3
      bip offset=0x2e id=1 payload=0x11223301
      mtc offset=0x37 ctc=0x4
      bip offset=0x39 id=2 payload=0x11223302
      cyc offset=0x42 cycles=100
      bip offset=0x44 id=3 payload=0x11223303
      cbr offset=0x4d ratio=20
      bip offset=0x51 id=4 payload=0x11223304
      mnt offset=0x5a payload=0x5
      bip offset=0x65 id=5 payload=0x11223305
      pwre offset=0x6e hw=0 cstate=1 substate=2
      bip offset=0x72 id=6 payload=0x11223306
      exstop offset=0x7b ipbit=1
      fup offset=0x7d ipbytes=3 payload=0x1000 ip=0x1000
      bip offset=0x84 id=7 payload=0x11223307
      pwrx offset=0x8d last=1 deepest=2 wake=1
      bip offset=0x94 id=8 payload=0x11223308
      bep offset=0x9d ipbit=0
      tnt offset=0x9f outcomes=N

  - id: packets/block-broken-by-tnt
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      06                         # tnt T
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      tnt offset=0x1a outcomes=T
      tnt offset=0x1b outcomes=N
      tnt offset=0x1c outcomes=T
      tnt offset=0x1d outcomes=TN

  - id: packets/block-broken-by-long-tnt
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      02 a3 06 00 00 00 00 00    # tnt TN
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      tnt offset=0x1a outcomes=TN
      tnt offset=0x22 outcomes=N
      tnt offset=0x23 outcomes=T
      tnt offset=0x24 outcomes=TN

  - id: packets/block-broken-by-tip
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      6d 00 10 00 00 00 00       # tip 1000
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      tip offset=0x1a ipbytes=3 payload=0x1000 ip=0x1000
      tnt offset=0x21 outcomes=N
      tnt offset=0x22 outcomes=T
      tnt offset=0x23 outcomes=TN

  - id: packets/block-broken-by-pge
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      71 00 10 00 00 00 00       # tip.pge 1000
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      tip.pge offset=0x1a ipbytes=3 payload=0x1000 ip=0x1000
      tnt offset=0x21 outcomes=N
      tnt offset=0x22 outcomes=T
      tnt offset=0x23 outcomes=TN

  - id: packets/block-broken-by-pgd
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      01                         # tip.pgd, no address
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      tip.pgd offset=0x1a ipbytes=0
      tnt offset=0x1b outcomes=N
      tnt offset=0x1c outcomes=T
      tnt offset=0x1d outcomes=TN

  - id: packets/block-broken-by-mode-exec
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      99 01                      # mode.exec 64-bit
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      mode.exec offset=0x1a csl=1 csd=0
      tnt offset=0x1c outcomes=N
      tnt offset=0x1d outcomes=T
      tnt offset=0x1e outcomes=TN

  - id: packets/block-broken-by-mode-tsx
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      99 21                      # mode.tsx in a transaction
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      mode.tsx offset=0x1a intx=1 abort=0
      tnt offset=0x1c outcomes=N
      tnt offset=0x1d outcomes=T
      tnt offset=0x1e outcomes=TN

  - id: packets/block-broken-by-pip
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      02 43 00 05 00 00 00 00    # pip 5000
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      pip offset=0x1a cr3=0x5000 nr=0
      tnt offset=0x22 outcomes=N
      tnt offset=0x23 outcomes=T
      tnt offset=0x24 outcomes=TN

  - id: packets/block-broken-by-vmcs
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      02 c8 07 00 00 00 00       # vmcs 7000
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      vmcs offset=0x1a pointer=0x7000
      tnt offset=0x21 outcomes=N
      tnt offset=0x22 outcomes=T
      tnt offset=0x23 outcomes=TN

  - id: packets/block-broken-by-stop
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      02 83                      # stop
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      stop offset=0x1a
      tnt offset=0x1c outcomes=N
      tnt offset=0x1d outcomes=T
      tnt offset=0x1e outcomes=TN

  - id: packets/block-broken-by-psb
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      psb offset=0x1a
      psbend offset=0x2a
      tnt offset=0x2c outcomes=N
      tnt offset=0x2d outcomes=T
      tnt offset=0x2e outcomes=TN

  - id: packets/block-broken-by-ptw
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks, ptwrite]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      02 12 07 00 00 00          # ptw 7
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      ptw offset=0x1a ipbit=0 payloadbytes=0 payload=0x7
      tnt offset=0x20 outcomes=N
      tnt offset=0x21 outcomes=T
      tnt offset=0x22 outcomes=TN

  - id: packets/block-broken-by-mwait
    about: >-
      This packet cannot be in a block, so the trace is invalid. Taking the block as ended is one
      way on.
    rules: [BLK-4, BLK-3]
    level: unspecified
    needs: [packets, blocks, power]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      04 44 33 22 11             # bip 0
      02 c2 01 00 00 00 01 00 00 00  # mwait hints 1, extensions 1
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      bip offset=0x15 id=0 payload=0x11223344
      mwait offset=0x1a hints=0x1 ext=1
      tnt offset=0x24 outcomes=N
      tnt offset=0x25 outcomes=T
      tnt offset=0x26 outcomes=TN

  - id: packets/block-with-cfe
    about: No source says whether this packet may be in a block, or ends it.
    rules: [DIS-9, BLK-3]
    level: unspecified
    needs: [packets, blocks, event-trace]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      02 13 01 20                # cfe type 1, vector 32
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      cfe offset=0x15 ipbit=0 type=1 vector=32
      tnt offset=0x19 outcomes=N
      tnt offset=0x1a outcomes=T
      tnt offset=0x1b outcomes=TN

  - id: packets/block-with-evd
    about: No source says whether this packet may be in a block, or ends it.
    rules: [DIS-9, BLK-3]
    level: unspecified
    needs: [packets, blocks, event-trace]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 63 81                   # bbp type 1, 4-byte items
      02 53 00 00 10 00 00 00 00 00 00  # evd type 0
      04                         # tnt N
      06                         # tnt T
      02 a3 06 00 00 00 00 00    # tnt TN
    packets: |
      psb offset=0x0
      psbend offset=0x10
      bbp offset=0x12 sz=1 type=1
      evd offset=0x15 type=0 payload=0x1000
      tnt offset=0x20 outcomes=N
      tnt offset=0x21 outcomes=T
      tnt offset=0x22 outcomes=TN
