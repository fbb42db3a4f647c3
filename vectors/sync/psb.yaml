# What a PSB+ holds, in which order, and that none of it is an event.
format: 1
topic: sync
vectors:
  - id: psb/fup-starts-flow
    about: >-
      A FUP in the first PSB+ says that tracing is on, and the flow starts there without a TIP.PGE.
    rules: [PSB-5, FUP-13]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0e                         # tnt TT
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/no-fup-means-off
    about: Without a FUP in the PSB+ tracing is off, and the flow starts at the TIP.PGE.
    rules: [PSB-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      02 23                      # psbend
      71 00 10 00 00 00 00       # tip.pge 1000
      0e                         # tnt TT
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/empty
    about: A PSB+ may hold nothing at all.
    rules: [PSB-8, PSB-4]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0e                         # tnt TT
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/nothing-traced
    about: A trace of nothing but PSB+ has no flow and no fault.
    rules: [PSB-5, PSB-9]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 08 00                # cbr 8
      02 23                      # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 08 00                # cbr 8
      02 23                      # psbend
    flow: |
      cbr ratio=8 optional=1

  - id: psb/order-usual
    about: A full PSB+ is the same in any order, both at the start and in mid-flow.
    rules: [PSB-3, PSB-4]
    level: required
    needs: [flow, timing, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00    # tsc 100000
      02 73 a7 0d 00 4c 00       # tma ctc da7, fc 4c
      02 03 18 00                # cbr 24
      02 43 00 05 00 00 00 00    # pip 5000
      02 c8 07 00 00 00 00       # vmcs 7000
      99 20                      # mode.tsx outside
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 01 10 00 00 00 00    # tsc 100100
      02 73 a8 0d 00 20 00       # tma ctc da8, fc 20
      02 03 18 00                # cbr 24
      02 43 00 05 00 00 00 00    # pip 5000
      02 c8 07 00 00 00 00       # vmcs 7000
      99 20                      # mode.tsx outside
      99 01                      # mode.exec 64-bit
      7d 04 10 00 00 00 00       # fup 1004
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      vmcs pointer=0x7000
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/order-reversed
    about: A full PSB+ is the same in any order, both at the start and in mid-flow.
    rules: [PSB-3, PSB-4]
    level: required
    needs: [flow, timing, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      7d 00 10 00 00 00 00       # fup 1000
      99 01                      # mode.exec 64-bit
      99 20                      # mode.tsx outside
      02 c8 07 00 00 00 00       # vmcs 7000
      02 43 00 05 00 00 00 00    # pip 5000
      02 03 18 00                # cbr 24
      19 00 00 10 00 00 00 00    # tsc 100000
      02 73 a7 0d 00 4c 00       # tma ctc da7, fc 4c
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      7d 04 10 00 00 00 00       # fup 1004
      99 01                      # mode.exec 64-bit
      99 20                      # mode.tsx outside
      02 c8 07 00 00 00 00       # vmcs 7000
      02 43 00 05 00 00 00 00    # pip 5000
      02 03 18 00                # cbr 24
      19 00 01 10 00 00 00 00    # tsc 100100
      02 73 a8 0d 00 20 00       # tma ctc da8, fc 20
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      vmcs pointer=0x7000
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/order-fup-in-the-middle
    about: A full PSB+ is the same in any order, both at the start and in mid-flow.
    rules: [PSB-3, PSB-4]
    level: required
    needs: [flow, timing, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 20                      # mode.tsx outside
      19 00 00 10 00 00 00 00    # tsc 100000
      02 73 a7 0d 00 4c 00       # tma ctc da7, fc 4c
      7d 00 10 00 00 00 00       # fup 1000
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      02 c8 07 00 00 00 00       # vmcs 7000
      02 43 00 05 00 00 00 00    # pip 5000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 20                      # mode.tsx outside
      19 00 01 10 00 00 00 00    # tsc 100100
      02 73 a8 0d 00 20 00       # tma ctc da8, fc 20
      7d 04 10 00 00 00 00       # fup 1004
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      02 c8 07 00 00 00 00       # vmcs 7000
      02 43 00 05 00 00 00 00    # pip 5000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      vmcs pointer=0x7000
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/order-mode-first
    about: A full PSB+ is the same in any order, both at the start and in mid-flow.
    rules: [PSB-3, PSB-4]
    level: required
    needs: [flow, timing, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      02 43 00 05 00 00 00 00    # pip 5000
      7d 00 10 00 00 00 00       # fup 1000
      02 c8 07 00 00 00 00       # vmcs 7000
      19 00 00 10 00 00 00 00    # tsc 100000
      02 73 a7 0d 00 4c 00       # tma ctc da7, fc 4c
      99 20                      # mode.tsx outside
      02 03 18 00                # cbr 24
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      02 43 00 05 00 00 00 00    # pip 5000
      7d 04 10 00 00 00 00       # fup 1004
      02 c8 07 00 00 00 00       # vmcs 7000
      19 00 01 10 00 00 00 00    # tsc 100100
      02 73 a8 0d 00 20 00       # tma ctc da8, fc 20
      99 20                      # mode.tsx outside
      02 03 18 00                # cbr 24
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      vmcs pointer=0x7000
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/pads-inside
    about: PADs may stand anywhere in a PSB+.
    rules: [PSB-8, PKT-PAD-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      00 * 3                     # pad
      99 01                      # mode.exec 64-bit
      00                         # pad
      7d 00 10 00 00 00 00       # fup 1000
      00 * 9                     # pad
      02 23                      # psbend
      00                         # pad
      0e                         # tnt TT
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/mnt-inside
    about: An MNT may stand in the first PSB+.
    rules: [PSB-8, PKT-MNT-2]
    level: recommended
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c3 88 06 06 06 06 06 06 06 06  # mnt
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0e                         # tnt TT
      01                         # tip.pgd, no address
    flow: |
      mnt payload=0x606060606060606
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/mtc-and-cyc-inside
    about: MTC and CYC may stand anywhere in the first PSB+.
    rules: [PSB-4]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      59 c0                      # mtc c0
      1b                         # cyc 3
      19 00 00 10 00 00 00 00    # tsc 100000
      02 73 00 06 00 05 00       # tma ctc 600, fc 5
      47 02                      # cyc 40
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      e7 8e                      # cyc 2300
      59 c1                      # mtc c1
      02 23                      # psbend
      0e                         # tnt TT
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/tsx-is-status
    about: MODE.TSX in a PSB+ neither begins a transaction nor claims the FUP after it.
    rules: [PSB-3, FUP-13]
    level: required
    needs: [flow, tsx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          ff e0                      # 1008: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      99 21                      # mode.tsx in a transaction
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      99 21                      # mode.tsx in a transaction
      7d 04 10 00 00 00 00       # fup 1004
      02 23                      # psbend
      06                         # tnt T
      61 00 00 00 09 00 00         # tip.pgd 9000000
    flow: |
      mode.tsx intx=1
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled to=0x9000000

  - id: psb/pip-is-status
    about: >-
      PIP in a PSB+ holds at once, and does not wait for the MOV to CR3 that has a PIP of its own.
    rules: [PSB-3, PIP-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          0f 22 d8                   # 1004: mov cr3, rax
          48 0f 07                   # 1007: sysret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00    # pip 5000
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00    # pip 5000
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      02 43 00 09 00 00 00 00    # pip 9000
      3d 07 10                   # fup 1007, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      disabled ip=0x1007
      pip cr3=0x9000 nr=0 optional=1

  - id: psb/tsx-after-ovf
    about: A transaction that began during an overflow is known from the next PSB+.
    rules: [PSB-3, PSB-4]
    level: required
    needs: [flow, overflow, tsx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          ff e0                      # 1008: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 f3                      # ovf
      7d 03 10 00 00 00 00       # fup 1003
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 21                      # mode.tsx in a transaction
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      06                         # tnt T
      61 00 00 00 09 00 00         # tip.pgd 9000000
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1005
      ovf
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      mode.tsx intx=1
      insn ip=0x1008
      disabled to=0x9000000

  - id: psb/tsx-while-off
    about: A PSB+ outside the filter range gives the transaction state for the next TIP.PGE.
    rules: [PSB-3, TSX-2]
    level: required
    needs: [flow, tsx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          ff e0                      # 1008: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 21                      # mode.tsx in a transaction
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0e                         # tnt TT
      61 00 00 00 09 00 00         # tip.pgd 9000000
    flow: |
      mode.tsx intx=1
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled to=0x9000000

  - id: psb/guest-at-start
    about: The first PSB+ may find a guest running.
    rules: [PSB-4, PIP-3]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c8 07 00 00 00 00       # vmcs 7000
      02 43 01 05 00 00 00 00    # pip 5000, non-root
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0e                         # tnt TT
      01                         # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      pip cr3=0x5000 nr=1
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/guest-after-ovf
    about: A VM entry that was lost in an overflow is known from the next PSB+.
    rules: [PSB-3, PSB-4, PIP-3]
    level: required
    needs: [flow, overflow, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 03 00 00 00 00    # pip 3000
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 f3                      # ovf
      7d 03 10 00 00 00 00       # fup 1003
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 01 05 00 00 00 00    # pip 5000, non-root
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      pip cr3=0x3000 nr=0
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1005
      ovf
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      pip cr3=0x5000 nr=1
      insn ip=0x1008
      disabled

  - id: psb/if-set-after-ovf
    about: An interrupt flag that became set during an overflow is known from the next PSB+.
    rules: [PSB-3, PKT-MODE-1]
    level: required
    needs: [flow, overflow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 f3                      # ovf
      7d 03 10 00 00 00 00       # fup 1003
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 05                      # mode.exec 64-bit, IF set
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1005
      ovf
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      mode.exec bits=64 if=1
      insn ip=0x1008
      disabled

  - id: psb/if-clear-after-ovf
    about: An interrupt flag that became clear during an overflow is known from the next PSB+.
    rules: [PSB-3, PKT-MODE-1]
    level: required
    needs: [flow, overflow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 05                      # mode.exec 64-bit, IF set
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 f3                      # ovf
      7d 03 10 00 00 00 00       # fup 1003
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=1
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1005
      ovf
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      mode.exec bits=64 if=0
      insn ip=0x1008
      disabled

  - id: psb/fup-is-no-event
    about: The TIP after a PSB+ belongs to the next indirect branch, not to the FUP inside it.
    rules: [FUP-13, PSB-3]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          ff e0                      # 1005: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 04 10 00 00 00 00       # fup 1004
      02 23                      # psbend
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x2000
      disabled

  - id: psb/32-bit
    about: >-
      The first PSB+ sets the mode, whether MODE.Exec comes before the FUP or, as here, after it.
    rules: [PSB-3, MODE-1]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          40                         # 1000: inc eax
          a1 c3 c3 c3 c3             # 1001: mov eax, [c3c3c3c3]
          0f 34                      # 1006: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      3d 00 10                   # fup 1000, low 16 bits
      99 02                      # mode.exec 32-bit
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      mode.exec bits=32
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1006
      disabled

  - id: psb/back-to-back
    about: PSBs may follow one another with nothing run in between.
    rules: [PSB-9, PSB-6]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 04 10 00 00 00 00       # fup 1004
      02 23                      # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 04 10 00 00 00 00       # fup 1004
      02 23                      # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 04 10 00 00 00 00       # fup 1004
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/several-in-straight-code
    about: Each of several PSBs in code that needs no packet takes the flow a little further.
    rules: [PSB-6, PSB-9]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 04 10 00 00 00 00       # fup 1004
      02 23                      # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 05 10 00 00 00 00       # fup 1005
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/while-off
    about: PSBs between a TIP.PGD and the next TIP.PGE start no flow.
    rules: [PSB-5, PSB-9, EN-3]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0e                         # tnt TT
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 08 10 00 00 00 00       # tip.pge 1008
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled
      enabled ip=0x1008
      insn ip=0x1008
      disabled

  - id: psb/right-after-pge
    about: A PSB+ may follow the TIP.PGE before anything has run.
    rules: [PSB-6, EN-9]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0e                         # tnt TT
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/last-in-trace
    about: The instructions up to the FUP of a final PSB+ have run.
    rules: [PSB-6, END-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 04 10 00 00 00 00       # fup 1004
      02 23                      # psbend
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1005

  - id: psb/ended-by-ovf-first
    about: An OVF may end the first PSB+, and the flow starts at the FUP after it.
    rules: [PSB-3, OVF-5]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      02 f3                      # ovf
      7d 04 10 00 00 00 00       # fup 1004
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      ovf
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/ended-by-ovf-first-with-fup
    about: An OVF that ends the first PSB+ after its FUP moves the start to the FUP that follows.
    rules: [PSB-3, OVF-5]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 f3                      # ovf
      7d 04 10 00 00 00 00       # fup 1004
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x1000
      ovf
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: psb/ended-by-ovf
    about: An OVF may end a PSB+ in mid-flow before its FUP.
    rules: [PSB-3, OVF-5]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      02 f3                      # ovf
      7d 08 10 00 00 00 00       # fup 1008
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1005
      ovf
      insn ip=0x1008
      disabled

  - id: psb/ended-by-ovf-with-fup
    about: >-
      An OVF may end a PSB+ in mid-flow after its FUP, and the flow goes on at the FUP that follows.
    rules: [DIS-32, PSB-3, OVF-5]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 04 10 00 00 00 00       # fup 1004
      02 f3                      # ovf
      7d 08 10 00 00 00 00       # fup 1008
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1005
      ovf
      insn ip=0x1008
      disabled

  - id: psb/ended-by-ovf-then-off
    about: After an OVF that ends a PSB+, no FUP means that tracing is off.
    rules: [PSB-3, OVF-3, OVF-5]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          90                         # 1004: nop
          74 01                      # 1005: jz 1008
          90                         # 1007: nop
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 f3                      # ovf
      99 01                      # mode.exec 64-bit
      71 08 10 00 00 00 00       # tip.pge 1008
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1005
      ovf
      enabled ip=0x1008
      insn ip=0x1008
      disabled

  - id: psb/call-after-psb
    about: A call at the very address of a PSB+ ran after it, so its return may be compressed.
    rules: [RET-8, PSB-6]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 04 10 00 00 00 00       # fup 1004
      02 23                      # psbend
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/return-before-psb
    about: A compressed return in the last TNT before a PSB still finds its call.
    rules: [RET-8, PSB-7]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0e                         # tnt TT
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 0c 10 00 00 00 00       # fup 100c
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled
