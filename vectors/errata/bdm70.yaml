# BDM70: a FUP in the PSB+ before a TIP.PGE, although tracing is off.
format: 1
topic: errata
vectors:
  - id: quirks/bdm70-first
    about: >-
      The stray FUP names the instruction before the TIP.PGE's address, and the flow must not start
      there.
    rules: [ERR-BDM70, CFG-5]
    level: required
    needs: [flow, bdm70]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          0f 05                      # 1000: syscall
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          0f 05                      # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      71 02 10 00 00 00 00       # tip.pge 1002
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1002
      insn ip=0x1002
      insn ip=0x1003
      insn ip=0x1006
      disabled

  - id: quirks/bdm70-same-address
    about: The stray FUP has the TIP.PGE's own address, and nothing runs twice.
    rules: [ERR-BDM70]
    level: required
    needs: [flow, bdm70]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          0f 05                      # 1000: syscall
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          0f 05                      # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 02 10 00 00 00 00       # fup 1002
      02 23                      # psbend
      71 02 10 00 00 00 00       # tip.pge 1002
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1002
      insn ip=0x1002
      insn ip=0x1003
      insn ip=0x1006
      disabled

  - id: quirks/bdm70-later
    about: The PSB+ with the stray FUP comes in mid-trace, after a TIP.PGD.
    rules: [ERR-BDM70]
    level: required
    needs: [flow, bdm70]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          0f 05                      # 1000: syscall
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          0f 05                      # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      71 02 10 00 00 00 00       # tip.pge 1002
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      disabled
      enabled ip=0x1002
      insn ip=0x1002
      insn ip=0x1003
      insn ip=0x1006
      disabled

  - id: quirks/bdm70-later-elsewhere
    about: The stray FUP in mid-trace names an address that the flow before it could not reach.
    rules: [ERR-BDM70]
    level: required
    needs: [flow, bdm70]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          0f 05                      # 1000: syscall
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          0f 05                      # 1006: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 20 00 00 00 00       # tip.pge 2000
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      02 03 18 00                # cbr 24
      71 02 10 00 00 00 00       # tip.pge 1002
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled
      cbr ratio=24
      enabled ip=0x1002
      insn ip=0x1002
      insn ip=0x1003
      insn ip=0x1006
      disabled

  - id: quirks/bdm70-clean-later
    about: The FUP of a PSB+ in mid-flow is real if a TIP.PGD comes before the next TIP.PGE.
    rules: [PSB-6, ERR-BDM70]
    level: required
    needs: [flow]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          0f 05                      # 1000: syscall
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          0f 05                      # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 02 10 00 00 00 00       # fup 1002
      02 23                      # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 06 10 00 00 00 00       # fup 1006
      02 23                      # psbend
      01                         # tip.pgd, no address
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1002
      insn ip=0x1003
      insn ip=0x1006
      disabled
      enabled ip=0x1000
      insn ip=0x1000
      disabled

  - id: quirks/bdm70-packets-between
    about: Timing and state packets between the stray FUP and the TIP.PGE do not hide the erratum.
    rules: [ERR-BDM70]
    level: required
    needs: [flow, timing, bdm70]
    origin: rule
    config: {cpu: "6/151", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          0f 05                      # 1000: syscall
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          0f 05                      # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      7d 00 10 00 00 00 00       # fup 1000
      99 01                      # mode.exec 64-bit
      02 43 00 05 00 00 00 00    # pip 5000
      19 00 10 00 00 00 00 00    # tsc 1000
      02 73 13 00 00 05 00       # tma ctc 13, fc 5
      02 03 18 00                # cbr 24
      02 23                      # psbend
      00                         # pad
      59 03                      # mtc 3
      2b                         # cyc 5
      99 01                      # mode.exec 64-bit
      71 02 10 00 00 00 00       # tip.pge 1002
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      enabled ip=0x1002
      insn ip=0x1002
      insn ip=0x1003
      insn ip=0x1006
      disabled

  - id: quirks/bdm70-keeps-mode
    about: >-
      The MODE.Exec beside the stray FUP is the only one sent, so it should be kept, although Intel
      advises ignoring it.
    rules: [ERR-BDM70, MODE-2, CFG-6]
    level: recommended
    needs: [flow, code32, bdm70]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          0f 05                      # 1000: syscall
      - at: "0x2000"
        bits: 32
        bytes: |
          40                         # 2000: inc eax
          a1 c3 c3 c3 c3             # 2001: mov eax, [c3c3c3c3]
          0f 34                      # 2006: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                      # mode.exec 32-bit
      7d 00 20 00 00 00 00       # fup 2000
      02 23                      # psbend
      71 00 20 00 00 00 00       # tip.pge 2000
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      disabled
      mode.exec bits=32
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2006
      disabled

  - id: quirks/bdm70-no-cpu
    about: No valid trace looks like this, so a decoder may work around it without knowing the CPU.
    rules: [DIS-29, ERR-BDM70]
    level: unspecified
    needs: [flow, bdm70]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f 05                      # 1000: syscall
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          0f 05                      # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      71 02 10 00 00 00 00       # tip.pge 1002
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1002
      insn ip=0x1002
      insn ip=0x1003
      insn ip=0x1006
      disabled

  - id: quirks/bdm70-last-ip
    about: Whether a TIP.PGE is compressed against the stray FUP or against zero is open.
    rules: [DIS-29, ERR-BDM70]
    level: unspecified
    needs: [flow, bdm70]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x401000"
        bytes: |
          0f 05                      # 401000: syscall
          90                         # 401002: nop
          74 01                      # 401003: jz 401006
          90                         # 401005: nop
          0f 05                      # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      31 02 10                   # tip.pge 401002, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x401002
      insn ip=0x401002
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: quirks/bdm70-other-cpu
    about: >-
      On a processor without the erratum the trace is invalid: a decoder may reject it or carry on.
    rules: [ERR-BDM70, END-2, PSB-7]
    level: required
    needs: [flow, recovery]
    origin: rule
    config: {cpu: "6/122"}
    image:
      - at: "0x1000"
        bytes: |
          0f 05                      # 1000: syscall
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          0f 05                      # 1006: syscall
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
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      71 02 10 00 00 00 00       # tip.pge 1002
      06                         # tnt T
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

  - id: quirks/bdm70-clean
    about: A TIP.PGD between the FUP and the TIP.PGE shows that the FUP was real.
    rules: [PSB-5, ERR-BDM70]
    level: required
    needs: [flow]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          0f 05                      # 1000: syscall
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          0f 05                      # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      01                         # tip.pgd, no address
      71 02 10 00 00 00 00       # tip.pge 1002
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      disabled
      enabled ip=0x1002
      insn ip=0x1002
      insn ip=0x1003
      insn ip=0x1006
      disabled

  - id: quirks/bdm70-clean-ovf
    about: >-
      An OVF between the FUP and the TIP.PGE may have swallowed a TIP.PGD, and must still be
      reported.
    rules: [OVF-3, ERR-BDM70]
    level: required
    needs: [flow, overflow]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          0f 05                      # 1000: syscall
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          0f 05                      # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      02 f3                      # ovf
      99 01                      # mode.exec 64-bit
      71 02 10 00 00 00 00       # tip.pge 1002
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x1000
      ovf
      enabled ip=0x1002
      insn ip=0x1002
      insn ip=0x1003
      insn ip=0x1006
      disabled

  - id: quirks/bdm70-later-then-mtc
    about: An MTC between a later PSB+ with a stray FUP and the TIP.PGE does not hide the erratum.
    rules: [ERR-BDM70]
    level: required
    needs: [flow, timing, bdm70]
    origin: rule
    config: {cpu: "6/94", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          0f 05                        # 401003: syscall
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 64 89 67 45 23 01 00      # tsc 12345678964
      02 73 32 12 00 0b 00         # tma ctc 1232, fc b
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      59 47                        # mtc 47
      71 07 10 40 00 00 00         # tip.pge 401007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      insn ip=0x401000
      insn ip=0x401003
      disabled
      enabled ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: quirks/bdm70-later-then-clocks
    about: >-
      A TSC, a TMA, a CBR, an MTC and a MODE.Exec between a later PSB+ with a stray FUP and the
      TIP.PGE do not hide the erratum.
    rules: [ERR-BDM70]
    level: required
    needs: [flow, timing, bdm70]
    origin: rule
    config: {cpu: "6/94", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          0f 05                        # 401003: syscall
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 64 89 67 45 23 01 00      # tsc 12345678964
      02 73 32 12 00 0b 00         # tma ctc 1232, fc b
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      59 47                        # mtc 47
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      insn ip=0x401000
      insn ip=0x401003
      disabled
      cbr ratio=24
      enabled ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: quirks/bdm70-later-then-state
    about: >-
      A PIP, a MODE.TSX and a MODE.Exec between a later PSB+ with a stray FUP and the TIP.PGE do
      not hide the erratum.
    rules: [ERR-BDM70]
    level: required
    needs: [flow, timing, bdm70, tsx]
    origin: rule
    config: {cpu: "6/94", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          0f 05                        # 401003: syscall
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 64 89 67 45 23 01 00      # tsc 12345678964
      02 73 32 12 00 0b 00         # tma ctc 1232, fc b
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      02 43 00 05 00 00 00 00      # pip 5000
      99 20                        # mode.tsx outside any transaction
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      insn ip=0x401000
      insn ip=0x401003
      disabled
      enabled ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: quirks/bdm70-after-overflow
    about: >-
      Tracing was on before an overflow and is off after it, so the FUP of a PSB+ just before the
      TIP.PGE is stray.
    rules: [ERR-BDM70, OVF-3]
    level: required
    needs: [flow, overflow, bdm70]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          74 00                        # 1000: jz 1002
          ff 28                        # 1002: jmp far [rax]
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          90                           # 3001: nop
          0f 05                        # 3002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 30 00 00 00 00         # fup 3000
      02 23                        # psbend
      71 01 30 00 00 00 00         # tip.pge 3001
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1002
      ovf
      enabled ip=0x3001
      insn ip=0x3001
      insn ip=0x3002
      disabled
