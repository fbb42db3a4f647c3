# SKD007, SKL181, SKL168, SKL069, SKL070 and SKZ84: faults in timing packets.
format: 1
topic: errata
vectors:
  - id: quirks/skd007
    about: An OVF has overwritten the rest of a CYC, and a FUP and a PSB+ follow it.
    rules: [ERR-SKD007, DIS-30]
    level: required
    needs: [flow, overflow, skd007, timing]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      ff                         # junk: first byte of a CYC
      02 f3                      # ovf
      7d 00 20 00 00 00 00       # fup 2000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 20 00 00 00 00       # fup 2000
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      ovf
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: quirks/skd007-without-psb
    about: The three bytes alone are taken as the sign of the erratum.
    rules: [ERR-SKD007, DIS-30, CFG-6]
    level: recommended
    needs: [flow, overflow, skd007, timing]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      07                         # junk: first byte of a CYC
      02 f3                      # ovf
      7d 00 20 00 00 00 00       # fup 2000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      ovf
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: quirks/skd007-other-cpu
    about: On a processor without the erratum, ff 02 f3 is two CYCs.
    rules: [PKT-CYC-2, ERR-SKD007]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {cpu: "6/122"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      ff 02                      # cyc 63
      f3                         # cyc 30
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1007
      disabled

  - id: quirks/skd007-clean
    about: CYCs that differ from the erratum's three bytes in one place are just CYCs.
    rules: [PKT-CYC-2, ERR-SKD007]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      ff 02                      # cyc 63
      06                         # tnt T
      ff 04                      # cyc 95
      f3                         # cyc 30
      ff 02                      # cyc 63
      fb                         # cyc 31
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1007
      disabled

  - id: quirks/skd007-clean-ovf
    about: Whole CYCs before an OVF are no erratum.
    rules: [OVF-2, ERR-SKD007]
    level: required
    needs: [flow, overflow, timing]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      ff 02                      # cyc 63
      02 f3                      # ovf
      7d 00 20 00 00 00 00       # fup 2000
      01                         # tip.pgd, no address
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      fb                         # cyc 31
      02 f3                      # ovf
      7d 00 20 00 00 00 00       # fup 2000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      ovf
      insn ip=0x2000
      insn ip=0x2001
      disabled
      enabled ip=0x1000
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      ovf
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: quirks/skl181
    about: A CYC has lost its second byte. The TIP in its place has bit 0 set, which gives it away.
    rules: [ERR-SKL181]
    level: required
    needs: [flow, skl181, timing]
    origin: rule
    config: {cpu: "6/94", erratum: [SKL181]}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      ff                         # junk: first byte of a CYC
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: quirks/skl181-clean
    about: A whole two-byte CYC is read as such with the workaround on.
    rules: [PKT-CYC-2, ERR-SKL181]
    level: required
    needs: [flow, timing, skl181]
    origin: rule
    config: {cpu: "6/94", erratum: [SKL181]}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      ff fe                      # cyc 4095
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: quirks/skl181-not-asked-for
    about: A three-byte CYC on a processor with the erratum; a decoder may work around it unasked.
    rules: [PKT-CYC-2, ERR-SKL181]
    level: unspecified
    needs: [flow, timing]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      2f 35 24                   # cyc 74565
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: quirks/skl168
    about: >-
      An MTC and its CYC are lost just before a PSB. The flow is whole, and the time is right again
      at the next MTC.
    rules: [ERR-SKL168, TIME-5]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {cpu: "6/94", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
      - at: "0x2000"
        bytes: |
          ff e0                      # 2000: jmp rax
      - at: "0x3000"
        bytes: |
          74 01                      # 3000: jz 3003
          90                         # 3002: nop
          ff e0                      # 3003: jmp rax
      - at: "0x4000"
        bytes: |
          90                         # 4000: nop
          0f 05                      # 4001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 30 12 00 0c 00       # tma ctc 1230, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      a7 30                      # cyc 788
      59 47                      # mtc 47
      27 06                      # cyc 100
      2d 00 20                   # tip 2000, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      97 02                      # cyc 50
      19 66 8f 67 45 23 01 00    # tsc 12345678f66
      02 73 40 12 00 32 00       # tma ctc 1240, fc 32
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 20 00 00 00 00       # fup 2000
      02 23                      # psbend
      77 2e                      # cyc 750
      59 49                      # mtc 49
      53                         # cyc 10
      2d 00 30                   # tip 3000, low 16 bits
      53                         # cyc 10
      06                         # tnt T
      53                         # cyc 10
      2d 00 40                   # tip 4000, low 16 bits
      53                         # cyc 10
      01                         # tip.pgd, no address
      c7 2e                      # cyc 760
      59 4a                      # mtc 4a
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345679574  # TSC 1 to MTC 0x4a (the TSC - 50 + 16 crystal ticks of 100)
      insn ip=0x1000
      insn ip=0x2000
      time min=0x12345679254 max=0x12345679574  # MTC 0x49 (the TSC - 50 + 8 crystal ticks of 100) to MTC 0x4a (the TSC - 50 + 16 crystal ticks of 100)
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: quirks/skl069
    about: A CYC comes before every packet, whatever the threshold was.
    rules: [ERR-SKL069, TIME-9]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0b                         # cyc 1
      06                         # tnt T
      0b                         # cyc 1
      06                         # tnt T
      13                         # cyc 2
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1007
      disabled

  - id: quirks/skl070
    about: >-
      MTCs are missing for a stretch after a sleep. The flow is whole, and the next TSC gives the
      time.
    rules: [ERR-SKL070, TIME-12]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {cpu: "6/94", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
      - at: "0x2000"
        bytes: |
          ff e0                      # 2000: jmp rax
      - at: "0x3000"
        bytes: |
          74 01                      # 3000: jz 3003
          90                         # 3002: nop
          ff e0                      # 3003: jmp rax
      - at: "0x4000"
        bytes: |
          90                         # 4000: nop
          0f 05                      # 4001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      59 47                      # mtc 47
      2d 00 20                   # tip 2000, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 20 00 00 00 00       # fup 2000
      02 23                      # psbend
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345728549  # TSC 1 to TSC 2
      insn ip=0x1000
      insn ip=0x2000
      insn ip=0x2000
      insn ip=0x2000
      time tsc=0x12345728549  # TSC 2
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: quirks/skz84-byte-4
    about: Reserved bits in its fifth byte mark a TMA as corrupt and one byte too long.
    rules: [ERR-SKZ84, DIS-31, DIS-7]
    level: recommended
    needs: [flow, timing, skz84]
    origin: rule
    config: {cpu: "6/85", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 10 00 00 00 00 00    # tsc 1000
      02 73 12 34 5a 78 00       # tma, corrupt
      06                         # junk: one byte too many
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0e                         # tnt TT
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1007
      disabled

  - id: quirks/skz84-byte-6
    about: Reserved bits in its last byte mark a TMA as corrupt and one byte too long.
    rules: [ERR-SKZ84, DIS-31, DIS-7]
    level: recommended
    needs: [flow, timing, skz84]
    origin: rule
    config: {cpu: "6/85", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 10 00 00 00 00 00    # tsc 1000
      02 73 12 34 00 78 5a       # tma, corrupt
      06                         # junk: one byte too many
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0e                         # tnt TT
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1007
      disabled

  - id: quirks/skz84-clean
    about: A TMA with its reserved bits clear has seven bytes and is used.
    rules: [PKT-TMA-1, ERR-SKZ84]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {cpu: "6/85", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 06 01       # tma ctc 1235, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678b7e  # MTC 0x47 (the TSC - 262 + 3 crystal ticks of 300)
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/skz84-other-cpu
    about: >-
      On a processor without the erratum the trace is invalid: a decoder may reject it or carry on.
    rules: [ERR-SKZ84, END-2, PSB-7]
    level: required
    needs: [flow, timing, recovery]
    origin: rule
    config: {cpu: "6/122", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
      - at: "0x8000"
        bytes: |
          ff e0                      # 8000: jmp rax
          0f 05                      # 8002: syscall
      - at: "0x9000"
        bytes: |
          90                         # 9000: nop
          74 01                      # 9001: jz 9004
          90                         # 9003: nop
          0f 05                      # 9004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 10 00 00 00 00 00    # tsc 1000
      02 73 12 34 5a 78 00       # tma, corrupt
      06                         # junk: one byte too many
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0e                         # tnt TT
      01                         # tip.pgd, no address
      71 00 80 00 00 00 00       # tip.pge 8000
      6d 02 80 00 00 00 00       # tip 8002
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 90 00 00 00 00       # tip.pge 9000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: quirks/skl181-packets
    about: >-
      A CYC that has lost its second byte counts 4095 cycles, and the next packet starts in its
      place.
    rules: [ERR-SKL181]
    level: required
    needs: [packets, skl181]
    origin: rule
    config:
      erratum: ["SKL181"]
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      07                           # cyc cycles=4095 rule=ERR-SKL181
      59 05                        # mtc ctc=0x5
      0b                           # cyc cycles=1
      59 06                        # mtc ctc=0x6
    packets: |
      psb
      psbend
      cyc cycles=4095
      mtc ctc=5
      cyc cycles=1
      mtc ctc=6

  - id: quirks/skl181-cut
    about: The trace ends after the first byte of a CYC, so there is no second byte to test.
    rules: [ERR-SKL181, PKT-GEN-4]
    level: required
    needs: [packets, skl181]
    origin: rule
    config:
      erratum: ["SKL181"]
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      07                           # (a cut packet)
    packets: |
      psb
      psbend
      error optional=1

  - id: quirks/skz84-packets
    about: >-
      Whatever a decoder makes of a corrupt TMA, it does not read the byte behind it as a packet.
    rules: [ERR-SKZ84]
    level: recommended
    needs: [packets, skz84]
    origin: rule
    config:
      cpu: "6/85"
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      19 00 10 00 00 00 00 00      # tsc tsc=0x1000
      02 73 11 22 33 44 55 06      # erratum rule=ERR-SKZ84
      59 05                        # mtc ctc=0x5
    packets: |
      psb
      psbend
      tsc tsc=0x1000
      tma optional=1
      mtc ctc=5

  - id: quirks/skz84-cut
    about: The trace ends before the last byte of a corrupt TMA.
    rules: [ERR-SKZ84, PKT-GEN-4]
    level: recommended
    needs: [packets, skz84]
    origin: rule
    config:
      cpu: "6/85"
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      19 00 10 00 00 00 00 00      # tsc tsc=0x1000
      02 73 11 22 33 44 55         # (a cut packet)
    packets: |
      psb
      psbend
      tsc tsc=0x1000
      tma optional=1
      error optional=1

  - id: quirks/skd007-clean-at-end
    about: The trace ends with a CYC whose second byte is 02. No OVF is looked for beyond it.
    rules: [PKT-CYC-2, ERR-SKD007]
    level: required
    needs: [flow, timing]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          0f 05                    # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
      07 02                        # cyc cycles=32
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      disabled

  - id: quirks/skl181-before-last-byte
    about: The packet after a CYC that lost its second byte is the last byte of the trace.
    rules: [ERR-SKL181]
    level: required
    needs: [packets, skl181]
    origin: rule
    config: {erratum: ["SKL181"]}
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      07                           # cyc cycles=4095 rule=ERR-SKL181
      01                           # tip.pgd, no address
    packets: |
      psb
      psbend
      cyc cycles=4095
      tip.pgd ipbytes=0

  - id: quirks/skz84-each-reserved-bit
    about: >-
      The lowest or the highest reserved bit of either byte is enough to mark a TMA as corrupt.
    rules: [ERR-SKZ84]
    level: recommended
    needs: [flow, timing, skz84]
    origin: rule
    config: {cpu: "6/85"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 10 00 00 00 00 00      # tsc 1000
      02 73 00 00 00 00 02         # tma, corrupt
      06                           # junk: one byte too many
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 11 00 00 00 00 00      # tsc 1100
      02 73 00 00 00 00 80         # tma, corrupt
      06                           # junk: one byte too many
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 12 00 00 00 00 00      # tsc 1200
      02 73 00 00 02 00 00         # tma, corrupt
      06                           # junk: one byte too many
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 13 00 00 00 00 00      # tsc 1300
      02 73 00 00 80 00 00         # tma, corrupt
      06                           # junk: one byte too many
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled
