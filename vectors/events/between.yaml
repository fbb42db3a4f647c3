format: 1
topic: events
vectors:
  - id: between/pad-while-enabled
    about: The flow is the same with PADs before each TNT, TIP, FUP and TIP.PGD.
    rules: [PKT-PAD-1, INS-2, INS-5]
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
          75 01                        # 401003: jnz 401006
          f4                           # 401005: hlt
          ff d0                        # 401006: call rax
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          0f 05                        # 40100b: syscall
          c3                           # 40100d: ret
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      00 * 3                       # pad
      06                           # tnt T
      00 * 3                       # pad
      06                           # tnt T
      00 * 3                       # pad
      2d 0d 10                     # tip 40100d
      00 * 3                       # pad
      2d 08 10                     # tip 401008
      00 * 3                       # pad
      3d 09 10                     # fup 401009
      4d 00 20 51 00               # tip 512000
      00 * 3                       # pad
      4d 09 10 40 00               # tip 401009
      00 * 3                       # pad
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x40100d
      insn ip=0x401008
      async ip=0x401009 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401009
      insn ip=0x40100b
      disabled

  - id: between/pad-before-async-tip
    about: A FUP and its TIP stay bound across PADs.
    rules: [FUP-17]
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
      00 * 3                       # pad
      4d 00 20 51 00               # tip 512000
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

  - id: between/pad-before-async-pgd
    about: A FUP and its TIP.PGD stay bound across PADs.
    rules: [FUP-17, EN-6]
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
      00 * 3                       # pad
      01                           # tip.pgd, no address
      31 01 10                     # tip.pge 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      disabled ip=0x401001
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/pad-after-overflow
    about: The FUP that ends an overflow comes after PADs.
    rules: [OVF-2, OVF-4]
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
      02 f3                        # ovf
      00 * 3                       # pad
      7d 06 10 40 00 00 00         # fup 401006
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      ovf
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled to=0xffffffff81000040

  - id: between/pad-after-overflow-disabled
    about: The TIP.PGE after an overflow comes after PADs.
    rules: [OVF-3, OVF-4]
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
      02 f3                        # ovf
      00 * 3                       # pad
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      ovf
      mode.exec bits=64
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled to=0xffffffff81000040

  - id: between/cbr-while-enabled
    about: The flow is the same with a CBR before each TNT, TIP, FUP and TIP.PGD.
    rules: [TIME-10, INS-2, INS-5]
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
          75 01                        # 401003: jnz 401006
          f4                           # 401005: hlt
          ff d0                        # 401006: call rax
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          0f 05                        # 40100b: syscall
          c3                           # 40100d: ret
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 03 21 00                  # cbr 33
      06                           # tnt T
      02 03 24 00                  # cbr 36
      06                           # tnt T
      02 03 27 00                  # cbr 39
      2d 0d 10                     # tip 40100d
      02 03 2a 00                  # cbr 42
      2d 08 10                     # tip 401008
      02 03 2d 00                  # cbr 45
      3d 09 10                     # fup 401009
      4d 00 20 51 00               # tip 512000
      02 03 30 00                  # cbr 48
      4d 09 10 40 00               # tip 401009
      02 03 33 00                  # cbr 51
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      cbr ratio=33
      insn ip=0x401000
      cbr ratio=36
      insn ip=0x401003
      insn ip=0x401006
      cbr ratio=39
      insn ip=0x40100d
      cbr ratio=42
      insn ip=0x401008
      cbr ratio=45
      async ip=0x401009 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      cbr ratio=48
      insn ip=0x401009
      insn ip=0x40100b
      cbr ratio=51
      disabled

  - id: between/cbr-before-async-tip
    about: A FUP and its TIP stay bound across a CBR.
    rules: [FUP-17]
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
      02 03 21 00                  # cbr 33
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      cbr ratio=33
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: between/cbr-before-async-pgd
    about: A FUP and its TIP.PGD stay bound across a CBR.
    rules: [FUP-17, EN-6]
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
      02 03 21 00                  # cbr 33
      01                           # tip.pgd, no address
      31 01 10                     # tip.pge 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cbr ratio=33
      disabled ip=0x401001
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/cbr-after-overflow
    about: The FUP that ends an overflow comes after a CBR.
    rules: [OVF-2, OVF-4]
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
      02 f3                        # ovf
      02 03 21 00                  # cbr 33
      7d 06 10 40 00 00 00         # fup 401006
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      ovf
      cbr ratio=33
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled to=0xffffffff81000040

  - id: between/cbr-after-overflow-disabled
    about: The TIP.PGE after an overflow comes after a CBR.
    rules: [OVF-3, OVF-4]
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
      02 f3                        # ovf
      02 03 21 00                  # cbr 33
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      ovf
      cbr ratio=33
      mode.exec bits=64
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled to=0xffffffff81000040

  - id: between/mnt-while-enabled
    about: The flow is the same with an MNT before each TNT, TIP, FUP and TIP.PGD.
    rules: [PKT-MNT-1, INS-2, INS-5]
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
          75 01                        # 401003: jnz 401006
          f4                           # 401005: hlt
          ff d0                        # 401006: call rax
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          0f 05                        # 40100b: syscall
          c3                           # 40100d: ret
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 c3 88 a2 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 c3 88 a3 99 06 23 f3 01 0d 1d  # mnt
      2d 0d 10                     # tip 40100d
      02 c3 88 a4 99 06 23 f3 01 0d 1d  # mnt
      2d 08 10                     # tip 401008
      02 c3 88 a5 99 06 23 f3 01 0d 1d  # mnt
      3d 09 10                     # fup 401009
      4d 00 20 51 00               # tip 512000
      02 c3 88 a6 99 06 23 f3 01 0d 1d  # mnt
      4d 09 10 40 00               # tip 401009
      02 c3 88 a7 99 06 23 f3 01 0d 1d  # mnt
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x401000
      mnt payload=0x1d0d01f3230699a2
      insn ip=0x401003
      insn ip=0x401006
      mnt payload=0x1d0d01f3230699a3
      insn ip=0x40100d
      mnt payload=0x1d0d01f3230699a4
      insn ip=0x401008
      mnt payload=0x1d0d01f3230699a5
      async ip=0x401009 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      mnt payload=0x1d0d01f3230699a6
      insn ip=0x401009
      insn ip=0x40100b
      mnt payload=0x1d0d01f3230699a7
      disabled

  - id: between/mnt-before-async-tip
    about: A FUP and its TIP stay bound across an MNT.
    rules: [FUP-17]
    level: recommended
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
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      mnt payload=0x1d0d01f3230699a1
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: between/mnt-before-async-pgd
    about: A FUP and its TIP.PGD stay bound across an MNT.
    rules: [FUP-17, EN-6]
    level: recommended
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
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      01                           # tip.pgd, no address
      31 01 10                     # tip.pge 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      mnt payload=0x1d0d01f3230699a1
      disabled ip=0x401001
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/mnt-after-overflow
    about: The FUP that ends an overflow comes after an MNT.
    rules: [OVF-2, OVF-4]
    level: recommended
    needs: [flow, overflow]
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
      02 f3                        # ovf
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      7d 06 10 40 00 00 00         # fup 401006
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      ovf
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled to=0xffffffff81000040

  - id: between/mnt-after-overflow-disabled
    about: The TIP.PGE after an overflow comes after an MNT.
    rules: [OVF-3, OVF-4]
    level: recommended
    needs: [flow, overflow]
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
      02 f3                        # ovf
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      ovf
      mnt payload=0x1d0d01f3230699a1
      mode.exec bits=64
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled to=0xffffffff81000040

  - id: between/mtc-while-enabled
    about: The flow is the same with an MTC before each TNT, TIP, FUP and TIP.PGD.
    rules: [TIME-3, INS-2, INS-5]
    level: required
    needs: [flow, timing]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          75 01                        # 401003: jnz 401006
          f4                           # 401005: hlt
          ff d0                        # 401006: call rax
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          0f 05                        # 40100b: syscall
          c3                           # 40100d: ret
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      59 25                        # mtc 25
      06                           # tnt T
      59 26                        # mtc 26
      06                           # tnt T
      59 27                        # mtc 27
      2d 0d 10                     # tip 40100d
      59 28                        # mtc 28
      2d 08 10                     # tip 401008
      59 29                        # mtc 29
      3d 09 10                     # fup 401009
      4d 00 20 51 00               # tip 512000
      59 2a                        # mtc 2a
      4d 09 10 40 00               # tip 401009
      59 2b                        # mtc 2b
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x40100d
      insn ip=0x401008
      async ip=0x401009 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401009
      insn ip=0x40100b
      disabled

  - id: between/mtc-before-async-tip
    about: A FUP and its TIP stay bound across an MTC.
    rules: [FUP-17]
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      59 25                        # mtc 25
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/mtc-before-async-pgd
    about: A FUP and its TIP.PGD stay bound across an MTC.
    rules: [FUP-17, EN-6]
    level: required
    needs: [flow, timing]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      59 25                        # mtc 25
      01                           # tip.pgd, no address
      31 01 10                     # tip.pge 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      disabled ip=0x401001
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/mtc-after-overflow
    about: The FUP that ends an overflow comes after an MTC.
    rules: [OVF-2, OVF-4]
    level: required
    needs: [flow, timing, overflow]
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
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      59 25                        # mtc 25
      7d 06 10 40 00 00 00         # fup 401006
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      ovf
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled

  - id: between/mtc-after-overflow-disabled
    about: The TIP.PGE after an overflow comes after an MTC.
    rules: [OVF-3, OVF-4]
    level: required
    needs: [flow, timing, overflow]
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      59 25                        # mtc 25
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      ovf
      mode.exec bits=64
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled

  - id: between/cyc-while-enabled
    about: The flow is the same with two CYCs before each TNT, TIP, FUP and TIP.PGD.
    rules: [TIME-9, INS-2, INS-5]
    level: required
    needs: [flow, timing]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          75 01                        # 401003: jnz 401006
          f4                           # 401005: hlt
          ff d0                        # 401006: call rax
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          0f 05                        # 40100b: syscall
          c3                           # 40100d: ret
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      6b                           # cyc 13
      37 0c                        # cyc 198
      06                           # tnt T
      6b                           # cyc 13
      37 0c                        # cyc 198
      06                           # tnt T
      6b                           # cyc 13
      37 0c                        # cyc 198
      2d 0d 10                     # tip 40100d
      6b                           # cyc 13
      37 0c                        # cyc 198
      2d 08 10                     # tip 401008
      6b                           # cyc 13
      37 0c                        # cyc 198
      3d 09 10                     # fup 401009
      4d 00 20 51 00               # tip 512000
      6b                           # cyc 13
      37 0c                        # cyc 198
      4d 09 10 40 00               # tip 401009
      6b                           # cyc 13
      37 0c                        # cyc 198
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x40100d
      insn ip=0x401008
      async ip=0x401009 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401009
      insn ip=0x40100b
      disabled

  - id: between/cyc-before-async-tip
    about: A FUP and its TIP stay bound across two CYCs.
    rules: [FUP-17]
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      6b                           # cyc 13
      37 0c                        # cyc 198
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/cyc-before-async-pgd
    about: A FUP and its TIP.PGD stay bound across two CYCs.
    rules: [FUP-17, EN-6]
    level: required
    needs: [flow, timing]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      6b                           # cyc 13
      37 0c                        # cyc 198
      01                           # tip.pgd, no address
      31 01 10                     # tip.pge 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      disabled ip=0x401001
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/cyc-after-overflow
    about: The FUP that ends an overflow comes after two CYCs.
    rules: [OVF-2, OVF-4]
    level: required
    needs: [flow, timing, overflow]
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      6b                           # cyc 13
      37 0c                        # cyc 198
      7d 06 10 40 00 00 00         # fup 401006
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      ovf
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled

  - id: between/cyc-after-overflow-disabled
    about: The TIP.PGE after an overflow comes after two CYCs.
    rules: [OVF-3, OVF-4]
    level: required
    needs: [flow, timing, overflow]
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      6b                           # cyc 13
      37 0c                        # cyc 198
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      ovf
      mode.exec bits=64
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled

  - id: between/tsc-while-enabled
    about: The flow is the same with a TSC and its TMA before each TNT, TIP, FUP and TIP.PGD.
    rules: [TIME-3, INS-2, INS-5]
    level: required
    needs: [flow, timing]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          75 01                        # 401003: jnz 401006
          f4                           # 401005: hlt
          ff d0                        # 401006: call rax
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          0f 05                        # 40100b: syscall
          c3                           # 40100d: ret
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      19 4d 71 00 00 20 00 00      # tsc 200000714d
      02 73 22 01 00 05 00         # tma 122, fast counter 5
      06                           # tnt T
      19 b1 71 00 00 20 00 00      # tsc 20000071b1
      02 73 23 01 00 05 00         # tma 123, fast counter 5
      06                           # tnt T
      19 15 72 00 00 20 00 00      # tsc 2000007215
      02 73 24 01 00 05 00         # tma 124, fast counter 5
      2d 0d 10                     # tip 40100d
      19 79 72 00 00 20 00 00      # tsc 2000007279
      02 73 25 01 00 05 00         # tma 125, fast counter 5
      2d 08 10                     # tip 401008
      19 dd 72 00 00 20 00 00      # tsc 20000072dd
      02 73 26 01 00 05 00         # tma 126, fast counter 5
      3d 09 10                     # fup 401009
      4d 00 20 51 00               # tip 512000
      19 41 73 00 00 20 00 00      # tsc 2000007341
      02 73 27 01 00 05 00         # tma 127, fast counter 5
      4d 09 10 40 00               # tip 401009
      19 a5 73 00 00 20 00 00      # tsc 20000073a5
      02 73 28 01 00 05 00         # tma 128, fast counter 5
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x40100d
      insn ip=0x401008
      async ip=0x401009 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401009
      insn ip=0x40100b
      disabled

  - id: between/tsc-before-async-tip
    about: A FUP and its TIP stay bound across a TSC and its TMA.
    rules: [FUP-17, DIS-15]
    level: required
    needs: [flow, timing]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      19 4d 71 00 00 20 00 00      # tsc 200000714d
      02 73 22 01 00 05 00         # tma 122, fast counter 5
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/tsc-before-async-pgd
    about: A FUP and its TIP.PGD stay bound across a TSC and its TMA.
    rules: [FUP-17, EN-6, DIS-15]
    level: required
    needs: [flow, timing]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      19 4d 71 00 00 20 00 00      # tsc 200000714d
      02 73 22 01 00 05 00         # tma 122, fast counter 5
      01                           # tip.pgd, no address
      31 01 10                     # tip.pge 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      disabled ip=0x401001
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/tsc-after-overflow
    about: The FUP that ends an overflow comes after a TSC and its TMA.
    rules: [OVF-2, OVF-4]
    level: required
    needs: [flow, timing, overflow]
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      19 4d 71 00 00 20 00 00      # tsc 200000714d
      02 73 22 01 00 05 00         # tma 122, fast counter 5
      7d 06 10 40 00 00 00         # fup 401006
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      ovf
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled

  - id: between/tsc-after-overflow-disabled
    about: The TIP.PGE after an overflow comes after a TSC and its TMA.
    rules: [OVF-3, OVF-4]
    level: required
    needs: [flow, timing, overflow]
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      19 4d 71 00 00 20 00 00      # tsc 200000714d
      02 73 22 01 00 05 00         # tma 122, fast counter 5
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      ovf
      mode.exec bits=64
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled

  - id: between/cbr-after-branch
    about: A CBR after a TIP, a TNT or a TIP.PGE does not report that branch again.
    rules: [TIME-10, INS-5]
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
          75 01                        # 401003: jnz 401006
          f4                           # 401005: hlt
          ff d0                        # 401006: call rax
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          0f 05                        # 40100b: syscall
          c3                           # 40100d: ret
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 03 15 00                  # cbr 21
      0e                           # tnt TT
      02 03 16 00                  # cbr 22
      2d 0d 10                     # tip 40100d
      02 03 17 00                  # cbr 23
      2d 08 10                     # tip 401008
      02 03 18 00                  # cbr 24
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      cbr ratio=21
      insn ip=0x401000
      insn ip=0x401003
      cbr ratio=22
      insn ip=0x401006
      cbr ratio=23
      insn ip=0x40100d
      cbr ratio=24
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100b
      disabled to=0xffffffff81000040

  - id: between/all-before-async-tip
    about: PAD, CYC, MTC, PIP and MODE.Exec all lie between one FUP and its TIP.
    rules: [FUP-17, FUP-16]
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      6b                           # cyc 13
      00                           # pad
      02 43 00 09 00 00 00 00      # pip 9000
      59 25                        # mtc 25
      6b                           # cyc 13
      99 01                        # mode.exec 64-bit
      00                           # pad
      37 0c                        # cyc 198
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      pip cr3=0x9000 nr=0
      mode.exec bits=64
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/pip-before-async-pgd
    about: A PIP lies between a FUP and its TIP.PGD.
    rules: [FUP-16, EN-6]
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
      02 43 00 09 00 00 00 00      # pip 9000
      21 00 30                     # tip.pgd 403000
      31 01 10                     # tip.pge 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      pip cr3=0x9000 nr=0
      disabled ip=0x401001 to=0x403000
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/vmcs-before-async-tip
    about: A VMCS packet lies between a FUP and its TIP.
    rules: [FUP-16, VMCS-1]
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
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      02 c8 07 00 00 00 00         # vmcs 7000
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      vmcs pointer=0x7000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/vmcs-while-disabled
    about: VMCS packets come while tracing is disabled.
    rules: [EN-3, VMCS-1]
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
      02 c8 07 00 00 00 00         # vmcs 7000
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      01                           # tip.pgd, no address
      02 c8 08 00 00 00 00         # vmcs 8000
      31 06 10                     # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      vmcs pointer=0x8000
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: between/80000-cbr
    about: 80,000 CBRs lie between two bits.
    rules: [TIME-10]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          75 01                        # 401003: jnz 401006
          f4                           # 401005: hlt
          ff d0                        # 401006: call rax
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          0f 05                        # 40100b: syscall
          c3                           # 40100d: ret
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
      02 03 15 00 * 80000          # cbr 21
      06                           # tnt T
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cbr ratio=21 * 80000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100b
      disabled

  - id: between/80000-mnt
    about: 80,000 MNTs lie between two bits.
    rules: [PKT-MNT-1]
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
          75 01                        # 401003: jnz 401006
          f4                           # 401005: hlt
          ff d0                        # 401006: call rax
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          0f 05                        # 40100b: syscall
          c3                           # 40100d: ret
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
      02 c3 88 a1 99 06 23 f3 01 0d 1d * 80000  # mnt
      06                           # tnt T
      2d 08 10                     # tip 401008
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      mnt payload=0x1d0d01f3230699a1 * 80000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100b
      disabled to=0xffffffff81000040

  - id: between/80000-cyc
    about: 80,000 CYCs lie between a FUP and its TIP.
    rules: [FUP-17, TIME-9]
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      6b * 80000                   # cyc 13
      4d 00 20 51 00               # tip 512000
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      disabled

  - id: between/80000-pip
    about: 80,000 PIPs come while tracing is disabled.
    rules: [PIP-2, EN-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          01 d8                        # 401002: add eax, ebx
          0f 01 d5                     # 401004: xend
          90                           # 401007: nop
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 43 00 09 00 00 00 00 * 80000  # pip 9000
      02 43 00 0d 00 00 00 00      # pip d000
      31 07 10                     # tip.pge 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      pip cr3=0xd000 nr=0
      enabled ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      disabled

  - id: between/80000-pad
    about: 80,000 PADs lie between a FUP and its TIP.
    rules: [FUP-17]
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
      00 * 80000                   # pad
      4d 00 20 51 00               # tip 512000
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      disabled to=0xffffffff81000040

  - id: between/same-cbr-before-async-fup
    about: A CBR that repeats the ratio comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, TIME-10]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          f4                       # 1002: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr ratio=24
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 03 18 00                  # cbr ratio=24
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: between/mnt-before-async-fup
    about: An MNT comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, PKT-MNT-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          f4                       # 1002: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr ratio=24
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 c3 88 05 00 00 00 00 00 00 00  # mnt payload=0x5
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      mnt payload=5
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: between/mtc-before-async-fup
    about: An MTC comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, TIME-3]
    level: required
    needs: [flow, timing]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          f4                       # 1002: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr ratio=24
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      59 03                        # mtc ctc=0x3
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: between/cyc-before-async-fup
    about: A CYC comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, TIME-9]
    level: required
    needs: [flow, timing]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          f4                       # 1002: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr ratio=24
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      4b                           # cyc cycles=9
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: between/tsc-before-async-fup
    about: A TSC comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, TIME-3]
    level: required
    needs: [flow, timing]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          f4                       # 1002: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr ratio=24
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      19 00 00 02 00 00 00 00      # tsc tsc=0x20000
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: between/vmcs-before-async-fup
    about: The VMCS of a VMPTRLD comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, VMCS-1]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f c7 30                 # 1000: vmptrld [rax]
          90                       # 1003: nop
          f4                       # 1004: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 c8 07 00 00 00 00         # vmcs pointer=0x7000
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      vmcs pointer=0x7000
      insn ip=0x1003
      async ip=0x1004 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled
