format: 1
topic: flow
vectors:
  - id: end/after-psb
    about: The trace ends after the first PSB+.
    rules: [END-1, PSB-5]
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
    flow: |
      maybe ip=0x401000
      maybe ip=0x401001

  - id: end/after-tnt
    about: The trace ends after a TNT.
    rules: [END-1, DIS-25, INS-2]
    level: required
    needs: [flow]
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
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009

  - id: end/after-tip
    about: The trace ends after the TIP of a call.
    rules: [END-1, INS-2]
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
      2d 0d 10                     # tip 40100d
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      maybe ip=0x40100d
      maybe ip=0x40100e
      maybe ip=0x401011

  - id: end/after-fup
    about: The trace ends after a FUP that waits for its TIP.
    rules: [END-1, INS-2]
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
      2d 0d 10                     # tip 40100d
      3d 0e 10                     # fup 40100e
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      maybe ip=0x40100d
      maybe ip=0x40100e
      maybe ip=0x401011
      error optional=1

  - id: end/after-transfer
    about: The trace ends after an asynchronous transfer.
    rules: [END-1, INS-2]
    level: required
    needs: [flow]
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
      2d 0d 10                     # tip 40100d
      3d 0e 10                     # fup 40100e
      2d 15 10                     # tip 401015
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100d
      async ip=0x40100e to=0x401015
      maybe ip=0x401015
      maybe ip=0x401016

  - id: end/after-iret
    about: The trace ends after the TIP of an IRET.
    rules: [END-1, INS-2]
    level: required
    needs: [flow]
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
      2d 0d 10                     # tip 40100d
      3d 0e 10                     # fup 40100e
      2d 15 10                     # tip 401015
      2d 0e 10                     # tip 40100e
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100d
      async ip=0x40100e to=0x401015
      insn ip=0x401015
      insn ip=0x401016
      maybe ip=0x40100e
      maybe ip=0x401011

  - id: end/after-second-psb
    about: The trace ends after a later PSB+.
    rules: [END-1, INS-2]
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
      2d 0d 10                     # tip 40100d
      3d 0e 10                     # fup 40100e
      2d 15 10                     # tip 401015
      2d 0e 10                     # tip 40100e
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0e 10 40 00 00 00         # fup 40100e
      02 23                        # psbend
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100d
      async ip=0x40100e to=0x401015
      insn ip=0x401015
      insn ip=0x401016
      maybe ip=0x40100e
      maybe ip=0x401011

  - id: end/after-pgd
    about: The trace ends after a TIP.PGD.
    rules: [END-1, INS-2]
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
      2d 0d 10                     # tip 40100d
      3d 0e 10                     # fup 40100e
      2d 15 10                     # tip 401015
      2d 0e 10                     # tip 40100e
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0e 10 40 00 00 00         # fup 40100e
      02 23                        # psbend
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100d
      async ip=0x40100e to=0x401015
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      insn ip=0x40100b
      disabled

  - id: end/after-mode
    about: The trace ends after a MODE.Exec that waits for its TIP.PGE.
    rules: [END-1, INS-2]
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
      2d 0d 10                     # tip 40100d
      3d 0e 10                     # fup 40100e
      2d 15 10                     # tip 401015
      2d 0e 10                     # tip 40100e
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0e 10 40 00 00 00         # fup 40100e
      02 23                        # psbend
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100d
      async ip=0x40100e to=0x401015
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      insn ip=0x40100b
      disabled
      error optional=1

  - id: end/after-pge
    about: The trace ends after a TIP.PGE.
    rules: [END-1, INS-2]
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
      2d 0d 10                     # tip 40100d
      3d 0e 10                     # fup 40100e
      2d 15 10                     # tip 401015
      2d 0e 10                     # tip 40100e
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0e 10 40 00 00 00         # fup 40100e
      02 23                        # psbend
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      31 18 10                     # tip.pge 401018
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100d
      async ip=0x40100e to=0x401015
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      insn ip=0x40100b
      disabled
      mode.exec bits=64 optional=1
      enabled ip=0x401018 optional=1
      maybe ip=0x401018
      maybe ip=0x401019

  - id: end/bits-only
    about: The branch that uses the last bit is proven, and the run after it is not.
    rules: [END-1, DIS-25, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          75 fc                        # 401002: jnz 401000
          90                           # 401004: nop
          e8 01 00 00 00               # 401005: call 40100b
          f4                           # 40100a: hlt
          01 d8                        # 40100b: add eax, ebx
          c3                           # 40100d: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      1c                           # tnt TTN
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      maybe ip=0x401004
      maybe ip=0x401005
      maybe ip=0x40100b
      maybe ip=0x40100d

  - id: end/after-compressed-return
    about: The trace ends with the bit of a RET.
    rules: [END-1, RET-1]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 03 00 00 00               # 401000: call 401008
          90                           # 401005: nop
          0f 05                        # 401006: syscall
          c3                           # 401008: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
    flow: |
      insn ip=0x401000
      insn ip=0x401008
      maybe ip=0x401005
      maybe ip=0x401006

  - id: end/after-pad
    about: Trailing PADs prove nothing.
    rules: [END-1, INS-2]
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
      00 * 20                      # pad
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009

  - id: end/after-timing
    about: Trailing timing packets prove nothing.
    rules: [END-1, INS-2]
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      6b                           # cyc 13
      59 25                        # mtc 25
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009

  - id: end/inside-psb
    about: The trace ends inside a later PSB+.
    rules: [END-1, INS-2]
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
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401009
      error optional=1

  - id: end/tail-in-missing-code
    about: The unproven tail leads into missing code. An error is right, and so is none.
    rules: [END-1, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          e9 f7 1f 00 00               # 401004: jmp near 403000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      maybe ip=0x403000
      error optional=1

  - id: end/before-fup-of-tsx
    about: The trace ends between a MODE.TSX and the FUP that it owns.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          c7 f8 f7 ff ff ff            # 401003: xbegin 401000
          48 cf                        # 401009: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      99 21                        # mode.tsx inside
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401009
      error optional=1

  - id: end/before-fup-of-ptw
    about: The trace ends between a PTW and the FUP that it owns.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          f3 0f ae e0                  # 401003: ptwrite eax
          48 cf                        # 401007: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401007
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 optional=1
      error optional=1

  - id: end/before-fup-of-exstop
    about: The trace ends between an EXSTOP and the FUP that it owns.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          f4                           # 401003: hlt
          48 cf                        # 401004: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 e2                        # exstop, FUP follows
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      exstop ipbit=1 optional=1
      error optional=1

  - id: end/before-fup-of-bep
    about: The trace ends between a BEP and the FUP that it owns.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          48 cf                        # 401005: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 03 10 40 00 00 00 00 00   # bip item 0
      02 b3                        # bep, FUP follows
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      bip type=4 id=0 payload=0x401003 optional=1
      error optional=1

  - id: end/before-fup-of-cfe
    about: The trace ends between a CFE and the FUP that it owns.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          48 cf                        # 401004: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      cfe ipbit=1 type=2 optional=1
      error optional=1

  - id: end/cut-tip-1
    about: The last TIP is cut after byte 1. Its payload, which would read as TNTs, is not decoded.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      6d                           # tip 60606060606, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-tip-2
    about: The last TIP is cut after byte 2. Its payload, which would read as TNTs, is not decoded.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      6d 06                        # tip 60606060606, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-tip-3
    about: The last TIP is cut after byte 3. Its payload, which would read as TNTs, is not decoded.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      6d 06 06                     # tip 60606060606, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-tip-4
    about: The last TIP is cut after byte 4. Its payload, which would read as TNTs, is not decoded.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      6d 06 06 06                  # tip 60606060606, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-tip-5
    about: The last TIP is cut after byte 5. Its payload, which would read as TNTs, is not decoded.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      6d 06 06 06 06               # tip 60606060606, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-tip-6
    about: The last TIP is cut after byte 6. Its payload, which would read as TNTs, is not decoded.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      6d 06 06 06 06 06            # tip 60606060606, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-long-tnt
    about: The trace ends after byte 3 of a long TNT.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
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
          75 fd                        # 401004: jnz 401003
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 a3 1f                     # tnt TTTT, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-long-tnt-late
    about: The trace ends after byte 7 of a long TNT.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          75 fd                        # 401004: jnz 401003
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 a3 1f 00 00 00 00         # tnt TTTT, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-fup
    about: The trace ends after byte 3 of a FUP.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          75 fd                        # 401004: jnz 401003
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      7d 04 10                     # fup 401004, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-pgd
    about: The trace ends after byte 2 of a TIP.PGD.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          75 fd                        # 401004: jnz 401003
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      61 06                        # tip.pgd 403006, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-psb
    about: The trace ends after byte 9 of a PSB.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          75 fd                        # 401004: jnz 401003
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02   # psb, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-extended
    about: The trace ends after byte 1 of an extended packet.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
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
          75 fd                        # 401004: jnz 401003
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02                           # cbr 33, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-mode
    about: The trace ends after byte 1 of a MODE packet.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          75 fd                        # 401004: jnz 401003
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      99                           # mode.exec 64-bit, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-async-tip
    about: The trace ends after byte 4 of a TIP after a FUP.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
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
          75 fd                        # 401004: jnz 401003
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      3d 04 10                     # fup 401004
      6d 06 10 40                  # tip 401006, cut short
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-cyc
    about: The trace ends after byte 1 of a CYC.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
    level: required
    needs: [flow, timing]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          75 fd                        # 401004: jnz 401003
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      37                           # cyc 198, cut short
    flow: |
      cbr ratio=30
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error optional=1

  - id: end/cut-pge
    about: A cut TIP.PGE enables nothing.
    rules: [END-1, PKT-GEN-4, DIS-34, PKT-GEN-1]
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
      71 06 10 40                  # tip.pge 401006, cut short
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      error optional=1

  - id: end/padded-async-fup
    about: PADs fill the buffer after a FUP whose TIP never came.
    rules: [END-1, PKT-PAD-1, FUP-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-mode-tsx
    about: PADs fill the buffer after a MODE.TSX whose FUP never came.
    rules: [END-1, PKT-PAD-1, FUP-4]
    level: required
    needs: [flow, tsx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      99 21                        # mode.tsx intx=1 abort=0
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-mode-exec
    about: PADs fill the buffer after a MODE.Exec whose TIP never came.
    rules: [END-1, PKT-PAD-1, MODE-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      99 01                        # mode.exec csl=1 csd=0 if=0
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-ptw
    about: PADs fill the buffer after a PTW whose FUP never came.
    rules: [END-1, PKT-PAD-1, FUP-6]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 92 05 00 00 00            # ptw ipbit=1 payloadbytes=0 payload=0x5
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      ptw ipbit=1 payload=5 optional=1
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-exstop
    about: PADs fill the buffer after an EXSTOP whose FUP never came.
    rules: [END-1, PKT-PAD-1, FUP-7]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 e2                        # exstop ipbit=1
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      exstop ipbit=1 optional=1
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-bep
    about: PADs fill the buffer after a BEP whose FUP never came.
    rules: [END-1, PKT-PAD-1, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 63 04                     # bbp sz=0 type=4
      02 b3                        # bep ipbit=1
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-cfe
    about: PADs fill the buffer after a CFE whose FUP never came.
    rules: [END-1, PKT-PAD-1, FUP-9]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 13 82 00                  # cfe ipbit=1 type=2 vector=0
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      cfe type=2 optional=1
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-psb
    about: PADs fill the buffer after a PSB whose PSBEND never came.
    rules: [END-1, PKT-PAD-1, PSB-3]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/after-evd
    about: The trace ends after an EVD, before its CFE.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                        # 1000: jz 1003
          f4                           # 1002: hlt
          90                           # 1003: nop
          0f 05                        # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 53 00 10 11 00 00 00 00 00 00  # evd page-fault address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      evd optional=1
      error optional=1

  - id: end/after-cfe
    about: The trace ends after a CFE that labels a transfer, before the FUP.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                        # 1000: jz 1003
          f4                           # 1002: hlt
          90                           # 1003: nop
          0f 05                        # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 53 00 10 11 00 00 00 00 00 00  # evd page-fault address
      02 13 01 0e                  # cfe interrupt, vector 14
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      evd optional=1
      cfe optional=1
      error optional=1

  - id: end/after-bip
    about: The trace ends after an item of a block, before the BEP.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                        # 1000: jz 1003
          f4                           # 1002: hlt
          90                           # 1003: nop
          0f 05                        # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 11 00 00 00 00 00 00 00   # bip item 0
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      bip optional=1
      error optional=1

  - id: end/after-pwre
    about: The trace ends after an MWAIT and a PWRE, before the EXSTOP.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                        # 1000: jz 1003
          f4                           # 1002: hlt
          90                           # 1003: nop
          0f 05                        # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 c2 10 00 00 00 00 00 00 00  # mwait
      02 22 00 10                  # pwre
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      mwait optional=1
      pwre optional=1
      error optional=1

  - id: end/after-trig
    about: The trace ends after a TRIG, before the FUP that it owns.
    rules: [END-1, INS-2]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                        # 1000: jz 1003
          f4                           # 1002: hlt
          90                           # 1003: nop
          0f 05                        # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      d9 c0 01 00 00               # trig
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      trig optional=1
      error optional=1
