format: 1
topic: sync
vectors:
  - id: overflow/after-many-bits
    about: All the bits before an overflow are used.
    rules: [OVF-6, OVF-2]
    level: required
    needs: [flow, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          75 fc                        # 401002: jnz 401000
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 05                        # 401007: syscall
          90                           # 401009: nop
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      fe                           # tnt TTTTTT
      3a                           # tnt TTNT
      02 f3                        # ovf
      7d 09 10 40 00 00 00         # fup 401009
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      maybe ip=0x401007
      ovf
      insn ip=0x401009
      insn ip=0x40100a
      disabled to=0xffffffff81000040

  - id: overflow/no-walk-to-fup
    about: >-
      The FUP after an overflow lies just ahead in straight code. It is a place to resume, and
      nothing is proven before it.
    rules: [FUP-12]
    level: required
    needs: [flow, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          01 d8                        # 401006: add eax, ebx
          ff e0                        # 401008: jmp rax
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      02 f3                        # ovf
      7d 06 10 40 00 00 00         # fup 401006
      2d 0a 10                     # tip 40100a
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      disabled to=0xffffffff81000040

  - id: overflow/fup-owns-no-tip
    about: The TIP after the FUP of an overflow belongs to the next branch.
    rules: [FUP-12]
    level: required
    needs: [flow, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      02 f3                        # ovf
      7d 1f 10 40 00 00 00         # fup 40101f
      2d 23 10                     # tip 401023
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf
      insn ip=0x40101f
      insn ip=0x401020
      insn ip=0x401023
      disabled to=0xffffffff81000040

  - id: overflow/then-interrupt
    about: A second FUP after an overflow starts a transfer.
    rules: [FUP-12, FUP-3]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 1b 10 40 00 00 00         # fup 40101b
      3d 1b 10                     # fup 40101b
      2d 15 10                     # tip 401015
      2d 1b 10                     # tip 40101b
      04                           # tnt N
      2d 23 10                     # tip 401023
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf
      async ip=0x40101b to=0x401015
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x40101b
      insn ip=0x40101d
      insn ip=0x40101f
      insn ip=0x401020
      insn ip=0x401023
      disabled

  - id: overflow/then-disable
    about: The TIP.PGD after the FUP of an overflow belongs to the SYSCALL.
    rules: [FUP-12, EN-8]
    level: required
    needs: [flow, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      02 f3                        # ovf
      7d 18 10 40 00 00 00         # fup 401018
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: overflow/twice
    about: Two overflows each have a FUP, with no branch between them.
    rules: [OVF-1, OVF-2]
    level: required
    needs: [flow, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      02 f3                        # ovf
      7d 0d 10 40 00 00 00         # fup 40100d
      02 f3                        # ovf
      7d 1b 10 40 00 00 00         # fup 40101b
      04                           # tnt N
      2d 23 10                     # tip 401023
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf
      maybe ip=0x40100d
      maybe ip=0x40100e
      maybe ip=0x401011
      ovf
      insn ip=0x40101b
      insn ip=0x40101d
      insn ip=0x40101f
      insn ip=0x401020
      insn ip=0x401023
      disabled to=0xffffffff81000040

  - id: overflow/twice-in-a-row
    about: A second OVF follows the first at once.
    rules: [OVF-1, OVF-3]
    level: required
    needs: [flow, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      02 f3                        # ovf
      02 f3                        # ovf
      7d 1b 10 40 00 00 00         # fup 40101b
      04                           # tnt N
      2d 23 10                     # tip 401023
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf
      ovf optional=1
      insn ip=0x40101b
      insn ip=0x40101d
      insn ip=0x40101f
      insn ip=0x401020
      insn ip=0x401023
      disabled to=0xffffffff81000040

  - id: overflow/three-times
    about: Flow is decoded between three overflows.
    rules: [OVF-2, OVF-3]
    level: required
    needs: [flow, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      02 f3                        # ovf
      7d 1b 10 40 00 00 00         # fup 40101b
      04                           # tnt N
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      02 f3                        # ovf
      7d 1b 10 40 00 00 00         # fup 40101b
      04                           # tnt N
      2d 23 10                     # tip 401023
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf
      insn ip=0x40101b
      insn ip=0x40101d
      maybe ip=0x40101f
      maybe ip=0x401020
      ovf
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf
      insn ip=0x40101b
      insn ip=0x40101d
      insn ip=0x40101f
      insn ip=0x401020
      insn ip=0x401023
      disabled to=0xffffffff81000040

  - id: overflow/then-psb-disabled
    about: A PSB+ with no FUP follows an overflow, and then a TIP.PGE.
    rules: [OVF-4, OVF-3]
    level: required
    needs: [flow, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 1b 10 40 00 00 00         # tip.pge 40101b
      04                           # tnt N
      2d 23 10                     # tip 401023
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf
      mode.exec bits=64
      enabled ip=0x40101b
      insn ip=0x40101b
      insn ip=0x40101d
      insn ip=0x40101f
      insn ip=0x401020
      insn ip=0x401023
      disabled to=0xffffffff81000040

  - id: overflow/then-fup-then-psb
    about: A PSB+ follows the FUP of an overflow.
    rules: [OVF-2, PSB-6]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 1b 10 40 00 00 00         # fup 40101b
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 1d 10 40 00 00 00         # fup 40101d
      02 23                        # psbend
      04                           # tnt N
      2d 23 10                     # tip 401023
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf
      insn ip=0x40101b
      insn ip=0x40101d
      insn ip=0x40101f
      insn ip=0x401020
      insn ip=0x401023
      disabled

  - id: overflow/then-psb-enabled
    about: A PSB+ with a FUP follows an overflow at once. The SDM both allows and forbids it.
    rules: [OVF-8, PSB-5]
    level: unspecified
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 1b 10 40 00 00 00         # fup 40101b
      02 23                        # psbend
      04                           # tnt N
      2d 23 10                     # tip 401023
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf
      insn ip=0x40101b
      insn ip=0x40101d
      insn ip=0x40101f
      insn ip=0x401020
      insn ip=0x401023
      disabled

  - id: overflow/ends-first-psb
    about: An overflow takes the place of the first PSBEND.
    rules: [OVF-5, PSB-3]
    level: required
    needs: [flow, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 f3                        # ovf
      7d 1b 10 40 00 00 00         # fup 40101b
      04                           # tnt N
      2d 23 10                     # tip 401023
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      ovf
      insn ip=0x40101b
      insn ip=0x40101d
      insn ip=0x40101f
      insn ip=0x401020
      insn ip=0x401023
      disabled to=0xffffffff81000040

  - id: overflow/ends-later-psb
    about: An overflow ends a later PSB+ before its FUP.
    rules: [OVF-5, PSB-3]
    level: required
    needs: [flow, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 f3                        # ovf
      7d 1b 10 40 00 00 00         # fup 40101b
      04                           # tnt N
      2d 23 10                     # tip 401023
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf
      insn ip=0x40101b
      insn ip=0x40101d
      insn ip=0x40101f
      insn ip=0x401020
      insn ip=0x401023
      disabled to=0xffffffff81000040

  - id: overflow/then-stray-tnt
    about: An overflow is followed by a TNT, on a processor with no such erratum.
    rules: [OVF-4, OVF-2]
    level: required
    needs: [flow, overflow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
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
      02 f3                        # ovf
      04                           # tnt N
      6d 23 10 40 00 00 00         # tip 401023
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
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: overflow/then-stray-tip
    about: An overflow is followed by a TIP, on a processor with no such erratum.
    rules: [OVF-4, OVF-2]
    level: required
    needs: [flow, overflow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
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
      02 f3                        # ovf
      6d 1f 10 40 00 00 00         # tip 40101f
      2d 23 10                     # tip 401023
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
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: overflow/then-stray-pgd
    about: An overflow is followed by a TIP.PGD, on a processor with no such erratum.
    rules: [OVF-4, OVF-2]
    level: required
    needs: [flow, overflow, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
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
      02 f3                        # ovf
      01                           # tip.pgd, no address
      71 23 10 40 00 00 00         # tip.pge 401023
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
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: overflow/then-stray-psbend
    about: An overflow is followed by a PSBEND, on a processor with no such erratum.
    rules: [OVF-4, OVF-2]
    level: required
    needs: [flow, overflow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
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
      02 f3                        # ovf
      02 23                        # psbend
      71 23 10 40 00 00 00         # tip.pge 401023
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
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: overflow/fup-without-address
    about: The FUP after an overflow has no address.
    rules: [OVF-2, IP-3]
    level: required
    needs: [flow, overflow, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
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
      02 f3                        # ovf
      1d                           # fup, no address
      04                           # tnt N
      6d 23 10 40 00 00 00         # tip 401023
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
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: overflow/at-end
    about: The trace ends with an OVF.
    rules: [OVF-4, OVF-1, END-1]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          ff d0                        # 401009: call rax
          0f 05                        # 40100b: syscall
          90                           # 40100d: nop
          83 f9 07                     # 40100e: cmp ecx, 7
          75 01                        # 401011: jnz 401014
          f4                           # 401013: hlt
          c3                           # 401014: ret
          90                           # 401015: nop
          48 cf                        # 401016: iretq
          90                           # 401018: nop
          0f 05                        # 401019: syscall
          01 d8                        # 40101b: add eax, ebx
          74 03                        # 40101d: jz 401022
          90                           # 40101f: nop
          ff e0                        # 401020: jmp rax
          f4                           # 401022: hlt
          0f 05                        # 401023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      ovf optional=1

  - id: overflow/tail-in-missing-code
    about: >-
      The unproven run before an overflow leads into missing code. An error is right, and so is
      none.
    rules: [OVF-6, OVF-1]
    level: required
    needs: [flow, overflow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          e9 f8 1f 00 00               # 401003: jmp near 403000
          90                           # 401008: nop
          0f 05                        # 401009: syscall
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
      02 f3                        # ovf
      7d 08 10 40 00 00 00         # fup 401008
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
      ovf optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: overflow/swallows-fup-of-mwait
    about: >-
      An overflow swallows the FUP after an MWAIT and its PWRE. Neither of the next two FUPs belongs
      to it.
    rules: [OVF-2, OVF-1, OVF-6]
    level: required
    needs: [flow, overflow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          01 d8                        # 401008: add eax, ebx
          90                           # 40100a: nop
          01 d8                        # 40100b: add eax, ebx
          90                           # 40100d: nop
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          90                           # 401011: nop
          01 d8                        # 401012: add eax, ebx
          90                           # 401014: nop
          48 cf                        # 401015: iretq
          0f 05                        # 401017: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 f3                        # ovf
      7d 07 10 40 00 00 00         # fup 401007
      3d 0b 10                     # fup 40100b
      2d 11 10                     # tip 401011
      2d 0b 10                     # tip 40100b
      2d 17 10                     # tip 401017
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      mwait hints=0x21 ext=1 optional=1
      pwre hw=0 cstate=2 substate=1 optional=1
      ovf
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100a
      async ip=0x40100b to=0x401011
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401014
      insn ip=0x401015
      insn ip=0x40100b
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401017
      disabled

  - id: overflow/swallows-fup-of-exstop
    about: >-
      An overflow swallows the FUP after an EXSTOP. Neither of the next two FUPs belongs to it.
    rules: [OVF-2, OVF-1, OVF-6]
    level: required
    needs: [flow, overflow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          01 d8                        # 401008: add eax, ebx
          90                           # 40100a: nop
          01 d8                        # 40100b: add eax, ebx
          90                           # 40100d: nop
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          90                           # 401011: nop
          01 d8                        # 401012: add eax, ebx
          90                           # 401014: nop
          48 cf                        # 401015: iretq
          0f 05                        # 401017: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      02 f3                        # ovf
      7d 07 10 40 00 00 00         # fup 401007
      3d 0b 10                     # fup 40100b
      2d 11 10                     # tip 401011
      2d 0b 10                     # tip 40100b
      2d 17 10                     # tip 401017
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      exstop ipbit=1 optional=1
      ovf
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100a
      async ip=0x40100b to=0x401011
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401014
      insn ip=0x401015
      insn ip=0x40100b
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401017
      disabled

  - id: overflow/swallows-fup-of-bep
    about: An overflow swallows the FUP after a BEP. Neither of the next two FUPs belongs to it.
    rules: [OVF-2, OVF-1, OVF-6]
    level: required
    needs: [flow, overflow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          01 d8                        # 401008: add eax, ebx
          90                           # 40100a: nop
          01 d8                        # 40100b: add eax, ebx
          90                           # 40100d: nop
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          90                           # 401011: nop
          01 d8                        # 401012: add eax, ebx
          90                           # 401014: nop
          48 cf                        # 401015: iretq
          0f 05                        # 401017: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 03 10 40 00 00 00 00 00   # bip item 0
      02 b3                        # bep, FUP follows
      02 f3                        # ovf
      7d 07 10 40 00 00 00         # fup 401007
      3d 0b 10                     # fup 40100b
      2d 11 10                     # tip 401011
      2d 0b 10                     # tip 40100b
      2d 17 10                     # tip 401017
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      bip type=4 id=0 payload=0x401003 optional=1
      ovf
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100a
      async ip=0x40100b to=0x401011
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401014
      insn ip=0x401015
      insn ip=0x40100b
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401017
      disabled

  - id: overflow/swallows-fup-of-cfe
    about: >-
      An overflow swallows the FUP after a CFE with IP clear. Neither of the next two FUPs belongs
      to it.
    rules: [OVF-2, OVF-1, OVF-6]
    level: required
    needs: [flow, overflow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          01 d8                        # 401008: add eax, ebx
          90                           # 40100a: nop
          01 d8                        # 40100b: add eax, ebx
          90                           # 40100d: nop
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          90                           # 401011: nop
          01 d8                        # 401012: add eax, ebx
          90                           # 401014: nop
          48 cf                        # 401015: iretq
          0f 05                        # 401017: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 13 01 20                  # cfe interrupt, vector 32
      02 f3                        # ovf
      7d 07 10 40 00 00 00         # fup 401007
      02 13 01 21                  # cfe interrupt, vector 33
      3d 0b 10                     # fup 40100b
      2d 11 10                     # tip 401011
      02 13 82 00                  # cfe IRET, owns the FUP
      7d 15 10 40 00 00 00         # fup 401015
      2d 0b 10                     # tip 40100b
      2d 17 10                     # tip 401017
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      cfe ipbit=0 type=1 vector=32 optional=1
      ovf
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100a
      cfe ipbit=0 type=1 vector=33 ip=0x40100b
      async ip=0x40100b to=0x401011
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401014
      cfe ipbit=1 type=2 ip=0x401015
      insn ip=0x401015
      insn ip=0x40100b
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401017
      disabled

  - id: overflow/swallows-fup-of-cfe-with-ip
    about: >-
      An overflow swallows the FUP after a CFE with IP set. Neither of the next two FUPs belongs to
      it.
    rules: [OVF-2, OVF-1, OVF-6]
    level: required
    needs: [flow, overflow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          01 d8                        # 401008: add eax, ebx
          90                           # 40100a: nop
          01 d8                        # 40100b: add eax, ebx
          90                           # 40100d: nop
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          90                           # 401011: nop
          01 d8                        # 401012: add eax, ebx
          90                           # 401014: nop
          48 cf                        # 401015: iretq
          0f 05                        # 401017: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 13 8a 00                  # cfe shutdown, owns the FUP
      02 f3                        # ovf
      7d 07 10 40 00 00 00         # fup 401007
      02 13 01 21                  # cfe interrupt, vector 33
      3d 0b 10                     # fup 40100b
      2d 11 10                     # tip 401011
      02 13 82 00                  # cfe IRET, owns the FUP
      7d 15 10 40 00 00 00         # fup 401015
      2d 0b 10                     # tip 40100b
      2d 17 10                     # tip 401017
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      cfe ipbit=1 type=10 optional=1
      ovf
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100a
      cfe ipbit=0 type=1 vector=33 ip=0x40100b
      async ip=0x40100b to=0x401011
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401014
      cfe ipbit=1 type=2 ip=0x401015
      insn ip=0x401015
      insn ip=0x40100b
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401017
      disabled

  - id: overflow/swallows-fup-of-begin
    about: >-
      An overflow swallows the FUP after the MODE.TSX of a begin. Neither of the next two FUPs
      belongs to it.
    rules: [OVF-2, OVF-1, OVF-6]
    level: required
    needs: [flow, tsx, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          01 d8                        # 401008: add eax, ebx
          90                           # 40100a: nop
          01 d8                        # 40100b: add eax, ebx
          90                           # 40100d: nop
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          90                           # 401011: nop
          01 d8                        # 401012: add eax, ebx
          90                           # 401014: nop
          48 cf                        # 401015: iretq
          0f 05                        # 401017: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      99 21                        # mode.tsx inside
      02 f3                        # ovf
      7d 07 10 40 00 00 00         # fup 401007
      3d 0b 10                     # fup 40100b
      2d 11 10                     # tip 401011
      2d 0b 10                     # tip 40100b
      2d 17 10                     # tip 401017
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      ovf
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100a
      async ip=0x40100b to=0x401011 abort=0
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401014
      insn ip=0x401015
      insn ip=0x40100b
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401017
      disabled to=0xffffffff81000040

  - id: overflow/state-restated
    about: >-
      After an overflow that ends outside the filter range, MODE.TSX and PIP give the state at the
      TIP.PGE.
    rules: [OVF-3, TSX-2, PIP-2]
    level: required
    needs: [flow, tsx, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          01 d8                        # 401008: add eax, ebx
          90                           # 40100a: nop
          01 d8                        # 40100b: add eax, ebx
          90                           # 40100d: nop
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          90                           # 401011: nop
          01 d8                        # 401012: add eax, ebx
          90                           # 401014: nop
          48 cf                        # 401015: iretq
          ff e0                        # 401017: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      99 21                        # mode.tsx inside
      02 43 00 09 00 00 00 00      # pip 9000
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      2d 17 10                     # tip 401017
      61 00 00 00 09 00 00         # tip.pgd 9000000
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      ovf
      mode.tsx intx=1
      pip cr3=0x9000 nr=0
      mode.exec bits=64
      enabled ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401017
      disabled to=0x9000000

  - id: overflow/psb-restores-transaction
    about: An overflow swallows the begin of a transaction. The next PSB+ gives the state.
    rules: [PSB-3, OVF-1, PSB-4]
    level: required
    needs: [flow, tsx, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          01 d8                        # 401008: add eax, ebx
          90                           # 40100a: nop
          01 d8                        # 40100b: add eax, ebx
          90                           # 40100d: nop
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          90                           # 401011: nop
          01 d8                        # 401012: add eax, ebx
          90                           # 401014: nop
          48 cf                        # 401015: iretq
          0f 05                        # 401017: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 07 10 40 00 00 00         # fup 401007
      2d 11 10                     # tip 401011
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 21                        # mode.tsx inside
      7d 11 10 40 00 00 00         # fup 401011
      02 23                        # psbend
      99 22                        # mode.tsx abort
      3d 15 10                     # fup 401015
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      ovf
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x40100f
      mode.exec bits=64
      mode.tsx intx=1
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401014
      mode.tsx intx=0
      disabled ip=0x401015

  - id: overflow/psb-restores-guest
    about: An overflow swallows a VM entry. The next PSB+ gives the state.
    rules: [PSB-3, OVF-1, PIP-3]
    level: required
    needs: [flow, overflow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          01 d8                        # 401008: add eax, ebx
          90                           # 40100a: nop
          01 d8                        # 40100b: add eax, ebx
          90                           # 40100d: nop
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          90                           # 401011: nop
          01 d8                        # 401012: add eax, ebx
          90                           # 401014: nop
          48 cf                        # 401015: iretq
          0f 05                        # 401017: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 07 10 40 00 00 00         # fup 401007
      2d 11 10                     # tip 401011
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      7d 11 10 40 00 00 00         # fup 401011
      02 23                        # psbend
      3d 15 10                     # fup 401015
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      ovf
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x40100f
      mode.exec bits=64
      pip cr3=0x9000 nr=1
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401014
      disabled ip=0x401015

  - id: overflow/psb-restores-interrupt-flag
    about: An overflow swallows a change of IF. The next PSB+ gives the state.
    rules: [PSB-3, OVF-1, PKT-MODE-3]
    level: required
    needs: [flow, overflow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          01 d8                        # 401008: add eax, ebx
          90                           # 40100a: nop
          01 d8                        # 40100b: add eax, ebx
          90                           # 40100d: nop
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          90                           # 401011: nop
          01 d8                        # 401012: add eax, ebx
          90                           # 401014: nop
          48 cf                        # 401015: iretq
          0f 05                        # 401017: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit, IF 0
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 07 10 40 00 00 00         # fup 401007
      2d 11 10                     # tip 401011
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 05                        # mode.exec 64-bit, IF 1
      7d 11 10 40 00 00 00         # fup 401011
      02 23                        # psbend
      3d 15 10                     # fup 401015
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      ovf
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x40100f
      mode.exec bits=64 if=1
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401014
      disabled ip=0x401015

  - id: overflow/twice-in-first-psb-then-fup
    about: An OVF ends the first PSB+, another follows, and flow resumes at a FUP.
    rules: [OVF-5, OVF-2]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          90                           # 401002: nop
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 f3                        # ovf
      02 f3                        # ovf
      7d 02 10 40 00 00 00         # fup 401002
      3d 03 10                     # fup 401003
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      maybe ip=0x401000
      ovf
      ovf
      insn ip=0x401002
      async ip=0x401003 to=0x401004
      insn ip=0x401004
      insn ip=0x401007
      disabled

  - id: overflow/twice-in-first-psb-then-pge
    about: An OVF ends the first PSB+, another follows, and flow resumes at a TIP.PGE.
    rules: [OVF-5, OVF-3]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          90                           # 401002: nop
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 f3                        # ovf
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
      71 02 10 40 00 00 00         # tip.pge 401002
      3d 03 10                     # fup 401003
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      maybe ip=0x401000
      ovf
      ovf
      enabled ip=0x401002
      insn ip=0x401002
      async ip=0x401003 to=0x401004
      insn ip=0x401004
      insn ip=0x401007
      disabled

  - id: overflow/twice-in-later-psb-then-fup
    about: An OVF ends a later PSB+, another follows, and flow resumes at a FUP.
    rules: [OVF-5, OVF-2]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          f4                           # 401006: hlt
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 03 10 40 00 00 00         # fup 401003
      02 f3                        # ovf
      02 f3                        # ovf
      7d 05 10 40 00 00 00         # fup 401005
      3d 06 10                     # fup 401006
      2d 07 10                     # tip 401007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      ovf
      insn ip=0x401005
      async ip=0x401006 to=0x401007
      insn ip=0x401007
      insn ip=0x40100a
      disabled

  - id: overflow/twice-in-later-psb-then-pge
    about: An OVF ends a later PSB+, another follows, and flow resumes at a TIP.PGE.
    rules: [OVF-5, OVF-3]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          f4                           # 401006: hlt
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 03 10 40 00 00 00         # fup 401003
      02 f3                        # ovf
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      3d 06 10                     # fup 401006
      2d 07 10                     # tip 401007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      ovf
      enabled ip=0x401005
      insn ip=0x401005
      async ip=0x401006 to=0x401007
      insn ip=0x401007
      insn ip=0x40100a
      disabled

  - id: overflow/mode-from-cut-psb
    about: An OVF ends the first PSB+. The mode that it gave holds after the overflow.
    rules: [OVF-5, OVF-6, PSB-3, OVF-7]
    level: recommended
    needs: [flow, overflow, code32, mode-exec]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          48                       # 1000: dec eax
          90                       # 1001: nop
          0f 34                    # 1002: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec csl=0 csd=1 if=0
      02 f3                        # ovf
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      ovf
      insn ip=0x1000 bits=32
      insn ip=0x1001 bits=32
      insn ip=0x1002 bits=32
      disabled

  - id: overflow/waiting-mode-is-dropped
    about: >-
      An overflow takes the TIP of a MODE.Exec. The mode that is stated after it holds, not the one
      that waited.
    rules: [OVF-6, MODE-1, OVF-3]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 00                        # 1000: jz 1002
          ff 28                        # 1002: jmp far [rax]
      - at: "0x2000"
        bytes: |
          48 90                        # 2000: nop
          ff 28                        # 2002: jmp far [rax]
          48 90                        # 2004: nop
          0f 05                        # 2006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      99 02                        # mode.exec 32-bit
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
      71 00 20 00 00 00 00         # tip.pge 2000
      6d 04 20 00 00 00 00         # tip 2004
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1002
      ovf
      mode.exec bits=64
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2002
      insn ip=0x2004
      insn ip=0x2006
      disabled

  - id: overflow/waiting-pip-is-dropped
    about: >-
      An overflow takes the TIP of a PIP. The space that is stated after it holds, not the one that
      waited.
    rules: [OVF-6, PIP-1, OVF-3]
    level: required
    needs: [flow, overflow, address-spaces]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 00                        # 1000: jz 1002
          ff 28                        # 1002: jmp far [rax]
      - at: "0x3000"
        cr3: "0x7000"
        bytes: |
          90                           # 3000: nop
          ff 28                        # 3001: jmp far [rax]
          0f 05                        # 3003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 43 00 06 00 00 00 00      # pip 6000
      02 f3                        # ovf
      02 43 00 07 00 00 00 00      # pip 7000
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      6d 03 30 00 00 00 00         # tip 3003
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1002
      ovf
      pip cr3=0x7000 nr=0
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3003
      disabled
