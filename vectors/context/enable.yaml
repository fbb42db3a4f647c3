format: 1
topic: context
vectors:
  - id: enable/after-empty-psb
    about: Flow starts at the TIP.PGE after a PSB+ that has no FUP.
    rules: [EN-2, EN-9]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled

  - id: enable/user-only
    about: >-
      SYSCALL disables tracing and counts as executed. The return enables it at the next
      instruction.
    rules: [EN-10, EN-4, EN-8]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      04                           # tnt N
      01                           # tip.pgd, no address
      31 06 10                     # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401004
      disabled
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: enable/resume-elsewhere
    about: Tracing is enabled again at an unrelated address.
    rules: [EN-10, EN-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      04                           # tnt N
      01                           # tip.pgd, no address
      31 00 10                     # tip.pge 401000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled

  - id: enable/interrupt
    about: An interrupt into untraced code stops the flow before the instruction at its FUP.
    rules: [EN-6, EN-10]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          0f 05                        # 401003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      01                           # tip.pgd, no address
      31 01 10                     # tip.pge 401001
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      disabled ip=0x401001
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      disabled

  - id: enable/interrupt-resume-elsewhere
    about: After an interrupt, tracing resumes in a signal handler.
    rules: [EN-6, EN-10]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          0f 05                        # 401003: syscall
          90                           # 401005: nop
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      01                           # tip.pgd, no address
      31 05 10                     # tip.pge 401005
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      disabled ip=0x401001
      enabled ip=0x401005
      insn ip=0x401005
      insn ip=0x401006
      disabled

  - id: enable/interrupt-at-branch
    about: The FUP before a TIP.PGD names a SYSCALL, which has not run.
    rules: [EN-6]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 05                        # 401001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      01                           # tip.pgd, no address
      31 01 10                     # tip.pge 401001
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      disabled ip=0x401001
      enabled ip=0x401001
      insn ip=0x401001
      disabled

  - id: enable/interrupt-on-turn-3
    about: The bits before a FUP and TIP.PGD are used first.
    rules: [EN-6, FUP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff c9                        # 401001: dec ecx
          75 fb                        # 401003: jnz 401000
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0e                           # tnt TT
      3d 01 10                     # fup 401001
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      disabled ip=0x401001

  - id: enable/nothing-runs
    about: Tracing is enabled and disabled three times before an instruction runs.
    rules: [EN-6, EN-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 05                        # 401001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 00 10                     # fup 401000
      01                           # tip.pgd, no address
      31 00 10                     # tip.pge 401000
      3d 00 10                     # fup 401000
      01                           # tip.pgd, no address
      31 00 10                     # tip.pge 401000
      3d 00 10                     # fup 401000
      01                           # tip.pgd, no address
      31 00 10                     # tip.pge 401000
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      disabled ip=0x401000
      enabled ip=0x401000
      disabled ip=0x401000
      enabled ip=0x401000
      disabled ip=0x401000
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      disabled

  - id: enable/wrmsr
    about: >-
      Setting TraceEn gives the address after the WRMSR. Clearing it gives a FUP at the WRMSR and a
      TIP.PGD.
    rules: [EN-9, FUP-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          0f 30                        # 401000: wrmsr
          90                           # 401002: nop
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          01 d8                        # 401006: add eax, ebx
          0f 30                        # 401008: wrmsr
          f4                           # 40100a: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 02 10 40 00 00 00         # tip.pge 401002
      06                           # tnt T
      3d 08 10                     # fup 401008
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401002
      insn ip=0x401002
      insn ip=0x401003
      insn ip=0x401006
      disabled ip=0x401008

  - id: enable/without-psb
    about: Setting TraceEn again sends only TSC, TMA and CBR before MODE.Exec and TIP.PGE.
    rules: [EN-9]
    level: required
    needs: [flow, timing]
    origin: rule
    config:
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 30                        # 401001: wrmsr
          f4                           # 401003: hlt
          90                           # 401004: nop
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      01                           # tip.pgd, no address
      19 4d 71 00 00 20 00 00      # tsc 200000714d
      02 73 22 01 00 05 00         # tma 122, fast counter 5
      02 03 21 00                  # cbr 33
      99 01                        # mode.exec 64-bit
      31 04 10                     # tip.pge 401004
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      disabled ip=0x401001
      cbr ratio=33
      mode.exec bits=64
      enabled ip=0x401004
      insn ip=0x401004
      insn ip=0x401005
      disabled

  - id: enable/psb-after-pge
    about: A PSB+ follows the TIP.PGE at once and repeats its address.
    rules: [EN-9, PSB-6]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled

  - id: enable/psb-while-disabled
    about: PSB+ comes twice while tracing is disabled.
    rules: [EN-3, PSB-5]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      mode.exec bits=64
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: enable/smi
    about: An SMI disables tracing and RSM enables it again at the same address.
    rules: [EN-9, EN-6]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      31 01 10                     # tip.pge 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      disabled ip=0x401001
      mode.exec bits=64
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: enable/passes-direct-branches
    about: A TIP.PGD with no address passes over direct jumps and calls to the SYSCALL.
    rules: [EN-8]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          eb 03                        # 401000: jmp 401005
          90                           # 401002: nop
          0f 05                        # 401003: syscall
          90                           # 401005: nop
          e8 f7 ff ff ff               # 401006: call 401002
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401002
      insn ip=0x401003
      disabled

  - id: enable/bits-first
    about: A TIP.PGD binds only when the bits before it are used.
    rules: [EN-4, EN-8]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          75 fc                        # 401002: jnz 401000
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3a                           # tnt TTNT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401007
      disabled

  - id: enable/disable-at-sysret
    about: >-
      A TIP.PGD with no address replaces the TIP of a far transfer (sysret) out of the traced
      privilege level.
    rules: [EN-4, EN-8, EN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          48 0f 07                     # 401001: sysretq
          f4                           # 401004: hlt
          90                           # 401005: nop
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 05 10                     # tip.pge 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401005
      insn ip=0x401005
      insn ip=0x401006
      disabled

  - id: enable/disable-at-iret
    about: >-
      A TIP.PGD with no address replaces the TIP of a far transfer (iret) out of the traced
      privilege level.
    rules: [EN-4, EN-8, EN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          48 cf                        # 401001: iretq
          f4                           # 401003: hlt
          90                           # 401004: nop
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 04 10                     # tip.pge 401004
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401004
      insn ip=0x401004
      insn ip=0x401005
      disabled

  - id: enable/disable-at-sysenter
    about: >-
      A TIP.PGD with no address replaces the TIP of a far transfer (sysenter) out of the traced
      privilege level.
    rules: [EN-4, EN-8, EN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 34                        # 401001: sysenter
          f4                           # 401003: hlt
          90                           # 401004: nop
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 04 10                     # tip.pge 401004
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401004
      insn ip=0x401004
      insn ip=0x401005
      disabled

  - id: enable/disable-at-sysexit
    about: >-
      A TIP.PGD with no address replaces the TIP of a far transfer (sysexit) out of the traced
      privilege level.
    rules: [EN-4, EN-8, EN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 35                        # 401001: sysexit
          f4                           # 401003: hlt
          90                           # 401004: nop
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 04 10                     # tip.pge 401004
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401004
      insn ip=0x401004
      insn ip=0x401005
      disabled

  - id: enable/disable-at-far-jump
    about: >-
      A TIP.PGD with no address replaces the TIP of a far transfer (far jump) out of the traced
      privilege level.
    rules: [EN-4, EN-8, EN-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff 28                        # 401001: jmp far [rax]
          f4                           # 401003: hlt
          90                           # 401004: nop
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      01                           # tip.pgd, no address
      31 04 10                     # tip.pge 401004
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401004
      insn ip=0x401004
      insn ip=0x401005
      disabled

  - id: enable/disable-at-far-call
    about: >-
      A TIP.PGD with no address replaces the TIP of a far transfer (far call) out of the traced
      privilege level.
    rules: [EN-4, EN-8, EN-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff 18                        # 401001: call far [rax]
          f4                           # 401003: hlt
          90                           # 401004: nop
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      01                           # tip.pgd, no address
      31 04 10                     # tip.pge 401004
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401004
      insn ip=0x401004
      insn ip=0x401005
      disabled

  - id: enable/disable-at-far-return
    about: >-
      A TIP.PGD with no address replaces the TIP of a far transfer (far return) out of the traced
      privilege level.
    rules: [EN-4, EN-8, EN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          cb                           # 401001: retf
          f4                           # 401002: hlt
          90                           # 401003: nop
          0f 05                        # 401004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 03 10                     # tip.pge 401003
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401004
      disabled

  - id: enable/disable-at-vm-entry
    about: A VM entry into an untraced guest sends only a TIP.PGD.
    rules: [EN-4, EN-8]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c3                     # 401001: vmresume
          f4                           # 401004: hlt
          90                           # 401005: nop
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 05 10                     # tip.pge 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401005
      insn ip=0x401005
      insn ip=0x401006
      disabled

  - id: enable/disable-at-mov-cr3
    about: Under CR3 filtering a TIP.PGD with no address binds to a MOV to CR3.
    rules: [EN-8, INS-15, DIS-16]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 22 d8                     # 401001: mov cr3, rax
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          90                           # 401008: nop
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      01                           # tip.pgd, no address
      31 08 10                     # tip.pge 401008
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401008
      insn ip=0x401008
      insn ip=0x401009
      disabled

  - id: enable/disable-at-mov-cr3-with-address
    about: One edition lets a MOV to CR3 disable with an address, and none says how that binds.
    rules: [EN-7]
    level: unspecified
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 22 d8                     # 401001: mov cr3, rax
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          90                           # 401008: nop
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 04 10                     # tip.pgd 401004
      31 08 10                     # tip.pge 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x401004
      enabled ip=0x401008
      insn ip=0x401008
      insn ip=0x401009
      disabled

  - id: enable/mov-cr3-before-bit
    about: A MOV to CR3 passed while a bit is left does not take the TIP.PGD after that bit.
    rules: [EN-8, INS-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          0f 22 d8                     # 401000: mov cr3, rax
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          90                           # 401006: nop
          48 0f 07                     # 401007: sysretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 43 00 05 00 00 00 00      # pip 5000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      pip cr3=0x5000 nr=0
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401007
      disabled

  - id: enable/mov-cr3-before-fup
    about: A MOV to CR3 passed on the walk to a FUP does not take the TIP.PGD.
    rules: [EN-6, INS-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          0f 22 d8                     # 401000: mov cr3, rax
          90                           # 401003: nop
          0f 05                        # 401004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 43 00 05 00 00 00 00      # pip 5000
      3d 04 10                     # fup 401004
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      pip cr3=0x5000 nr=0
      insn ip=0x401003
      disabled ip=0x401004

  - id: enable/other-control-registers
    about: A MOV to CR0 or CR4, or from CR3, is no place for a TIP.PGD.
    rules: [EN-8, INS-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          0f 22 c0                     # 401000: mov cr0, rax
          0f 22 e0                     # 401003: mov cr4, rax
          0f 20 d8                     # 401006: mov rax, cr3
          0f 23 d8                     # 401009: mov dr3, rax
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      disabled

  - id: enable/cr8-is-not-cr3
    about: A MOV to CR8 is no place for a TIP.PGD.
    rules: [EN-8, INS-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          44 0f 22 c0                  # 401000: mov cr8, rax
          90                           # 401004: nop
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401004
      insn ip=0x401005
      disabled

  - id: enable/never
    about: A trace in which tracing is never enabled lists no instruction.
    rules: [EN-1, EN-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 03 15 00                  # cbr 21
      00                           # pad
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 03 16 00                  # cbr 22
    flow: |
      cbr ratio=21
      cbr ratio=22

  - id: enable/branch-tracing-off
    about: With BranchEn clear there is no flow. A PTW and its FUP start no walk.
    rules: [EN-11, EN-3, PTW-1]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          90                           # 401004: nop
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      7d 00 10 40 00 00 00         # fup 401000
      02 92 18 07 f6 e5            # ptw e5f60718, FUP follows
      7d 00 10 40 00 00 00         # fup 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
    flow: |
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401000
      ptw ipbit=1 payloadbytes=0 payload=0xe5f60718 ip=0x401000

  - id: enable/tnt-suppressed
    about: A trace was made with DisTNT, but the decoder is not told. It cannot rebuild the flow.
    rules: [EN-11]
    level: unspecified
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      maybe ip=0x401000
      maybe ip=0x401001
      gap

  - id: enable/pge-while-enabled
    about: A TIP.PGE comes while tracing is enabled.
    rules: [EN-12, EN-3, EN-2]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      31 06 10                     # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: enable/tnt-while-disabled
    about: A TNT comes while tracing is disabled.
    rules: [EN-12, EN-3, EN-2]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      0e                           # tnt TT
      31 06 10                     # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: enable/tip-while-disabled
    about: A TIP comes while tracing is disabled.
    rules: [EN-12, EN-3, EN-2]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      2d 06 10                     # tip 401006
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: enable/pgd-while-disabled
    about: A TIP.PGD comes while tracing is disabled.
    rules: [EN-12, EN-3, EN-2]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      01                           # tip.pgd, no address
      31 06 10                     # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: enable/pge-without-address
    about: A TIP.PGE has no address.
    rules: [EN-12, EN-3, EN-2]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      11                           # tip.pge, no address
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: enable/fup-while-disabled
    about: A FUP and a TIP come while tracing is disabled.
    rules: [EN-12, EN-3, EN-2]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      3d 06 10                     # fup 401006
      2d 00 10                     # tip 401000
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: enable/tip-without-address
    about: The TIP of an indirect jump has no address.
    rules: [EN-12, IP-3]
    level: required
    needs: [flow, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      0d                           # tip, no address
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: enable/no-bits-left-over
    about: >-
      The bits before a TIP.PGD are all used before it. None is left for the branches after the
      TIP.PGE.
    rules: [EN-4, PKT-TNT-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          90                       # 1002: nop
          74 01                    # 1003: jz 0x1006
          90                       # 1005: nop
          0f 05                    # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      0e                           # tnt outcomes=TT
      01                           # tip.pgd ipbytes=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      08                           # tnt outcomes=NN
      01                           # tip.pgd ipbytes=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      0c                           # tnt outcomes=TN
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1006
      disabled
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      disabled
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      disabled
