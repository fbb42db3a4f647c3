# Packets in a row, where one wrong size shifts all the rest.
format: 1
topic: packets
vectors:
  - id: packets/stream-basic
    about: Packets follow one another at any alignment, with nothing between them.
    rules: [PKT-GEN-1]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 24 00                # cbr 36
      02 43 00 34 12 00 00 00    # pip 1234000
      02 c8 78 56 00 00 00       # vmcs 5678000
      99 01                      # mode.exec 64-bit
      5d 00 10 40 00             # fup 401000, low 32 bits
      02 23                      # psbend
      1a                         # tnt TNT
      2d 06 20                   # tip 402006, low 16 bits
      02 a3 ce 00 00 00 00 00    # tnt TNNTTTN
      02 c3 88 06 06 06 06 06 06 06 06  # mnt
      9d 90 78 56 34 12 7f       # fup 7f1234567890, low 48 bits
      6d 00 00 00 81 ff ff       # tip ffffffff81000000
      01                         # tip.pgd, no address
      d1 00 10 00 00 00 00 ab 00  # tip.pge ab000000001000
      04                         # tnt N
    packets: |
      psb offset=0x0
      cbr offset=0x10 ratio=36
      pip offset=0x14 cr3=0x1234000 nr=0
      vmcs offset=0x1c pointer=0x5678000
      mode.exec offset=0x23 csl=1 csd=0
      fup offset=0x25 ipbytes=2 payload=0x401000 ip=0x401000
      psbend offset=0x2a
      tnt offset=0x2c outcomes=TNT
      tip offset=0x2d ipbytes=1 payload=0x2006 ip=0x402006
      tnt offset=0x30 outcomes=TNNTTTN
      mnt offset=0x38 payload=0x606060606060606
      fup offset=0x43 ipbytes=4 payload=0x7f1234567890 ip=0x7f1234567890
      tip offset=0x4a ipbytes=3 payload=0xffff81000000 ip=0xffffffff81000000
      tip.pgd offset=0x51 ipbytes=0
      tip.pge offset=0x52 ipbytes=6 payload=0xab000000001000 ip=0xab000000001000
      tnt offset=0x5b outcomes=N

  - id: packets/stream-timing
    about: Timing packets between flow packets.
    rules: [PKT-GEN-1, TIME-15]
    level: required
    needs: [packets, timing]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 bc 9a 78 56 34 12 06    # tsc 6123456789abc
      02 73 34 12 00 06 01       # tma ctc 1234, fc 106
      02 03 24 00                # cbr 36
      02 23                      # psbend
      2b                         # cyc 5
      59 47                      # mtc 47
      ff fe                      # cyc 4095
      71 00 10 00 00 00 00       # tip.pge 1000
      07 01 02                   # cyc 4096
      06                         # tnt T
      fb                         # cyc 31
      07 02                      # cyc 32
      59 48                      # mtc 48
      04                         # tnt N
    packets: |
      psb offset=0x0
      tsc offset=0x10 tsc=0x6123456789abc
      tma offset=0x18 ctc=0x1234 fc=0x106
      cbr offset=0x1f ratio=36
      psbend offset=0x23
      cyc offset=0x25 cycles=5
      mtc offset=0x26 ctc=0x47
      cyc offset=0x28 cycles=4095
      tip.pge offset=0x2a ipbytes=3 payload=0x1000 ip=0x1000
      cyc offset=0x31 cycles=4096
      tnt offset=0x34 outcomes=T
      cyc offset=0x35 cycles=31
      cyc offset=0x36 cycles=32
      mtc offset=0x38 ctc=0x48
      tnt offset=0x3a outcomes=N

  - id: packets/stream-pad-1
    about: A run of PADs, here 1, changes nothing but the offset of the packet after it.
    rules: [PKT-PAD-1, DIS-33]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      00                         # pad
      99 01                      # mode.exec 64-bit
      00                         # pad
      3d 00 10                   # fup 1000, low 16 bits
      00                         # pad
      02 23                      # psbend
      00                         # pad
      06                         # tnt T
      00                         # pad
      02 a3 02 00 00 00 00 00    # tnt N
      00                         # pad
      02 03 09 00                # cbr 9
      00                         # pad
      01                         # tip.pgd, no address
    packets: |
      psb offset=0x0
      mode.exec offset=0x11 csl=1 csd=0
      fup offset=0x14 ipbytes=1 payload=0x1000 ip=0x1000
      psbend offset=0x18
      tnt offset=0x1b outcomes=T
      tnt offset=0x1d outcomes=N
      cbr offset=0x26 ratio=9
      tip.pgd offset=0x2b ipbytes=0

  - id: packets/stream-pad-7
    about: A run of PADs, here 7, changes nothing but the offset of the packet after it.
    rules: [PKT-PAD-1, DIS-33]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      00 * 7                     # pad
      99 01                      # mode.exec 64-bit
      00 * 7                     # pad
      3d 00 10                   # fup 1000, low 16 bits
      00 * 7                     # pad
      02 23                      # psbend
      00 * 7                     # pad
      06                         # tnt T
      00 * 7                     # pad
      02 a3 02 00 00 00 00 00    # tnt N
      00 * 7                     # pad
      02 03 09 00                # cbr 9
      00 * 7                     # pad
      01                         # tip.pgd, no address
    packets: |
      psb offset=0x0
      mode.exec offset=0x17 csl=1 csd=0
      fup offset=0x20 ipbytes=1 payload=0x1000 ip=0x1000
      psbend offset=0x2a
      tnt offset=0x33 outcomes=T
      tnt offset=0x3b outcomes=N
      cbr offset=0x4a ratio=9
      tip.pgd offset=0x55 ipbytes=0

  - id: packets/stream-pad-8
    about: A run of PADs, here 8, changes nothing but the offset of the packet after it.
    rules: [PKT-PAD-1, DIS-33]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      00 * 8                     # pad
      99 01                      # mode.exec 64-bit
      00 * 8                     # pad
      3d 00 10                   # fup 1000, low 16 bits
      00 * 8                     # pad
      02 23                      # psbend
      00 * 8                     # pad
      06                         # tnt T
      00 * 8                     # pad
      02 a3 02 00 00 00 00 00    # tnt N
      00 * 8                     # pad
      02 03 09 00                # cbr 9
      00 * 8                     # pad
      01                         # tip.pgd, no address
    packets: |
      psb offset=0x0
      mode.exec offset=0x18 csl=1 csd=0
      fup offset=0x22 ipbytes=1 payload=0x1000 ip=0x1000
      psbend offset=0x2d
      tnt offset=0x37 outcomes=T
      tnt offset=0x40 outcomes=N
      cbr offset=0x50 ratio=9
      tip.pgd offset=0x5c ipbytes=0

  - id: packets/stream-pad-9
    about: A run of PADs, here 9, changes nothing but the offset of the packet after it.
    rules: [PKT-PAD-1, DIS-33]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      00 * 9                     # pad
      99 01                      # mode.exec 64-bit
      00 * 9                     # pad
      3d 00 10                   # fup 1000, low 16 bits
      00 * 9                     # pad
      02 23                      # psbend
      00 * 9                     # pad
      06                         # tnt T
      00 * 9                     # pad
      02 a3 02 00 00 00 00 00    # tnt N
      00 * 9                     # pad
      02 03 09 00                # cbr 9
      00 * 9                     # pad
      01                         # tip.pgd, no address
    packets: |
      psb offset=0x0
      mode.exec offset=0x19 csl=1 csd=0
      fup offset=0x24 ipbytes=1 payload=0x1000 ip=0x1000
      psbend offset=0x30
      tnt offset=0x3b outcomes=T
      tnt offset=0x45 outcomes=N
      cbr offset=0x56 ratio=9
      tip.pgd offset=0x63 ipbytes=0

  - id: packets/stream-psb-in-payloads
    about: Payloads that spell part of a PSB are not one, even right before a real PSB.
    rules: [PKT-GEN-1, PKT-PSB-1]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 c3 88 02 82 02 82 02 82 02 82  # mnt
      02 c3 88 02 82 02 82 02 82 02 82  # mnt
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      06                         # tnt T
    packets: |
      psb offset=0x0
      psbend offset=0x10
      mnt offset=0x12 payload=0x8202820282028202
      mnt offset=0x1d payload=0x8202820282028202
      psb offset=0x28
      psbend offset=0x38
      tnt offset=0x3a outcomes=T

  - id: packets/stream-cut-payload
    about: >-
      The last TIP lacks its final byte. What there is of its payload would read as TNTs, and must
      not.
    rules: [PKT-GEN-4, PKT-GEN-1, DIS-34]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      06                         # tnt T
      6d 06 06 06 06 06          # tip, one byte short
    packets: |
      psb offset=0x0
      psbend offset=0x10
      tnt offset=0x12 outcomes=T
      error optional=1

  - id: packets/stream-after-junk
    about: Listing starts at the first PSB, and offsets count from the start of the trace.
    rules: [PSB-1]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      06 2d 00 10 02             # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      06                         # tnt T
    packets: |
      psb offset=0x5
      psbend offset=0x15
      tnt offset=0x17 outcomes=T
