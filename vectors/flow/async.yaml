format: 1
topic: flow
vectors:
  - id: async/interrupt-64
    about: >-
      An interrupt in 64-bit code. The instruction at the address of the FUP runs only after the
      return.
    rules: [FUP-3, FUP-2, FUP-15]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          01 d8                        # 401009: add eax, ebx
          74 01                        # 40100b: jz 40100e
          90                           # 40100d: nop
          0f 05                        # 40100e: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 09 10                     # fup 401009
      4d 00 20 51 00               # tip 512000
      4d 09 10 40 00               # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      async ip=0x401009 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100e
      disabled

  - id: async/interrupt-32
    about: >-
      An interrupt in 32-bit code. The instruction at the address of the FUP runs only after the
      return.
    rules: [FUP-3, FUP-2, FUP-15]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          01 d8                        # 401005: add eax, ebx
          74 01                        # 401007: jz 40100a
          90                           # 401009: nop
          0f 34                        # 40100a: sysenter
      - at: "0x512000"
        bits: 32
        bytes: |
          01 d8                        # 512000: add eax, ebx
          cf                           # 512002: iret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      3d 05 10                     # fup 401005
      4d 00 20 51 00               # tip 512000
      4d 05 10 40 00               # tip 401005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      async ip=0x401005 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x40100a
      disabled

  - id: async/interrupt-16
    about: >-
      An interrupt in 16-bit code. The instruction at the address of the FUP runs only after the
      return.
    rules: [FUP-3, FUP-2, FUP-15]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          01 d8                        # 1003: add ax, bx
          74 01                        # 1005: jz 1008
          90                           # 1007: nop
          0f 34                        # 1008: sysenter
      - at: "0x2000"
        bits: 16
        bytes: |
          01 d8                        # 2000: add ax, bx
          cf                           # 2002: iret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      3d 03 10                     # fup 1003
      2d 00 20                     # tip 2000
      2d 03 10                     # tip 1003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      async ip=0x1003 to=0x2000
      insn ip=0x2000
      insn ip=0x2002
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: async/before-first-instruction
    about: The walk to a FUP is empty when it holds the address of the PSB+.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 00 10                     # fup 401000
      4d 00 20 51 00               # tip 512000
      4d 00 10 40 00               # tip 401000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      async ip=0x401000 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: async/right-after-enable
    about: An interrupt comes before the first instruction after a TIP.PGE.
    rules: [FUP-2, EN-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 00 10                     # fup 401000
      4d 00 20 51 00               # tip 512000
      4d 00 10 40 00               # tip 401000
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      async ip=0x401000 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: async/at-tip-target
    about: An interrupt comes at the target of an indirect jump.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          90                           # 401002: nop
          0f 05                        # 401003: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 02 10                     # tip 401002
      3d 02 10                     # fup 401002
      4d 00 20 51 00               # tip 512000
      4d 02 10 40 00               # tip 401002
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401002 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401002
      insn ip=0x401003
      disabled to=0xffffffff81000040

  - id: async/at-taken-target
    about: An interrupt comes at the target of a taken conditional branch.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      3d 06 10                     # fup 401006
      4d 00 20 51 00               # tip 512000
      4d 06 10 40 00               # tip 401006
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      async ip=0x401006 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: async/after-not-taken
    about: An interrupt comes just after a branch that was not taken.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      04                           # tnt N
      3d 05 10                     # fup 401005
      4d 00 20 51 00               # tip 512000
      4d 05 10 40 00               # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      async ip=0x401005 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401005
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: async/before-conditional-branch
    about: The FUP names a branch (conditional branch), which has not run and uses no packet yet.
    rules: [FUP-2, FUP-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          0f 05                        # 401004: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401004
      disabled to=0xffffffff81000040

  - id: async/before-direct-jump
    about: The FUP names a branch (direct jump), which has not run and uses no packet yet.
    rules: [FUP-2, FUP-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          eb 01                        # 401001: jmp 401004
          f4                           # 401003: hlt
          0f 05                        # 401004: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401004
      disabled to=0xffffffff81000040

  - id: async/before-direct-call
    about: The FUP names a branch (direct call), which has not run and uses no packet yet.
    rules: [FUP-2, FUP-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e8 01 00 00 00               # 401001: call 401007
          f4                           # 401006: hlt
          0f 05                        # 401007: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401007
      disabled to=0xffffffff81000040

  - id: async/before-indirect-jump
    about: The FUP names a branch (indirect jump), which has not run and uses no packet yet.
    rules: [FUP-2, FUP-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          0f 05                        # 401004: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      2d 04 10                     # tip 401004
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401004
      disabled to=0xffffffff81000040

  - id: async/before-ret
    about: The FUP names a branch (RET), which has not run and uses no packet yet.
    rules: [FUP-2, FUP-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c3                           # 401001: ret
          f4                           # 401002: hlt
          0f 05                        # 401003: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      2d 03 10                     # tip 401003
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      disabled to=0xffffffff81000040

  - id: async/before-syscall
    about: The FUP names a branch (SYSCALL), which has not run and uses no packet yet.
    rules: [FUP-2, FUP-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 05                        # 401001: syscall
          f4                           # 401003: hlt
          0f 05                        # 401004: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      2d 04 10                     # tip 401004
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401004
      disabled to=0xffffffff81000040

  - id: async/past-direct-branches
    about: The walk to a FUP passes jumps and calls, and ends below where it began.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          0f 05                        # 401003: syscall
          eb 05                        # 401005: jmp 40100c
          e9 f4 ff ff ff               # 401007: jmp near 401000
          90                           # 40100c: nop
          e8 f5 ff ff ff               # 40100d: call 401007
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401005
      insn ip=0x401005
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401007
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      disabled to=0xffffffff81000040

  - id: async/at-jump-target
    about: The walk to a FUP ends on the target of a direct jump.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          eb 01                        # 401001: jmp 401004
          f4                           # 401003: hlt
          0f 05                        # 401004: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 04 10                     # fup 401004
      4d 00 20 51 00               # tip 512000
      4d 04 10 40 00               # tip 401004
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      async ip=0x401004 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401004
      disabled to=0xffffffff81000040

  - id: async/jump-over-the-address
    about: A jump passes over the address of the FUP before another comes back to it.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          eb 02                        # 401001: jmp 401005
          0f 05                        # 401003: syscall
          90                           # 401005: nop
          eb fb                        # 401006: jmp 401003
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 03 10                     # fup 401003
      4d 00 20 51 00               # tip 512000
      4d 03 10 40 00               # tip 401003
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401005
      insn ip=0x401006
      async ip=0x401003 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401003
      disabled

  - id: async/nested
    about: A second interrupt comes before the first instruction of the first handler.
    rules: [FUP-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
          90                           # 512004: nop
          48 cf                        # 512005: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      3d 00 20                     # fup 512000
      2d 04 20                     # tip 512004
      2d 00 20                     # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      async ip=0x512000 to=0x512004
      insn ip=0x512004
      insn ip=0x512005
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: async/same-address-again
    about: An instruction faults three times before it completes.
    rules: [FUP-15, FUP-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: async/to-same-address
    about: The TIP of a transfer equals its FUP.
    rules: [FUP-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      2d 01 10                     # tip 401001
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: async/to-next-instruction
    about: A transfer to the next instruction skips the one at the FUP.
    rules: [FUP-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      2d 03 10                     # tip 401003
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x401003
      insn ip=0x401003
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: async/single-step
    about: A trap follows each instruction.
    rules: [FUP-15, FUP-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      3d 03 10                     # fup 401003
      4d 00 20 51 00               # tip 512000
      4d 03 10 40 00               # tip 401003
      04                           # tnt N
      3d 05 10                     # fup 401005
      4d 00 20 51 00               # tip 512000
      4d 05 10 40 00               # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      async ip=0x401003 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401003
      async ip=0x401005 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401005
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: async/fault-on-missing-code
    about: A fetch fault names an address that has no code. Nothing is read there.
    rules: [FUP-15, FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e9 fa 1f 00 00               # 401001: jmp near 403000
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 00 30                     # fup 403000
      4d 00 20 51 00               # tip 512000
      4d 06 10 40 00               # tip 401006
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      async ip=0x403000 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: async/fault-at-section-end
    about: Straight code runs to the end of its section and the next fetch faults.
    rules: [FUP-15, FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          0f 05                        # 401000: syscall
      - at: "0x401ffd"
        bytes: |
          90                           # 401ffd: nop
          01 d8                        # 401ffe: add eax, ebx
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 fd 1f 40 00 00 00         # tip.pge 401ffd
      3d 00 20                     # fup 402000
      4d 00 20 51 00               # tip 512000
      4d 00 10 40 00               # tip 401000
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401ffd
      insn ip=0x401ffd
      insn ip=0x401ffe
      async ip=0x402000 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401000
      disabled to=0xffffffff81000040

  - id: async/fault-on-invalid-opcode
    about: The FUP names bytes that are no instruction. They are never decoded.
    rules: [FUP-15, FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          06                           # 401001: invalid in 64-bit code
          0f 05                        # 401002: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 02 10 40 00               # tip 401002
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401002
      disabled to=0xffffffff81000040

  - id: async/null-call
    about: A call to address zero faults there. Zero is an address like any other.
    rules: [FUP-15, IP-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x0-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff d0                        # 401000: call rax
          0f 05                        # 401002: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      6d 00 00 00 00 00 00         # tip 0
      3d 00 00                     # fup 0
      4d 00 20 51 00               # tip 512000
      4d 02 10 40 00               # tip 401002
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x0 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401002
      disabled to=0xffffffff81000040

  - id: async/kernel-handler
    about: An interrupt leads from user code to the kernel half and back.
    rules: [FUP-3, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0xffffffff81000000"
        bytes: |
          01 d8                        # ffffffff81000000: add eax, ebx
          48 cf                        # ffffffff81000002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      6d 00 00 00 81 ff ff         # tip ffffffff81000000
      6d 01 10 40 00 00 00         # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      async ip=0x401001 to=0xffffffff81000000
      insn ip=0xffffffff81000000
      insn ip=0xffffffff81000002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: async/address-differs-in-high-bits
    about: The walk to a FUP passes an address with the same low 32 bits.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x100401000"
        bytes: |
          90                           # 100401000: nop
          90                           # 100401001: nop
          e9 f9 ef bf 7f               # 100401002: jmp near 180000000
      - at: "0x180000000"
        bytes: |
          e9 fb ff ff 3f               # 180000000: jmp near 1c0000000
      - at: "0x1c0000000"
        bytes: |
          e9 fb 0f 40 40               # 1c0000000: jmp near 200401000
      - at: "0x200401000"
        bytes: |
          90                           # 200401000: nop
          0f 05                        # 200401001: syscall
          48 cf                        # 200401003: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 01 00         # fup 100401000
      02 23                        # psbend
      7d 01 10 40 00 02 00         # fup 200401001
      2d 03 10                     # tip 200401003
      2d 01 10                     # tip 200401001
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x100401000
      insn ip=0x100401001
      insn ip=0x100401002
      insn ip=0x180000000
      insn ip=0x1c0000000
      insn ip=0x200401000
      async ip=0x200401001 to=0x200401003
      insn ip=0x200401003
      insn ip=0x200401001
      disabled

  - id: async/turn-after-long-tnt
    about: An interrupt at the head of a loop waits for the ten bits of a long TNT.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff c9                        # 401001: dec ecx
          75 fb                        # 401003: jnz 401000
          0f 05                        # 401005: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 a3 ff 07 00 00 00 00      # tnt TTTTTTTTTT
      3d 00 10                     # fup 401000
      4d 00 20 51 00               # tip 512000
      4d 00 10 40 00               # tip 401000
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      async ip=0x401000 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      disabled to=0xffffffff81000040

  - id: async/turn-of-indirect-loop
    about: An interrupt on the third turn of a loop that is closed by TIPs.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          ff e0                        # 401003: jmp rax
          0f 05                        # 401005: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      2d 05 10                     # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      disabled to=0xffffffff81000040

  - id: async/visit-1-of-3
    about: The same code, with a direct jump in it, runs three times. Only visit 1 is interrupted.
    rules: [FUP-2, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          eb 01                        # 401003: jmp 401006
          f4                           # 401005: hlt
          83 f9 07                     # 401006: cmp ecx, 7
          90                           # 401009: nop
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          0f 05                        # 40100f: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 09 10                     # fup 401009
      4d 00 20 51 00               # tip 512000
      4d 09 10 40 00               # tip 401009
      06                           # tnt T
      2d 00 10                     # tip 401000
      06                           # tnt T
      2d 00 10                     # tip 401000
      06                           # tnt T
      2d 0f 10                     # tip 40100f
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      async ip=0x401009 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x40100f
      disabled

  - id: async/visit-2-of-3
    about: The same code, with a direct jump in it, runs three times. Only visit 2 is interrupted.
    rules: [FUP-2, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          eb 01                        # 401003: jmp 401006
          f4                           # 401005: hlt
          83 f9 07                     # 401006: cmp ecx, 7
          90                           # 401009: nop
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          0f 05                        # 40100f: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      2d 00 10                     # tip 401000
      3d 09 10                     # fup 401009
      4d 00 20 51 00               # tip 512000
      4d 09 10 40 00               # tip 401009
      06                           # tnt T
      2d 00 10                     # tip 401000
      06                           # tnt T
      2d 0f 10                     # tip 40100f
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      async ip=0x401009 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x40100f
      disabled to=0xffffffff81000040

  - id: async/visit-3-of-3
    about: The same code, with a direct jump in it, runs three times. Only visit 3 is interrupted.
    rules: [FUP-2, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          eb 01                        # 401003: jmp 401006
          f4                           # 401005: hlt
          83 f9 07                     # 401006: cmp ecx, 7
          90                           # 401009: nop
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          0f 05                        # 40100f: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      2d 00 10                     # tip 401000
      06                           # tnt T
      2d 00 10                     # tip 401000
      3d 09 10                     # fup 401009
      4d 00 20 51 00               # tip 512000
      4d 09 10 40 00               # tip 401009
      06                           # tnt T
      2d 0f 10                     # tip 40100f
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      async ip=0x401009 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x40100f
      disabled to=0xffffffff81000040

  - id: async/rep-string
    about: A repeated string instruction is interrupted twice and listed once.
    rules: [INS-16, FUP-15]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 a4                        # 401001: rep movsb
          0f 05                        # 401003: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      disabled

  - id: async/wakes-hlt
    about: The interrupt that ends a HLT names the instruction after it.
    rules: [INS-16, FUP-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          fb                           # 401000: sti
          f4                           # 401001: hlt
          0f 05                        # 401002: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 02 10                     # fup 401002
      4d 00 20 51 00               # tip 512000
      4d 02 10 40 00               # tip 401002
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      async ip=0x401002 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401002
      disabled to=0xffffffff81000040

  - id: async/no-return
    about: The handler never returns, so the instruction at the FUP is never listed.
    rules: [FUP-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          f4                           # 401003: hlt
      - at: "0x512000"
        bytes: |
          74 01                        # 512000: jz 512003
          f4                           # 512002: hlt
          0f 05                        # 512003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512003
      disabled to=0xffffffff81000040

  - id: async/80000-in-a-row
    about: 80,000 transfers with no instruction between them.
    rules: [FUP-3]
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
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10 2d 01 10 * 80000    # fup 401001, tip 401001
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      async ip=0x401001 to=0x401001 * 80000
      insn ip=0x401001
      disabled

  - id: async/init-without-tip
    about: >-
      INIT on an application processor sends a FUP with no TIP, and SIPI later sends a TIP.PGE.
    rules: [FUP-19]
    level: recommended
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x8000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          f4                           # 401004: hlt
      - at: "0x8000"
        bits: 16
        bytes: |
          a1 11 22                     # 8000: mov ax, [2211]
          0f 34                        # 8003: sysenter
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
      3d 04 10                     # fup 401004
      99 00                        # mode.exec 16-bit
      51 00 80 00 00               # tip.pge 8000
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
      error optional=1
      gap
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: async/vmx-abort-without-tip
    about: A VMX abort sends a FUP, and then nothing.
    rules: [END-1, FUP-19]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          0f a2                        # 401004: cpuid
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      3d 04 10                     # fup 401004
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      maybe ip=0x401006
      error optional=1

  - id: async/fup-then-tnt
    about: A FUP that nothing owns is followed by a TNT, not a TIP.
    rules: [FUP-1]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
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
      3d 01 10                     # fup 401001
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
      maybe ip=0x401000
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: async/fup-then-fup
    about: A FUP that nothing owns is followed by another.
    rules: [FUP-1]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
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
      3d 01 10                     # fup 401001
      3d 03 10                     # fup 401003
      4d 00 20 51 00               # tip 512000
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
      maybe ip=0x401000
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: async/fup-then-psb
    about: A PSB comes while a FUP waits for its TIP.
    rules: [FUP-18]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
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
      3d 01 10                     # fup 401001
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
      maybe ip=0x401000
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: async/fup-then-pge
    about: A FUP that nothing owns is followed by a TIP.PGE.
    rules: [FUP-1, EN-12]
    level: required
    needs: [flow, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          0f 05                        # 401004: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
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
      3d 04 10                     # fup 401004
      51 00 20 51 00               # tip.pge 512000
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
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: async/fup-without-address
    about: A FUP that nothing owns has no address.
    rules: [EN-12, IP-3]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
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
      1d                           # fup, no address
      4d 00 20 51 00               # tip 512000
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
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: async/tip-without-address
    about: The TIP after a FUP has no address.
    rules: [EN-12, IP-3]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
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
      3d 01 10                     # fup 401001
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
      maybe ip=0x401000
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: async/psb-after-transfer
    about: A PSB+ follows a complete transfer at once.
    rules: [FUP-18, PSB-6]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 20 51 00 00 00         # fup 512000
      02 23                        # psbend
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: async/psb-before-transfer
    about: The FUP in a PSB+ is status; the equal FUP after it starts a transfer.
    rules: [FUP-13, FUP-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          0f 05                        # 401004: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      3d 04 10                     # fup 401004
      4d 00 20 51 00               # tip 512000
      4d 04 10 40 00               # tip 401004
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      async ip=0x401004 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401004
      disabled to=0xffffffff81000040

  - id: async/psb-fup-owns-no-tip
    about: The TIP after a PSB+ belongs to the next indirect branch, not to the FUP in it.
    rules: [FUP-13]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      2d 08 10                     # tip 401008
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: async/init-then-sipi-event
    about: With event tracing, the SIPI that follows an INIT sends a CFE before its TIP.PGE.
    rules: [FUP-19, EVT-2]
    level: recommended
    needs: [flow, event-trace, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 13 06 00                  # cfe ipbit=0 type=6 vector=0
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      02 13 05 03                  # cfe ipbit=0 type=5 vector=3
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: async/init-then-pge
    about: After the FUP of an INIT, the flow goes on at the TIP.PGE of the SIPI.
    rules: [FUP-19, EN-2]
    level: recommended
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      error optional=1
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: async/init-then-pge-form-1
    about: The TIP.PGE after the FUP of an INIT is compressed with IPBytes 1, against that FUP.
    rules: [FUP-19, IP-2]
    level: recommended
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          f4                       # 1001: hlt
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      99 01                        # mode.exec csl=1 csd=0 if=0
      31 00 30                     # tip.pge ipbytes=1 ip=0x3000
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      error optional=1
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: async/init-then-pge-form-2
    about: The TIP.PGE after the FUP of an INIT is compressed with IPBytes 2, against that FUP.
    rules: [FUP-19, IP-2]
    level: recommended
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          f4                       # 1001: hlt
      - at: "0x403000"
        bytes: |
          90                       # 403000: nop
          0f 05                    # 403001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      99 01                        # mode.exec csl=1 csd=0 if=0
      51 00 30 40 00               # tip.pge ipbytes=2 ip=0x403000
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      error optional=1
      disabled optional=1
      enabled ip=0x403000
      insn ip=0x403000
      insn ip=0x403001
      disabled
