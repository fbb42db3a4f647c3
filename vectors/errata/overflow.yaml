# SKD010, APL11 and APL12: a packet too few or too many after an OVF.
format: 1
topic: errata
vectors:
  - id: quirks/skd010-tip
    about: The FUP after the OVF is missing, and the flow goes on at the next TIP's target.
    rules: [ERR-SKD010, DIS-30]
    level: required
    needs: [flow, overflow, skd010]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      6d 00 30 00 00 00 00       # tip 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/skd010-timing-then-tip
    about: Timing packets come between the OVF and the TIP at which the flow goes on.
    rules: [ERR-SKD010, DIS-30]
    level: required
    needs: [flow, overflow, timing, skd010]
    origin: rule
    config: {cpu: "6/94", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      59 05                      # mtc 5
      4b                         # cyc 9
      00                         # pad
      6d 00 30 00 00 00 00       # tip 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/skd010-mode-then-tip
    about: A MODE.Exec before the TIP at which the flow goes on holds from there.
    rules: [ERR-SKD010, MODE-1, CFG-6]
    level: recommended
    needs: [flow, overflow, code32, skd010]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x3000"
        bits: 32
        bytes: |
          40                         # 3000: inc eax
          0f 34                      # 3001: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 f3                      # ovf
      99 02                      # mode.exec 32-bit
      6d 00 30 00 00 00 00       # tip 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      mode.exec bits=32
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/skd010-pgd
    about: >-
      The FUP after the OVF is missing and a TIP.PGD comes first, so tracing is off until the
      TIP.PGE.
    rules: [ERR-SKD010, DIS-30]
    level: required
    needs: [flow, overflow, skd010]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      01                         # tip.pgd, no address
      71 00 30 00 00 00 00       # tip.pge 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/skd010-psb
    about: The FUP after the OVF is missing, and the flow goes on at that of the next PSB+.
    rules: [ERR-SKD010, DIS-30]
    level: required
    needs: [flow, overflow, skd010]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 30 00 00 00 00       # fup 3000
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/skd010-tnt
    about: >-
      TNT bits follow the OVF with no address to use them at. A decoder may go on at the next TIP or
      wait for a PSB.
    rules: [ERR-SKD010, END-2, PSB-7]
    level: required
    needs: [flow, overflow, skd010, recovery]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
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
      06                         # tnt T
      02 f3                      # ovf
      06                         # tnt T
      6d 00 30 00 00 00 00       # tip 3000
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
      insn ip=0x1000
      maybe ip=0x1003
      error optional=1
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: quirks/skd010-other-cpu
    about: >-
      On a processor without the erratum the trace is invalid: a decoder may reject it or carry on.
    rules: [ERR-SKD010, END-2, PSB-7]
    level: required
    needs: [flow, overflow, recovery]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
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
      06                         # tnt T
      02 f3                      # ovf
      6d 00 30 00 00 00 00       # tip 3000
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
      insn ip=0x1000
      maybe ip=0x1003
      error optional=1
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: quirks/skd010-clean-tip
    about: The FUP after the OVF is real, and the TIP after it belongs to a branch.
    rules: [OVF-2, ERR-SKD010]
    level: required
    needs: [flow, overflow]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      7d 03 20 00 00 00 00       # fup 2003
      6d 00 30 00 00 00 00       # tip 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      insn ip=0x2003
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/skd010-clean-pge
    about: Tracing is off after the OVF, and a TIP.PGE starts it as usual.
    rules: [OVF-3, ERR-SKD010]
    level: required
    needs: [flow, overflow]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      99 01                      # mode.exec 64-bit
      71 00 30 00 00 00 00       # tip.pge 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/apl12-clean-tip
    about: The FUP after the OVF is real, and the TIP after it belongs to a branch.
    rules: [OVF-2, ERR-APL12]
    level: required
    needs: [flow, overflow]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      7d 03 20 00 00 00 00       # fup 2003
      6d 00 30 00 00 00 00       # tip 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      insn ip=0x2003
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/apl12-clean-pge
    about: Tracing is off after the OVF, and a TIP.PGE starts it as usual.
    rules: [OVF-3, ERR-APL12, ERR-APL11]
    level: required
    needs: [flow, overflow]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      99 01                      # mode.exec 64-bit
      71 00 30 00 00 00 00       # tip.pge 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/apl11
    about: A TIP.PGD right after the OVF only says that tracing is off.
    rules: [ERR-APL11, DIS-30]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      01                         # tip.pgd, no address
      71 00 30 00 00 00 00       # tip.pge 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/apl11-alder-lake
    about: Later cores also send a TIP.PGD right after an OVF, here behind an MTC.
    rules: [ERR-APL11, DIS-30]
    level: recommended
    needs: [flow, overflow, timing, apl11]
    origin: rule
    config: {cpu: "6/151", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      59 05                      # mtc 5
      01                         # tip.pgd, no address
      71 00 30 00 00 00 00       # tip.pge 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/apl11-other-cpu
    about: >-
      On a processor without the erratum the trace is invalid: a decoder may reject it or carry on.
    rules: [ERR-APL11, END-2, PSB-7]
    level: required
    needs: [flow, overflow, recovery]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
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
      06                         # tnt T
      02 f3                      # ovf
      01                         # tip.pgd, no address
      71 00 30 00 00 00 00       # tip.pge 3000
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
      insn ip=0x1000
      maybe ip=0x1003
      error optional=1
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: quirks/apl12-pge
    about: >-
      A TIP.PGE after the OVF's FUP shows that tracing was off, so nothing ran at the FUP's address.
    rules: [ERR-APL12, DIS-31]
    level: recommended
    needs: [flow, overflow, apl12]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      7d 00 20 00 00 00 00       # fup 2000
      71 00 30 00 00 00 00       # tip.pge 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/apl12-psb
    about: A PSB+ without a FUP after the OVF's FUP shows that tracing was off.
    rules: [ERR-APL12, DIS-31]
    level: recommended
    needs: [flow, overflow, apl12]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      7d 00 20 00 00 00 00       # fup 2000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 30 00 00 00 00       # tip.pge 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/apl12-stop
    about: A TraceStop after the OVF's FUP shows that tracing was off.
    rules: [ERR-APL12, DIS-31]
    level: recommended
    needs: [flow, overflow, trace-stop, apl12]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      7d 00 20 00 00 00 00       # fup 2000
      02 83                      # stop
      02 03 15 00                  # cbr 21
      99 01                      # mode.exec 64-bit
      71 00 30 00 00 00 00       # tip.pge 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      stop
      cbr ratio=21
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/apl12-clean-tnt
    about: A TNT after the OVF's FUP shows that it is real.
    rules: [OVF-2, ERR-APL12]
    level: required
    needs: [flow, overflow]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      7d 00 20 00 00 00 00       # fup 2000
      06                         # tnt T
      6d 00 30 00 00 00 00       # tip 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      insn ip=0x2000
      insn ip=0x2003
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/apl12-clean-pgd
    about: A TIP.PGD after the OVF's FUP shows that it is real, although a TIP.PGE comes next.
    rules: [OVF-2, ERR-APL12]
    level: required
    needs: [flow, overflow]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      7d 00 30 00 00 00 00       # fup 3000
      01                         # tip.pgd, no address
      71 00 30 00 00 00 00       # tip.pge 3000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      insn ip=0x3000
      insn ip=0x3001
      disabled
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/apl12-clean-psb
    about: A PSB+ with a FUP after the OVF's FUP shows that it is real.
    rules: [OVF-2, ERR-APL12]
    level: required
    needs: [flow, overflow]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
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
      02 f3                      # ovf
      7d 00 30 00 00 00 00       # fup 3000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 01 30 00 00 00 00       # fup 3001
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/apl12-other-cpu
    about: >-
      On a processor without the erratum the trace is invalid: a decoder may reject it or carry on.
    rules: [ERR-APL12, END-2, PSB-7]
    level: required
    needs: [flow, overflow, recovery]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          ff e0                      # 2003: jmp rax
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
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
      06                         # tnt T
      02 f3                      # ovf
      7d 00 20 00 00 00 00       # fup 2000
      71 00 30 00 00 00 00       # tip.pge 3000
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
      insn ip=0x1000
      maybe ip=0x1003
      error optional=1
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: quirks/skd010-transaction
    about: The FUP after the OVF is missing, and the flow goes on at that of a MODE.TSX.
    rules: [ERR-SKD010, FUP-4, CFG-6]
    level: recommended
    needs: [flow, overflow, tsx, skd010]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          90                       # 1002: nop
          0f 01 d5                 # 1003: xend
          0f 05                    # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 f3                        # ovf
      99 20                        # mode.tsx intx=0 abort=0
      7d 03 10 00 00 00 00         # fup ipbytes=3 ip=0x1003
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      ovf
      mode.tsx intx=0
      insn ip=0x1003
      insn ip=0x1006
      disabled
