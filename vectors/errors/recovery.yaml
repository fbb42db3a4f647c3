format: 1
topic: errors
vectors:
  - id: recovery/at-psb-enabled
    about: After missing code, output is exact from the FUP of the next PSB+.
    rules: [END-2, PSB-5, PSB-7]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/at-psb-disabled
    about: After missing code, output is exact from the TIP.PGE after the next PSB+.
    rules: [END-2, PSB-5, PSB-7]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      2d 10 30                     # tip 403010
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap
      mode.exec bits=64
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/at-very-next-psb
    about: >-
      The PSB is the very next flow packet after the TIP into missing code. Its segment should not
      be lost.
    rules: [END-2, PSB-7, END-3]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/at-psb-after-next
    about: When the very next PSB is lost to read-ahead, the one after it is not.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      06                           # tnt T
      2d 0c 10                     # tip 40100c
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0c 10 40 00 00 00         # fup 40100c
      02 23                        # psbend
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x401010
      disabled

  - id: recovery/bad-byte-before-psb
    about: A bad byte lies just before a PSB, which is not lost.
    rules: [END-2, PSB-1, END-3]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      05                           # no such packet
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/bad-extended-before-psb
    about: >-
      A lone 02 lies just before a PSB. The bad packet that they form must not swallow the PSB.
    rules: [END-2, PSB-1, END-3]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02                           # no such packet, with the next byte
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/twice
    about: Two errors each cost only their own segment.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0c 10 40 00 00 00         # fup 40100c
      02 23                        # psbend
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x40100a
      maybe ip=0x403000
      error
      gap
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x401010
      disabled

  - id: recovery/bits-are-dropped
    about: Bits left over at an error are not used after the next PSB.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          0f 84 fa 1f 00 00            # 401000: jz near 403000
          74 01                        # 401006: jz 401009
          90                           # 401008: nop
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      7e                           # tnt TTTTT
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x403000
      error
      gap
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x401009
      disabled

  - id: recovery/fup-is-dropped
    about: A FUP that was pending at an error does not take the TIP after the next PSB.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      3d 08 30                     # fup 403008
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0c 10 40 00 00 00         # fup 40100c
      02 23                        # psbend
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x401010
      disabled

  - id: recovery/stack-still-works
    about: CALLs and RETs pair up after the PSB that ends an error.
    rules: [END-2, RET-8]
    level: required
    needs: [flow, ret-compression, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 01 00 00 00               # 401000: call 401006
          f4                           # 401005: hlt
          ff d0                        # 401006: call rax
          e8 02 00 00 00               # 401008: call 40100f
          0f 05                        # 40100d: syscall
          c3                           # 40100f: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 00 30                     # tip 403000
      06                           # tnt T
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 08 10 40 00 00 00         # fup 401008
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401006
      maybe ip=0x403000
      error
      gap
      insn ip=0x401008
      insn ip=0x40100f
      insn ip=0x40100d
      disabled

  - id: recovery/mode-from-psb
    about: The PSB+ that ends an error states another mode.
    rules: [END-2, MODE-1]
    level: required
    needs: [flow, code32, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
      - at: "0x405000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 405000: mov eax, [44332211]
          0f 34                        # 405005: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      99 02                        # mode.exec 32-bit
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 50 40 00               # fup 405000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap
      insn ip=0x405000
      insn ip=0x405005
      disabled

  - id: recovery/block-is-closed
    about: A block that was open at an error is closed at the next PSB, so 04 is a TNT.
    rules: [END-2, BLK-2]
    level: required
    needs: [flow, blocks, errors, recovery]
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
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      05                           # no such packet
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled

  - id: recovery/gap-at-tip
    about: Whatever is listed between missing code and the next PSB really ran.
    rules: [END-2, END-4]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      2d 0c 10                     # tip 40100c
      2d 06 10                     # tip 401006
      06                           # tnt T
      2d 10 10                     # tip 401010
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 10 10 40 00 00 00         # fup 401010
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap ip=0x40100c
      gap ip=0x40100e
      gap ip=0x401006
      gap ip=0x401007
      gap ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/gap-bits-before-tip
    about: Bits of the missing code are not used after the TIP that leaves it.
    rules: [END-2, END-4]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      10                           # tnt NNN
      04                           # tnt N
      2d 0c 10                     # tip 40100c
      2d 06 10                     # tip 401006
      06                           # tnt T
      2d 10 10                     # tip 401010
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 10 10 40 00 00 00         # fup 401010
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap ip=0x40100c
      gap ip=0x40100e
      gap ip=0x401006
      gap ip=0x401007
      gap ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/gap-at-pge
    about: A decoder may resume at a TIP.PGE after missing code.
    rules: [END-2, END-4]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
      31 0c 10                     # tip.pge 40100c
      2d 06 10                     # tip 401006
      06                           # tnt T
      2d 10 10                     # tip 401010
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 10 10 40 00 00 00         # fup 401010
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap ip=0x40100c
      gap ip=0x40100e
      gap ip=0x401006
      gap ip=0x401007
      gap ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/gap-pgd-address
    about: The address in a TIP.PGD is no place to resume, since what runs there is not traced.
    rules: [END-2, EN-5, END-4]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
      - at: "0x405000"
        bytes: |
          90                           # 405000: nop
          ff e0                        # 405001: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      21 00 50                     # tip.pgd 405000
      31 0c 10                     # tip.pge 40100c
      2d 06 10                     # tip 401006
      06                           # tnt T
      2d 10 10                     # tip 401010
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 10 10 40 00 00 00         # fup 401010
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap ip=0x40100c
      gap ip=0x40100e
      gap ip=0x401006
      gap ip=0x401007
      gap ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/gap-interrupt
    about: An interrupt is taken in missing code, and its handler is known.
    rules: [END-2, FUP-3, END-4]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      3d 08 30                     # fup 403008
      2d 0c 10                     # tip 40100c
      2d 06 10                     # tip 401006
      06                           # tnt T
      2d 10 10                     # tip 401010
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 10 10 40 00 00 00         # fup 401010
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      async ip=0x403008 to=0x40100c
      gap ip=0x40100c
      gap ip=0x40100e
      gap ip=0x401006
      gap ip=0x401007
      gap ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/gap-interrupt-in-known-code
    about: >-
      The first address after missing code is the FUP of an interrupt. The instruction there has not
      run.
    rules: [END-2, FUP-2, END-4]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
          90                           # 401012: nop
          01 d8                        # 401013: add eax, ebx
          ff e0                        # 401015: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      3d 12 10                     # fup 401012
      2d 0c 10                     # tip 40100c
      2d 06 10                     # tip 401006
      06                           # tnt T
      2d 10 10                     # tip 401010
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 10 10 40 00 00 00         # fup 401010
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      async ip=0x401012 to=0x40100c
      gap ip=0x40100c
      gap ip=0x40100e
      gap ip=0x401006
      gap ip=0x401007
      gap ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/gap-last-ip
    about: Addresses that are skipped after an error still set last IP.
    rules: [END-2, IP-2, END-4]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x401fff", "0x411000-0x413fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
      - at: "0x411000"
        bytes: |
          90                           # 411000: nop
          90                           # 411001: nop
          90                           # 411002: nop
          ff e0                        # 411003: jmp rax
          f4 * 8                       # 411005: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      4d 00 30 41 00               # tip 413000
      06                           # tnt T
      2d 10 30                     # tip 413010
      41 00 f0 40 00               # tip.pgd 40f000
      31 0c 10                     # tip.pge 40100c
      2d 06 10                     # tip 401006
      06                           # tnt T
      2d 10 10                     # tip 401010
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 10 10 40 00 00 00         # fup 401010
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x413000
      error
      gap ip=0x413010
      gap ip=0x40100c
      gap ip=0x40100e
      gap ip=0x401006
      gap ip=0x401007
      gap ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/gap-with-overflow
    about: An overflow comes while the decoder looks for a place to resume.
    rules: [END-2, OVF-2, END-4]
    level: recommended
    needs: [flow, overflow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      02 f3                        # ovf
      7d 0c 10 40 00 00 00         # fup 40100c
      2d 06 10                     # tip 401006
      06                           # tnt T
      2d 10 10                     # tip 401010
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 10 10 40 00 00 00         # fup 401010
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap ip=0x40100c
      gap ip=0x40100e
      gap ip=0x401006
      gap ip=0x401007
      gap ip=0x40100a
      insn ip=0x401010
      disabled

  - id: recovery/abort-is-dropped
    about: >-
      The walk to the FUP of an abort meets missing code. Nothing of that event binds to the FUP
      after the next PSB.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, tsx, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          01 d8                        # 401006: add eax, ebx
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          90                           # 40100b: nop
          90                           # 40100c: nop
          ff e0                        # 40100d: jmp rax
          90                           # 40100f: nop
          01 d8                        # 401010: add eax, ebx
          90                           # 401012: nop
          48 cf                        # 401013: iretq
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      99 22                        # mode.tsx aborted
      3d 04 30                     # fup 403004
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      3d 09 10                     # fup 401009
      2d 0f 10                     # tip 40100f
      2d 09 10                     # tip 401009
      2d 15 10                     # tip 401015
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401008
      async ip=0x401009 to=0x40100f abort=0
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401015
      disabled

  - id: recovery/begin-is-dropped
    about: >-
      The walk to the FUP of the begin of a transaction meets missing code. Nothing of that event
      binds to the FUP after the next PSB.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, tsx, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          01 d8                        # 401006: add eax, ebx
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          90                           # 40100b: nop
          90                           # 40100c: nop
          ff e0                        # 40100d: jmp rax
          90                           # 40100f: nop
          01 d8                        # 401010: add eax, ebx
          90                           # 401012: nop
          48 cf                        # 401013: iretq
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      99 21                        # mode.tsx inside
      3d 04 30                     # fup 403004
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      3d 09 10                     # fup 401009
      2d 0f 10                     # tip 40100f
      2d 09 10                     # tip 401009
      2d 15 10                     # tip 401015
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401008
      async ip=0x401009 to=0x40100f abort=0
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401015
      disabled

  - id: recovery/ptw-is-dropped
    about: >-
      The walk to the FUP of a PTW meets missing code. Nothing of that event binds to the FUP after
      the next PSB.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, ptwrite, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          01 d8                        # 401006: add eax, ebx
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          90                           # 40100b: nop
          90                           # 40100c: nop
          ff e0                        # 40100d: jmp rax
          90                           # 40100f: nop
          01 d8                        # 401010: add eax, ebx
          90                           # 401012: nop
          48 cf                        # 401013: iretq
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 04 30                     # fup 403004
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      3d 09 10                     # fup 401009
      2d 0f 10                     # tip 40100f
      2d 09 10                     # tip 401009
      2d 15 10                     # tip 401015
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401008
      async ip=0x401009 to=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401015
      disabled

  - id: recovery/sleep-is-dropped
    about: >-
      The walk to the FUP of a sleep meets missing code. Nothing of that event binds to the FUP
      after the next PSB.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, power, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          01 d8                        # 401006: add eax, ebx
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          90                           # 40100b: nop
          90                           # 40100c: nop
          ff e0                        # 40100d: jmp rax
          90                           # 40100f: nop
          01 d8                        # 401010: add eax, ebx
          90                           # 401012: nop
          48 cf                        # 401013: iretq
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 04 30                     # fup 403004
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      3d 09 10                     # fup 401009
      2d 0f 10                     # tip 40100f
      2d 09 10                     # tip 401009
      2d 15 10                     # tip 401015
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401008
      async ip=0x401009 to=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401015
      disabled

  - id: recovery/block-is-dropped
    about: >-
      The walk to the FUP of a block meets missing code. Nothing of that event binds to the FUP
      after the next PSB.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, blocks, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          01 d8                        # 401006: add eax, ebx
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          90                           # 40100b: nop
          90                           # 40100c: nop
          ff e0                        # 40100d: jmp rax
          90                           # 40100f: nop
          01 d8                        # 401010: add eax, ebx
          90                           # 401012: nop
          48 cf                        # 401013: iretq
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      02 63 04                     # bbp type 4, 8-byte items
      04 04 30 40 00 00 00 00 00   # bip item 0
      02 b3                        # bep, FUP follows
      3d 04 30                     # fup 403004
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      3d 09 10                     # fup 401009
      2d 0f 10                     # tip 40100f
      2d 09 10                     # tip 401009
      2d 15 10                     # tip 401015
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401008
      async ip=0x401009 to=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401015
      disabled

  - id: recovery/cfe-is-dropped
    about: >-
      The walk to the FUP of a labelled fault meets missing code. Nothing of that event binds to the
      FUP after the next PSB.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, event-trace, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          01 d8                        # 401006: add eax, ebx
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          90                           # 40100b: nop
          90                           # 40100c: nop
          ff e0                        # 40100d: jmp rax
          90                           # 40100f: nop
          01 d8                        # 401010: add eax, ebx
          90                           # 401012: nop
          48 cf                        # 401013: iretq
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      02 53 00 55 44 33 22 11 7f 00 00  # evd fault address 7f1122334455
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 04 30                     # fup 403004
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      3d 09 10                     # fup 401009
      2d 0f 10                     # tip 40100f
      2d 09 10                     # tip 401009
      2d 15 10                     # tip 401015
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401008
      async ip=0x401009 to=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401015
      disabled

  - id: recovery/iret-is-dropped
    about: >-
      The walk to the FUP of the CFE of an IRET meets missing code. Nothing of that event binds to
      the FUP after the next PSB.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, event-trace, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          01 d8                        # 401006: add eax, ebx
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          90                           # 40100b: nop
          90                           # 40100c: nop
          ff e0                        # 40100d: jmp rax
          90                           # 40100f: nop
          01 d8                        # 401010: add eax, ebx
          90                           # 401012: nop
          48 cf                        # 401013: iretq
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 04 30                     # fup 403004
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      3d 09 10                     # fup 401009
      2d 0f 10                     # tip 40100f
      2d 09 10                     # tip 401009
      2d 15 10                     # tip 401015
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401008
      async ip=0x401009 to=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401015
      disabled

  - id: recovery/interrupt-flag-is-dropped
    about: >-
      The walk to the FUP of a change of IF meets missing code. Nothing of that event binds to the
      FUP after the next PSB.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, event-trace, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          01 d8                        # 401006: add eax, ebx
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          90                           # 40100b: nop
          90                           # 40100c: nop
          ff e0                        # 40100d: jmp rax
          90                           # 40100f: nop
          01 d8                        # 401010: add eax, ebx
          90                           # 401012: nop
          48 cf                        # 401013: iretq
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      99 05                        # mode.exec 64-bit, IF 1
      3d 04 30                     # fup 403004
      2d 10 30                     # tip 403010
      2d 20 30                     # tip 403020
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      3d 09 10                     # fup 401009
      2d 0f 10                     # tip 40100f
      2d 09 10                     # tip 401009
      2d 15 10                     # tip 401015
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401008
      async ip=0x401009 to=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401015
      disabled

  - id: recovery/gap-then-interrupt
    about: A decoder that resumes at a TIP is enabled, so it follows the interrupt after it.
    rules: [END-2, FUP-3, END-4]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          01 d8                        # 401006: add eax, ebx
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          90                           # 40100b: nop
          90                           # 40100c: nop
          ff e0                        # 40100d: jmp rax
          90                           # 40100f: nop
          01 d8                        # 401010: add eax, ebx
          90                           # 401012: nop
          48 cf                        # 401013: iretq
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      2d 05 10                     # tip 401005
      3d 09 10                     # fup 401009
      2d 0f 10                     # tip 40100f
      2d 09 10                     # tip 401009
      2d 15 10                     # tip 401015
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 15 10 40 00 00 00         # fup 401015
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap ip=0x401005
      gap ip=0x401006
      gap ip=0x401008
      async ip=0x401009 to=0x40100f
      gap ip=0x40100f
      gap ip=0x401010
      gap ip=0x401012
      gap ip=0x401013
      gap ip=0x401009
      gap ip=0x40100b
      gap ip=0x40100c
      gap ip=0x40100d
      insn ip=0x401015
      disabled

  - id: recovery/compressed-psb-after-tip
    about: >-
      The gap ends with a compressed TIP into known code. The FUP of the next PSB+ is compressed
      against zero, so a decoder must have seen the PSB itself.
    rules: [PSB-7, IP-4, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          f4                           # 401007: hlt
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      2d 06 10                     # tip 401006
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      5d 06 10 40 00               # fup 401006
      02 23                        # psbend
      3d 07 10                     # fup 401007
      2d 08 10                     # tip 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      insn ip=0x401006
      async ip=0x401007 to=0x401008
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: recovery/compressed-psb-after-full-tip
    about: >-
      The gap ends with a TIP with a whole address into known code. The FUP of the next PSB+ is
      compressed against zero, so a decoder must have seen the PSB itself.
    rules: [PSB-7, IP-4, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          f4                           # 401007: hlt
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      6d 06 10 40 00 00 00         # tip 401006
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      5d 06 10 40 00               # fup 401006
      02 23                        # psbend
      3d 07 10                     # fup 401007
      2d 08 10                     # tip 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      insn ip=0x401006
      async ip=0x401007 to=0x401008
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: recovery/compressed-psb-after-interrupt
    about: >-
      The gap ends with a compressed FUP and TIP into known code. The FUP of the next PSB+ is
      compressed against zero, so a decoder must have seen the PSB itself.
    rules: [PSB-7, IP-4, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          f4                           # 401007: hlt
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      3d 10 30                     # fup 403010
      2d 06 10                     # tip 401006
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      5d 06 10 40 00               # fup 401006
      02 23                        # psbend
      3d 07 10                     # fup 401007
      2d 08 10                     # tip 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      insn ip=0x401006
      async ip=0x401007 to=0x401008
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: recovery/compressed-psb-after-pge
    about: >-
      The gap ends with a TIP.PGD and a compressed TIP.PGE into known code. The FUP of the next
      PSB+ is compressed against zero, so a decoder must have seen the PSB itself.
    rules: [PSB-7, IP-4, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          f4                           # 401007: hlt
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
      31 06 10                     # tip.pge 401006
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      5d 06 10 40 00               # fup 401006
      02 23                        # psbend
      3d 07 10                     # fup 401007
      2d 08 10                     # tip 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      insn ip=0x401006
      async ip=0x401007 to=0x401008
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: recovery/pge-form-3-after-psb
    about: After missing code and a PSB+ with tracing off, a TIP.PGE with IPBytes 3 starts the flow.
    rules: [END-2, PSB-5, IP-7]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      04                           # tnt outcomes=N
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: recovery/pge-form-6-after-psb
    about: After missing code and a PSB+ with tracing off, a TIP.PGE with IPBytes 6 starts the flow.
    rules: [END-2, PSB-5, IP-7]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      04                           # tnt outcomes=N
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      d1 00 30 00 00 00 00 00 00   # tip.pge ipbytes=6 ip=0x3000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: recovery/gap-full-tip-then-interrupt
    about: A decoder that resumes at a TIP with a whole address is enabled, so it follows the interrupt after it.
    rules: [END-2, FUP-3, END-4]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          90                       # 3001: nop
          90                       # 3002: nop
          ff e0                    # 3003: jmp rax
      - at: "0x4000"
        bytes: |
          90                       # 4000: nop
          0f 05                    # 4001: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      7d 02 30 00 00 00 00         # fup ipbytes=3 ip=0x3002
      6d 00 40 00 00 00 00         # tip ipbytes=3 ip=0x4000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      gap ip=0x3000
      gap ip=0x3001
      async ip=0x3002 to=0x4000
      gap ip=0x4000
      gap ip=0x4001
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/enabled-by-psb-then-interrupt
    about: After a forbidden packet in a PSB+, a later PSB+ says that tracing is on, and an interrupt follows.
    rules: [PSB-5, PSB-8, FUP-3, END-5]
    level: recommended
    needs: [flow, trace-stop, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          90                       # 1002: nop
          f4                       # 1003: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 83                        # stop
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      gap
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled
